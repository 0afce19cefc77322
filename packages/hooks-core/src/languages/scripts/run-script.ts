import type { Value } from '../../effects/value.ts';
import type { Invocation } from '../../programs/program.ts';
import { runCode } from '../evaluator/evaluator.ts';
import { argument, type Handler, type Language, library } from '../evaluator/language.ts';
import { is, mixOf, textOf, wordsOf } from '../evaluator/thing.ts';
import * as data from '../library/data.ts';
import * as env from '../library/environment.ts';
import * as files from '../library/files.ts';
import * as network from '../library/network.ts';
import * as paths from '../library/paths.ts';
import * as processes from '../library/processes.ts';
import { STORE_CALLS } from '../library/stores.ts';
import { type Grammar, LUA, PERL, PHP, R, RUBY } from './grammar.ts';
import { readLoosely } from './read-loosely.ts';

const system = processes.shown(processes.capture);

const modeFirst =
  (...flags: string[]): Handler =>
  (call) =>
    files.changeMode(call.run, argument(call, 0), wordsOf(call.args.slice(1)), flags);

/** Perl's `open`, with the mode apart or as part of the name. The handle then stands for what it reads. */
const perlOpen: Handler = (call) => {
  const [handle] = call.args;
  const [, mode = '', rest = ''] =
    /^\s*(\+?[<>]{1,2}|-?\|-?|)(?::\S+)?\s*(.*)/s.exec(wordsOf(call.args.slice(1)).join(' ')) ?? [];
  const opened =
    mode.includes('|') || rest.endsWith('|')
      ? call.run.shell(rest.replace(/\|$/, ''))
      : files.openFile(call.run, rest, mode.replace('>>', 'a').replace('>', 'w').replace('<', 'r'));
  if (is(handle, 'reference')) call.script.define(handle.name, opened);
  return opened;
};

const printOrWrite: Handler = (call) =>
  is(call.args[0], 'reference') && call.args[0].name.startsWith('<file>(')
    ? files.writeInto(call.run, call.args[0], mixOf(call.args))
    : processes.print(call);

const COMMON: Record<string, Handler> = {
  '`': processes.capture,
  'system exec': system,
  eval: processes.evaluate,
  sprintf: data.format,
};

function language(
  name: string,
  grammar: Grammar,
  calls: Record<string, Handler>,
  values: Record<string, Handler> = {},
): Language {
  return {
    name,
    // These readers cost no more than a check would.
    mayAct: () => true,
    read: (code) => readLoosely(code, grammar),
    calls: library(data.DATA_CALLS, STORE_CALLS, COMMON, calls),
    values: library(values),
  };
}

