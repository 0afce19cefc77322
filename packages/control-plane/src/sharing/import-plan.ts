import { isDeepStrictEqual } from 'node:util';
import { type ControlState, describeReach } from '@checkrein/hooks-core';
import { mergePolicy } from '@checkrein/hooks-core/policy';
import type { Bundle, CapabilityDefinition, ImportRequest } from '@checkrein/sdk/wire';
import { capabilityTable, definitionOf } from '../capabilities/capability-table.ts';
import { checkDefinition } from '../capabilities/check-definition.ts';
import { secretsNamedBy } from '../capabilities/prepare.ts';
import { defaultsFor } from '../capabilities/routes.ts';
import { isSame, shortId } from '../controls/lessons.ts';
import { ApiError, invalid } from '../http/api-error.ts';
import { checkPolicy } from '../policy/check-policy.ts';
import { checkText, readVersion } from '../policy/document-versions.ts';
import { policyTable } from '../policy/policy-table.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { sharedPolicy } from './export.ts';

/** What an import would add or replace. All of it has been checked. */
export interface ImportPlan extends Pick<ControlState, 'learned' | 'grants'> {
  policy?: { text: string; document: object; base: number; keys: string[] };
  policies: Bundle['policies'];
  capabilities: CapabilityDefinition[];
}

interface Part<Item> {
  part: string;
  given: Item[];
  present: Item[];
  nameOf(item: Item): string;
  check(item: Item): Promise<unknown>;
}

const asJson = (value: unknown) => JSON.parse(JSON.stringify(value));

async function differing<Item>({ part, given, present, nameOf, check }: Part<Item>, replace = false): Promise<Item[]> {
  const changed: Item[] = [];
  const [known, seen] = [new Map(present.map((item) => [nameOf(item), item])), new Set<string>()];
  for (const item of given) {
    const name = nameOf(item);
    const place = `${part} ${JSON.stringify(name)}`;
    if (seen.has(name)) throw invalid(`${place}: is given twice`);
    seen.add(name);
    if (known.has(name) && isDeepStrictEqual(asJson(known.get(name)), asJson(item))) continue;
    if (known.has(name) && !replace)
      throw new ApiError(409, `A different ${place} exists. Rename one, or import with replace`, { code: 'EXISTS' });
    await check(item).catch((error) => {
      throw error instanceof ApiError ? invalid(`${place}: ${error.fields.details ?? error.message}`) : error;
    });
    changed.push(item);
  }
  return changed;
}

async function policyChange({ store }: Workspace, added: Bundle['policy']): Promise<ImportPlan['policy']> {
  const current = await readVersion(store);
  const text = mergePolicy(current.text, current.document, added);
  if (text === current.text) return undefined;
  const { document, problems } = checkText(text);
  if (!document) throw invalid(...problems.map(({ message }) => `policy: ${message}`));
  const keys = Object.keys(added).filter(
    (key) => !isSame(Reflect.get(current.document, key), Reflect.get(document, key)),
  );
  return { text, document, base: current.version, keys };
}

export async function planImport(workspace: Workspace, { bundle, replace }: ImportRequest): Promise<ImportPlan> {
  const { store, guard, now } = workspace;
  const controls = await guard.records.controls.read();
  const here = <Item extends { project?: string }>(item: Item, prefix: string) => ({
    ...item,
    // A server knows no projects.
    project: guard.machine.remote ? undefined : item.project?.replace(/^~(?=\/|$)/, () => guard.machine.home),
    id: shortId(prefix),
    at: now().toISOString(),
  });
  const unknownAmong = <Item extends { agent: string; project?: string }>(
    known: Item[],
    gist: (item: Item) => unknown,
  ) => {
    const keyOf = (item: Item) => JSON.stringify([item.agent, item.project, gist(item)]);
    const keys = new Set(known.map(keyOf));
    return (item: Item) => !keys.has(keyOf(item)) && keys.add(keyOf(item));
  };
  const policies: Part<Bundle['policies'][number]> = {
    part: 'policy',
    given: bundle.policies.map((policy) => ({
      ...policy,
      agent_ids: policy.agent_ids?.length ? policy.agent_ids : undefined,
    })),
    present: (await policyTable(store).list()).map(sharedPolicy),
    nameOf: ({ name }) => name,
    check: ({ policy_type, rules }) => checkPolicy(workspace, policy_type, rules),
  };
  const capabilities: Part<CapabilityDefinition> = {
    part: 'capability',
    given: bundle.capabilities.map((capability) => ({ ...defaultsFor(capability.name), ...capability })),
    present: (await capabilityTable(workspace).list()).map(definitionOf),
    nameOf: ({ slug }) => slug,
    check: (definition) => checkDefinition(guard.machine, definition),
  };
  return {
    policy: await policyChange(workspace, bundle.policy),
    policies: await differing(policies, replace),
    capabilities: await differing(capabilities, replace),
    learned: bundle.learned
      .map((lesson) => here(lesson, 'rule'))
      .filter(unknownAmong(controls.learned, ({ shape }) => shape)),
    grants: bundle.grants
      .map((grant) => here(grant, 'grant'))
      .filter(unknownAmong(controls.grants, ({ reach, rules }) => [reach, rules])),
  };
}

/** In full where the guard could be loosened, since a bundle is someone else's text. */
export const describePlan = (plan: ImportPlan, bundle: Bundle): string[] => [
  ...(plan.policy?.keys ?? []).map((key) => `policy file, ${key}: ${JSON.stringify(bundle.policy[key])}`),
  ...plan.policies.map(({ name, policy_type, rules }) => `policy ${name}: ${policy_type} ${JSON.stringify(rules)}`),
  ...plan.capabilities.map(({ slug, source_type, invocation_schema: call }) => {
    const secrets = call ? [...secretsNamedBy(call)] : [];
    const target = call ? `${call.method} ${call.endpoint}` : source_type;
    return `capability ${slug}: ${target}${secrets.length > 0 ? `, sending ${secrets.join(', ')}` : ''}`;
  }),
  ...plan.learned.map(({ agent, example }) => `learned rule for ${agent}: ${example}`),
  ...plan.grants.map(
    ({ agent, reach, rules }) => `grant for ${agent} against ${rules.join(', ')}: ${describeReach(reach)}`,
  ),
];
