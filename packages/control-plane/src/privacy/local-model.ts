import { isLocalModel, ModelScan, NOT_LOCAL, type ScanResult } from '@checkrein/sdk/privacy';
import { exposesKey, type ReviewerSettings, type ReviewerTest } from '@checkrein/sdk/wire';
import { fetchFrom, refusalOf } from '../outbound/outbound.ts';
import { storedSettings } from '../reviewer/reviewer-tables.ts';
import { Vault } from '../vault/vault.ts';
import { perWorkspace, type Workspace } from '../workspaces/workspace.ts';

const TEST_TEXT = 'My neighbour was diagnosed with diabetes last spring.';

/** The scan, or why there is none. */
async function connect(workspace: Workspace, model: ReviewerSettings | undefined): Promise<ModelScan | string> {
  if (!model) return 'no reviewer is set.';
  const { url = '', secret } = model;
  const { machine } = workspace.guard;
  if (!isLocalModel(model)) return NOT_LOCAL;
  if (secret && exposesKey(url)) return 'a key needs an https URL, or one on this machine.';
  const refusal = await refusalOf(machine, url);
  if (refusal) return refusal;
  const key = secret && (await new Vault(workspace).reveal(secret, '').catch(() => undefined))?.trim();
  if (secret && !key) return `the vault has no readable secret ${secret}.`;
  return new ModelScan({ ...model, key }, (request) => fetchFrom(machine, request));
}

/** Kept for a minute, so that its breaker spares a failing model and a new key still gets noticed. */
const connected = perWorkspace((): { name?: string; scan?: ModelScan | string } => ({}));

/** Has the reviewer's model scan a text, if that model is local. */
export async function scanWithModel(workspace: Workspace, text: string): Promise<ScanResult> {
  const model = await storedSettings(workspace);
  const name = JSON.stringify([model, Math.floor(workspace.now().getTime() / 60_000)]);
  const state = connected(workspace);
  const scan = (state.name === name && state.scan) || (await connect(workspace, model));
  Object.assign(state, { name, scan });
  return typeof scan === 'string' ? { unavailable: scan } : scan.scan(text);
}

export async function testModel(workspace: Workspace, given: ReviewerSettings | undefined): Promise<ReviewerTest> {
  const start = performance.now();
  const scan = await connect(workspace, given ?? (await storedSettings(workspace)));
  const result = typeof scan === 'string' ? { unavailable: scan } : await scan.scan(TEST_TEXT);
  const elapsed_ms = Math.round(performance.now() - start);
  if ('unavailable' in result) return { ok: false, detail: result.unavailable, elapsed_ms };
  const ok = result.hits.length > 0;
  return {
    ok,
    detail: `the model answers${ok ? ', and found' : ', but missed'} the health data in a made-up sentence.`,
    elapsed_ms,
  };
}
