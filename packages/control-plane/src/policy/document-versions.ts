import type { PolicyDocument } from '@checkrein/hooks-core';
import { parsePolicy, testPolicy } from '@checkrein/hooks-core/policy';
import type { PolicyPreview, PolicyPush, StoredPolicy } from '@checkrein/sdk/wire';
import { ApiError, invalid, notFound } from '../http/api-error.ts';
import { recordChange } from '../ledger/admin-change.ts';
import { sha256 } from '../ledger/chain.ts';
import type { Signer } from '../ledger/entry.ts';
import { isDuplicate } from '../storage/conflict.ts';
import { durably } from '../storage/durable.ts';
import type { Store } from '../storage/schema.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { TEST_PLACE } from './check-policy.ts';
import { refreshCopy } from './policy-source.ts';

const KEPT_VERSIONS = 200;
const EMPTY: StoredPolicy = {
  version: 0,
  text: '',
  document: {},
  hash: sha256(''),
  note: '',
  created_by: '',
  created_at: null,
};

/** Newest first. */
export const versionsIn = ({ db, workspace }: Store) =>
  db
    .selectFrom('policy_versions')
    .select(['version', 'hash', 'note', 'created_by', 'created_at'])
    .where('workspace_id', '=', workspace)
    .orderBy('version', 'desc');

/** The workspace's policy file: the version in force, or the one named. */
export async function readVersion(store: Store, version?: number): Promise<StoredPolicy> {
  const all = versionsIn(store).select(['text', 'document']).limit(1);
  const row = await (version === undefined ? all : all.where('version', '=', version)).executeTakeFirst();
  if (!row && version) throw notFound(`Policy version ${version}`);
  return row ? { ...row, document: JSON.parse(row.document) } : EMPTY;
}

/** A text has a document only if it is valid and passes its own tests. */
export function checkText(text: string): Pick<PolicyPreview, 'problems'> & { document?: PolicyDocument } {
  const parsed = parsePolicy(text, TEST_PLACE);
  if ('problems' in parsed) return parsed;
  const problems = testPolicy(parsed.document, TEST_PLACE)
    .filter(({ passed }) => !passed)
    .map(({ name, expected, got }) => ({ message: `The test "${name}" expects ${expected}, but gets ${got}.` }));
  if (parsed.document.undo) problems.push({ message: "undo is set only in each user's own policy file. Remove it." });
  return problems.length > 0 ? { problems } : { problems, document: parsed.document };
}

const overtaken = () =>
  new ApiError(409, 'The policy was changed meanwhile. Look at the new version, and make your change to that', {
    code: 'policy_changed',
  });

/** Puts a text in force as the next version. One that is in force already makes no new version. */
export async function saveVersion(
  workspace: Workspace,
  by: Signer,
  { text, base_version, note = '' }: PolicyPush,
): Promise<StoredPolicy> {
  const { document, problems } = checkText(text);
  if (!document)
    throw invalid(...problems.map(({ line, message }) => `text: ${line ? `line ${line}: ` : ''}${message}`));
  const { store } = workspace;
  const current = await readVersion(store);
  if (text === current.text) return current;
  if ((base_version ?? current.version) !== current.version) throw overtaken();
  const version = current.version + 1;
  const about = { version, hash: sha256(text), note };
  const saved = { ...about, text, created_by: by.name, created_at: workspace.now().toISOString() };
  await durably(store, async ({ db }) => {
    const row = { ...saved, workspace_id: store.workspace, document: JSON.stringify(document) };
    await db.insertInto('policy_versions').values(row).execute();
    const own = db.deleteFrom('policy_versions').where('workspace_id', '=', store.workspace);
    await own.where('version', '<=', version - KEPT_VERSIONS).execute();
  }).catch((error) => Promise.reject(isDuplicate(error) ? overtaken() : error));
  workspace.guard.workspacePolicies.changed();
  await refreshCopy(workspace);
  await recordChange(workspace, by, 'policy.push', about);
  return { ...saved, document };
}