const LANGUAGES = {
  perl: language(
    'Perl',
    PERL,
    {
      'print say printf warn die': printOrWrite,
      readpipe: processes.capture,
      open: perlOpen,
      unlink: files.removeFile,
      '.rmtree .remove_tree': (call) =>
        files.deleteAll(
          call.run,
          wordsOf(call.args).filter((path) => !/^\d$/.test(path)),
          true,
        ),
      'rename move File.Copy.move': files.move,
      'copy File.Copy.copy': files.copy,
      truncate: files.truncate,
      chmod: modeFirst(),
      chdir: env.changeFolder,
      glob: (call) => paths.listMatches({ ...call, args: [paths.withHome(call, argument(call, 0))] }),
      'get LWP.Simple.get': network.request,
      getstore: network.download,
      '.get .post': network.clientRequest,
      'decode_base64 .decode_base64 pack': data.decode,
      read_file: files.read,
      write_file: files.replace,
    },
    { $ENV: env.environment, '@ARGV $ARGV': env.scriptArguments, 'STDIN $_': env.input },
  ),
  ruby: language(
    'Ruby',
    RUBY,
    {
      'puts print p pp warn': processes.print,
      'spawn Kernel.system Kernel.exec Process.spawn': system,
      'IO.popen .capture2 .capture2e .capture3 .popen3': processes.capture,
      'instance_eval Kernel.eval': processes.evaluate,
      'File.delete File.unlink FileUtils.rm FileUtils.rm_f FileUtils.remove': files.removeFile,
      '.rm_rf .rm_r .remove_dir .remove_entry .remove_entry_secure FileUtils.rmtree': files.removeTree,
      '.rmtree': (call) => files.deleteAll(call.run, [textOf(call.receiver)], true),
      'File.rename FileUtils.mv FileUtils.move': files.move,
      'FileUtils.cp FileUtils.copy': files.copy,
      'FileUtils.cp_r': files.copyTree,
      'File.chmod FileUtils.chmod': modeFirst(),
      'FileUtils.chmod_R': modeFirst('-R'),
      'File.open File.new open URI.open': files.open,
      'File.read File.readlines File.binread File.foreach IO.read IO.readlines YAML.load_file': files.read,
      'File.write File.binwrite IO.write': (call) =>
        argument(call, 2, 'mode') === 'a' ? files.append(call) : files.replace(call),
      '.write .puts': files.streamWrite,
      'File.join': paths.joinPlainly,
      'File.expand_path': (call) => paths.resolveAll({ ...call, args: [...call.args].reverse() }),
      'Dir.glob': paths.listMatches,
      'Dir.home': env.home,
      'Dir.pwd': env.currentFolder,
      'Dir.chdir': env.changeFolder,
      'Dir.mktmpdir': env.tempPath,
      'Dir.tmpdir': env.tempFolder,
      [`${env.ENVIRONMENT}.fetch`]: env.getVariable,
      'URI URI.parse Pathname Pathname.new': data.same,
      '.each .map .each_line .read': data.itself,
      '.size .length': data.fact,
      '.get .post .post_form .put': network.clientRequest,
      '.decode64 .strict_decode64': data.decode,
    },
    { ENV: env.environment, ARGV: env.scriptArguments, 'STDIN $stdin ARGF $_': env.input, __dir__: paths.scriptFolder },
  ),
  php: language(
    'PHP',
    PHP,
    {
      'echo print print_r var_dump printf': processes.print,
      'exec shell_exec popen proc_open': processes.captureShell,
      'system passthru': processes.shown(processes.captureShell),
      unlink: files.removeFile,
      array_map: ({ run, args }) =>
        args[0] === 'unlink' ? files.deleteAll(run, wordsOf(args.slice(1)), false) : undefined,
      rename: files.move,
      copy: files.copy,
      chmod: files.chmod,
      chdir: env.changeFolder,
      fopen: files.open,
      'file_get_contents file parse_ini_file': files.read,
      readfile: processes.shown(files.read),
      file_put_contents: (call) => (call.args.length > 2 ? files.append(call) : files.replace(call)),
      glob: paths.listMatches,
      getenv: env.getVariable,
      getcwd: env.currentFolder,
      sys_get_temp_dir: env.tempFolder,
      'base64_decode gzinflate hex2bin str_rot13': data.decode,
      'count strlen': data.fact,
    },
    { '$_ENV $_SERVER': env.environment, __DIR__: paths.scriptFolder },
  ),
  lua: language('Lua', LUA, {
    print: processes.print,
    'os.execute': system,
    'io.popen': processes.captureShell,
    'os.remove': files.removeFile,
    'os.rename': files.move,
    'os.getenv': env.getVariable,
    'io.open': files.open,
    'load loadstring': processes.evaluate,
  }),
  r: language('R', R, {
    system2: system,
    unlink: (call) =>
      files.deleteAll(call.run, [paths.asGlob(paths.withHome(call, argument(call, 0)))], call.args.length > 1),
    'file.remove': files.removeFile,
  }),
};

export type ScriptLanguage = keyof typeof LANGUAGES;

/** Emits the effects of code in a language that is known only by its dangerous calls. */
export const runScript = (run: Invocation, name: ScriptLanguage, code: Value, argv: readonly Value[]): void =>
  runCode(run, LANGUAGES[name], code, argv);
