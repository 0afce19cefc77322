import { compileLayer, type Policy, redact } from '@checkrein/hooks-core';
import type { PolicyEdit } from '@checkrein/hooks-core/policy';
import {
  type Direction,
  ledgerFinding,
  privacySettings,
  pseudonymFor,
  type ScreenedText,
  screenText,
} from '@checkrein/hooks-core/privacy';
import type { ScreenedWireText, TestedText } from '@checkrein/sdk/wire';
import { invalid } from '../http/api-error.ts';
import { edited } from '../policy/document-preview.ts';
import { checkText, readVersion } from '../policy/document-versions.ts';
import { placeholdersOf } from '../screening/placeholder-key.ts';
import { recordScreening } from '../screening/record.ts';
import { masterKeys } from '../vault/master-keys.ts';
import { perWorkspace, type Workspace } from '../workspaces/workspace.ts';
import { pseudonymTable } from './pseudonym-table.ts';
import { keepPseudonyms } from './pseudonyms.ts';

interface Passage {
  text: string;
  direction: Direction;
  tool?: string;
}

const MAX_SHOWN_HITS = 1000;
const SCAN_FAILED = 'model-scan-failed';

export const policyInForce = ({ guard }: Workspace): Promise<Policy> => guard.policyAt({ session: '', cwd: '' });

/** A daemon names a value as its hooks do. On a server, no two workspaces share a name. */
const hashOf = perWorkspace(({ folder, guard, id }) => {
  const { hash } = placeholdersOf(folder);
  return (value: string) => hash(guard.machine.remote ? `${id}\n${value}` : value);
});

async function screen(workspace: Workspace, passage: Passage, policy: Policy, hash: (value: string) => string) {
  const { modelScan, levels } = privacySettings(policy);
  const scan = modelScan
    ? await (await import('./local-model.ts')).scanWithModel(workspace, passage.text)
    : { hits: [] };
  const pseudonym = (rule: string, value: string) => pseudonymFor(rule, hash(value));
  const screened = screenText({ ...passage, policy, pseudonym, scanned: 'hits' in scan ? scan.hits : [] });
  if ('hits' in scan) return { screened };
  // The text may hold anything, so it passes only where S3 data would.
  if (levels.s3 === 'warn' || levels.s3 === 'off' || screened.decision === 'block')
    return { screened, scan_failure: scan.unavailable };
  const finding = {
    rule: SCAN_FAILED,
    category: 'personal',
    severity: 'high',
    finds: 'text that the model could not scan',
    action: 'block',
    count: 1,
  } as const;
  const text = `[Checkrein withheld this text, because the model scan failed: ${scan.unavailable}]`;
  const withheld: ScreenedText = {
    ...screened,
    text,
    decision: 'block',
    findings: [...screened.findings, finding],
    replacements: [],
    taints: false,
  };
  return { screened: withheld, scan_failure: scan.unavailable };
}

const onWire = ({ text, decision, level, findings }: ScreenedText) => ({
  text: redact(text),
  decision,
  level,
  findings,
});

/** Screens a message or any other text for real: its pseudonyms are kept, and its hits recorded. */
export async function screenAndRecord(
  workspace: Workspace,
  passage: Passage,
  place: { agent: string; session?: string },
): Promise<ScreenedWireText> {
  const { screened, scan_failure } = await screen(
    workspace,
    passage,
    await policyInForce(workspace),
    hashOf(workspace),
  );
  const named = screened.replacements.filter(({ action }) => action === 'pseudonymise');
  if (named.length > 0) {
    const values = new Map(named.map(({ standIn, value }) => [standIn, value]));
    await keepPseudonyms(pseudonymTable(workspace.store), masterKeys(workspace), values, workspace.now());
  }
  if (screened.taints && place.session && passage.direction === 'inbound')
    await workspace.guard.watch.note(place.session, { kind: 'taint', taints: ['personal'] });
  if (screened.findings.length > 0 || scan_failure) {
    await recordScreening(workspace.guard.records, {
      ...place,
      what: `${passage.direction}-text`,
      source: passage.tool ?? '',
      decision: screened.decision === 'block' ? 'deny' : screened.replacements.length > 0 ? 'warn' : 'allow',
      findings: screened.findings.map(ledgerFinding),
      note: scan_failure && `The model scan did not run: ${scan_failure}`,
    });
  }
  return { ...onWire(screened), scan_failure };
}

/** Shows what would become of a text. Nothing is stored, and its pseudonyms stand for nothing. */
export async function tryOut(
  workspace: Workspace,
  passage: Passage,
  draft?: { text?: string; edits: PolicyEdit[] },
): Promise<TestedText> {
  let policy = await policyInForce(workspace);
  if (draft) {
    const { document, problems } = checkText(
      edited(draft.text ?? (await readVersion(workspace.store)).text, draft.edits),
    );
    if (!document)
      throw invalid(...problems.map(({ line, message }) => `draft: ${line ? `line ${line}: ` : ''}${message}`));
    policy = [
      compileLayer(document, { name: 'workspace', trusted: true }),
      ...policy.filter(({ name }) => name !== 'workspace'),
    ];
  }
  const { screened, scan_failure } = await screen(workspace, passage, policy, (value) =>
    hashOf(workspace)(`\0${value}`),
  );
  return { ...onWire(screened), scan_failure, hits: screened.hits.slice(0, MAX_SHOWN_HITS) };
}
