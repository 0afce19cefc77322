import { readFileSync } from 'node:fs';
import { policiesInCopy } from '@checkrein/control-plane/policy';
import type { PolicySetup, Setup } from '@checkrein/hooks-core/audit';
import { diagnose, readHostSettings, readMcpConfigs } from '@checkrein/install';
import { ControlFiles } from '@checkrein/sdk/world';
import type { Context } from '../context.ts';
import { ledgerLookups } from '../installer/ledger-lookups.ts';
import { workplaceOf } from '../policy/workplace.ts';
import { libraryAt } from '../skills/library.ts';

export async function readPolicies(context: Context): Promise<Pick<Setup, 'policies' | 'policyProblems'>> {
  const { policies: store, projectRoot, layout } = workplaceOf(context);
  const loaded = await store.load(projectRoot);
  const { document } = await policiesInCopy(layout.folder).read();
  const policies: PolicySetup[] = document
    ? [{ layer: 'workspace', source: 'workspace policy', document, trusted: true }]
    : [];
  for (const layer of ['user', 'project'] as const) {
    const { file, version, problems } = loaded[layer] ?? {};
    if (!file || !version) continue;
    const trusted = loaded.policy.some((one) => one.name === layer && one.trusted);
    // The version in force of a broken file is not its text.
    const text = problems?.length ? undefined : readFileSync(file, 'utf8');
    policies.push({ layer, source: file, text, document: version.document, trusted });
  }
  return { policies, policyProblems: loaded.problems };
}

/** The machine and the project as they are. Nothing is started or changed. */
export async function readSetup(context: Context): Promise<{ setup: Setup; sources: string[]; problems: string[] }> {
  const { library, where } = libraryAt(context);
  const diagnosis = await diagnose(context, { selfTest: false, ledger: ledgerLookups(context), problems: [] });
  const problems: string[] = [];
  const hosts = [...new Set(diagnosis.hosts.map(({ id }) => id))].flatMap((id) => {
    const reports = diagnosis.hosts.filter((report) => report.id === id);
    const own = reports.find(({ scope }) => scope === 'user') ?? reports[0];
    if (!own) return [];
    const { problems: unread, ...files } = readHostSettings(id, own.scope === 'user' ? own.folder : undefined, context);
    problems.push(...unread);
    // One working installation guards it.
    return { ...own, ...files, problems: reports.some((report) => report.problems.length === 0) ? [] : own.problems };
  });
  const mcp = readMcpConfigs(context);
  const setup: Setup = {
    home: where.home,
    problems: diagnosis.problems,
    hosts,
    servers: mcp.servers,
    skills: await library.list(where),
    ...(await readPolicies(context)),
    controls: new ControlFiles(workplaceOf(context).layout.folder).read(),
    now: Date.now(),
  };
  const read = [...hosts.flatMap(({ settings }) => settings.map(({ path }) => path)), ...mcp.files];
  const sources = [...new Set([...read, ...setup.policies.map(({ source }) => source)])];
  return { setup, sources, problems: [...new Set([...problems, ...mcp.problems])] };
}
