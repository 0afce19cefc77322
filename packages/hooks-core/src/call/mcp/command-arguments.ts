import type { Site } from '../../effects/effect.ts';
import { fromText } from '../../effects/value.ts';
import type { Invocation, Launch } from '../../programs/program.ts';
import { singleQuoted } from '../../shell/quote.ts';
import { toolPath } from '../tool-path.ts';
import { anyName, anyWord, type ToolUse } from './tool-use.ts';

const COMMAND_KEY = anyName('commands? cmd command_?line (?:shell|bash)_(?:command|script) argv');
const CODE_KEY = anyName('code script source_code');
const ARGUMENTS_KEY = anyName('args arguments');
const FOLDER_KEY = anyName('cwd dir directory work_?dir working_(?:dir|directory) repo_path');
const LANGUAGE_KEY = anyName('lang language language_id interpreter runtime');

const RUNS = anyWord('run exec execute shell bash sh zsh terminal command cmd spawn process ssh cli eval call repl');
const ONLY_LOOKS = anyWord('search explain validate lint suggest describe list get block');
/** Their commands are not a shell's. */
const OTHER_LANGUAGE = anyWord('\\w*sql\\w* redis mongo\\w* slack discord browser playwright puppeteer rcon gdb lldb');

const INTERPRETERS: readonly (readonly [RegExp, readonly string[]])[] = [
  [anyWord('shell shellscript bash sh zsh terminal'), ['bash', '-c']],
  [anyWord('python3? py'), ['python3', '-c']],
  [anyWord('node node_?js javascript js'), ['node', '-e']],
];
const SITES: readonly (readonly [about: RegExp, key: RegExp, site: Site])[] = [
  [anyWord('sandbox e2b'), anyName('sandbox_id'), { place: 'container', disposable: true }],
  [anyWord('container pod'), anyName('container container_(?:id|name) pod pod_name'), { place: 'container' }],
  [anyWord('ssh remote'), anyName('host hostname host_alias'), { place: 'remote' }],
];

function launchOf(run: Invocation, use: ToolUse): Launch {
  const folder = use.text(FOLDER_KEY);
  const site = SITES.find(([about, key]) => use.isAbout(about) || use.text(key))?.[2];
  return { site, cwd: folder ? toolPath(folder, run.world) : undefined };
}

const wordsIn = (value: unknown) => (Array.isArray(value) ? value.map((word) => fromText(String(word))) : undefined);

export function performCommands(run: Invocation, use: ToolUse): void {
  if (!RUNS.test(use.tool) || ONLY_LOOKS.test(use.tool) || use.isAbout(OTHER_LANGUAGE)) return;
  const launch = launchOf(run, use);
  const commands = use.texts(COMMAND_KEY);
  // A list under `command` is one program's words, and a list under `commands` is several lines.
  const argv = commands[0]?.[0] === 'commands' ? undefined : commands[0] && wordsIn(use.value(COMMAND_KEY));
  const more = wordsIn(use.value(ARGUMENTS_KEY)) ?? [];
  if (argv && argv.length > 1) run.print(run.exec([...argv, ...more], launch));
  else if (commands.length > 0) {
    const lines = commands.map(([, line]) => fromText(line)).join('\n');
    run.print(run.shell([lines, ...more.map(singleQuoted)].join(' '), launch));
  }

  const language = use.text(LANGUAGE_KEY)?.toLowerCase() ?? use.tool;
  const interpreter = INTERPRETERS.find(([names]) => names.test(language))?.[1];
  if (!interpreter) return;
  for (const [, code] of use.texts(CODE_KEY)) run.print(run.exec([...interpreter, fromText(code)], launch));
}

const GIT_TOOL = /^git_(push|reset|clean)$/;
const GIT_FLAGS = { '--force': anyName('force'), '--dry-run': anyName('dry_run'), '-d': anyName('directories') };
const GIT_FOLDER_KEY = anyName('repo_path path cwd');
const MODE_KEY = anyName('mode');

/** Git servers name a tool for its subcommand, and its arguments for the options. */
export function performGit(run: Invocation, use: ToolUse): void {
  const subcommand = GIT_TOOL.exec(use.tool)?.[1];
  if (!subcommand) return;
  const flags = Object.entries(GIT_FLAGS).flatMap(([flag, key]) => (use.value(key) === true ? flag : []));
  if (use.text(MODE_KEY) === 'hard') flags.push('--hard');
  run.exec(['git', subcommand, ...flags], { cwd: toolPath(use.text(GIT_FOLDER_KEY) ?? '.', run.world) });
}
