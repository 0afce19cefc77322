import { hasUnknown, knownPart, Unknown, type Value } from '../../effects/value.ts';
import { isWithin, parentFolder } from '../../paths/posix-path.ts';
import { nearestManifest } from '../packages/manifest.ts';
import type { Catalog, Command, Invocation } from '../program.ts';
import { performsIf, phrases, runner, runOperands } from '../verbs.ts';
import { GUARD_PID_NOTE } from './guard-process.ts';

const CONTROLS: Command = { does: 'guard-control' };

/** Reports when it stands alone or with a reporting verb. Any other word changes a setting. */
const SETTING: Command = {
  ...performsIf('guard-control', (run) => run.operands.length > 0 || run.args.some((arg) => /^--(?!json$)/.test(arg))),
  options: '--agent= --session= --url= --key=',
  subcommands: { 'list|ls|show|status|get|check|test|validate|explain|schema|path|diff|history': {} },
};

const RUN: Command = {
  ...runner('--job= --secret='),
  model(run) {
    // An agent that ran something incognito would hide it from the ledger.
    if (run.has('--incognito')) run.perform('guard-control');
    // An unknown word before `--` may be the option too.
    const options = run.args.slice(0, Math.max(run.args.indexOf('--'), 0));
    const hidden = options.filter((word, at) => /^-*$/.test(knownPart(word)) && options[at - 1] !== '--job');
    for (const label of [...run.values('--secret'), ...hidden]) run.perform('use-credential', label);
    runOperands(run, 0);
  },
};

export const isGuardPackage = (name: Value | undefined): boolean =>
  /^(?:checkrein$|@checkrein\/(?:cli|install)$)/.test(name ?? '');

/** Whether a script is the entry point of the `checkrein` command: installed, pinned or in a checkout. */
export function isGuardEntry(run: Invocation, script: Value): boolean {
  if (!/(?:^|\/)(?:main|checkrein|cli)(?:\.[cm]?[jt]s)?$/.test(script)) return false;
  const { path } = run.locate(script);
  if (isWithin(path, run.world.stateFolder) || /\/node_modules\/(?:@|\.bin\/)?checkrein(?:\/|$)/.test(path))
    return true;
  const manifest = nearestManifest(run, parentFolder(path));
  return manifest ? isGuardPackage(manifest.name) : path.endsWith('/packages/cli/dist/main.js');
}

export const CHECKREIN_PROGRAMS: Catalog = {
  checkrein: {
    model(run) {
      if (hasUnknown(run.operands[0] ?? ''))
        run.emit({ kind: 'unanalysed', why: 'The checkrein subcommand is not known.' });
    },
    subcommands: phrases({
      'approve|deny|export|import|console|keys|trust|halt|pause|resume|uninstall|disconnect|connectors|vault|privacy|serve':
        CONTROLS,
      'preset|policy|devices|budget|grants|channels|reviewer': SETTING,
      connect: { ...CONTROLS, subcommands: { status: {} } },
      'backup|restore': CONTROLS,
      'people|groups': SETTING,
      'ledger stream': SETTING,
      undo: { ...CONTROLS, dryRun: '--list' },
      merge: { ...CONTROLS, when: '--discard' },
      'daemon stop|restart': CONTROLS,
      'daemon status': {
        model(run) {
          run.notes.add(GUARD_PID_NOTE);
          run.print(Unknown.manyProcesses);
        },
      },
      activate: { does: 'change-host-config', dryRun: '--dry-run' },
      doctor: { does: 'change-host-config', when: '--fix' },
      run: RUN,
      'mcp gateway': runner(
        '--name= --agent= --allow-tool= --hide-tool= --url= --header= --bearer-env= --ca= --cert= --key= --passphrase-env=',
      ),
      'skill install|trust': CONTROLS,
      'scan skill': {
        options: '--ref= --path=',
        model(run) {
          for (const source of run.operands) if (/:\/\/|@.*:/.test(source)) run.fetch(source);
        },
      },
      'scan config': { ...CONTROLS, when: '--fix', dryRun: '--dry-run' },
      'scan deps': {
        options: '--sbom= --repo=',
        model(run) {
          for (const path of run.values('--sbom')) run.write(path);
          if (run.has('--include-private')) run.emit({ kind: 'unanalysed', why: 'It sends private names to OSV.' });
        },
      },
      'scan mcp': {
        model(run) {
          if (run.has('--tools')) run.emit({ kind: 'unanalysed', why: 'It starts whatever the MCP configs name.' });
        },
      },
      redact: { model: (run) => run.print(Unknown.output) },
    }),
  },
};
