import { Unknown, type Value } from '../../effects/value.ts';
import type { Invocation } from '../../programs/program.ts';
import { runCode, type Survey } from '../evaluator/evaluator.ts';
import { argument, type Handler, isOn, type Language, library, option } from '../evaluator/language.ts';
import { is, listOf, mixOf, reference, textOf, wordsOf } from '../evaluator/thing.ts';
import * as data from '../library/data.ts';
import * as env from '../library/environment.ts';
import * as files from '../library/files.ts';
import * as network from '../library/network.ts';
import * as paths from '../library/paths.ts';
import * as processes from '../library/processes.ts';
import { runSql, STORE_CALLS } from '../library/stores.ts';
import { readJavaScript } from './read-javascript.ts';

const MAY_ACT =
  /\b(?:require|import|eval|Function|fetch|fs|child_process|https?|net|vm|Bun|Deno|global(?:This)?|module)\b|\$`|\bprocess\b(?!\.(?:std|version|argv|exit|platform))/;
const MODULE_ALIASES: Record<string, string> = {
  'fs/promises': 'fs',
  'fs-extra': 'fs',
  'graceful-fs': 'fs',
  'path/posix': 'path',
  'fast-glob': 'glob',
  globby: 'glob',
  'node-fetch': 'fetch',
  bun: 'Bun',
};

const load: Handler = (call) => {
  const module = argument(call, 0).replace(/^(?:node|npm):/, '');
  if (/^https?:/.test(module)) call.script.evaluate(call.run.fetch(module));
  if (module.endsWith('.json')) return files.readFrom(call.run, module);
  return reference(Object.hasOwn(MODULE_ALIASES, module) ? (MODULE_ALIASES[module] ?? module) : module);
};

/** Node's functions hand their result to a callback if there is one. */
const answering =
  (handler: Handler): Handler =>
  (call) => {
    const result = handler({ ...call, args: call.args.filter((arg) => !is(arg, 'closure')) }) ?? Unknown.output;
    for (const callback of call.args) if (is(callback, 'closure')) call.script.invoke(callback, ['', result]);
    return result;
  };

/** Each function of `fs` under its two names. The second is telling enough on any object. */
const fileSystem = (table: Record<string, Handler>): Record<string, Handler> =>
  Object.fromEntries(
    Object.entries(table).map(([names, handler]) => [
      names.replace(/\S+/g, 'fs.$& Deno.$& .$&Sync'),
      answering(handler),
    ]),
  );

const remove: Handler = (call) =>
  isOn(call, 'recursive') || /^fs\.(?:remove|emptyDir)/.test(call.name)
    ? files.removeTree(call)
    : files.removeFile(call);

const child =
  (viaShell: boolean): Handler =>
  (call) => {
    const listed = option(call, 'args', 'cmd');
    const output = processes.spawn(call, wordsOf([...call.args.slice(0, 2), listed]), viaShell || isOn(call, 'shell'));
    if (textOf(option(call, 'stdio')) === 'inherit') call.run.print(output);
    return output;
  };

const buffer: Handler = (call) => (/^(?:base64|hex)/.test(argument(call, 1)) ? data.decode(call) : data.same(call));

const JAVASCRIPT: Language = {
  name: 'JavaScript',
  mayAct: (code) => MAY_ACT.test(code),
  read: readJavaScript,
  values: library({
    'process.env Bun.env': env.environment,
    'process.argv Bun.argv': ({ script: { argv } }) => listOf(['node', ...argv.slice(argv[0] === '-' ? 1 : 0)]),
    'Deno.args': env.scriptArguments,
    'process.stdin': env.input,
    'process.execPath': () => 'node',
    'path.sep': () => '/',
    '__filename import.meta.url import.meta.filename': paths.scriptPath,
    '__dirname import.meta.dirname import.meta.dir': paths.scriptFolder,
    'fs.promises path.posix .default': data.itself,
    'globalThis.eval global.eval': () => reference('eval'),
    '.name': ({ receiver }) => (typeof receiver === 'string' ? receiver : undefined),
    '.length .size .status .statusCode .ok .pid': data.fact,
  }),
  calls: library(
    data.DATA_CALLS,
    STORE_CALLS,
    fileSystem({
      'readFile readTextFile readJson': files.read,
      'writeFile writeTextFile outputFile writeJson': files.replace,
      appendFile: files.append,
      open: files.open,
      'mkdir ensureDir': files.create,
      truncate: files.truncate,
      'rm rmdir remove emptyDir unlink': remove,
      'rename move': files.move,
      copyFile: files.copy,
      'cp copy': files.copyTree,
      'symlink link': files.link,
      chmod: files.chmod,
      chown: files.chown,
      'readdir readDir': paths.listNames,
      glob: paths.listMatches,
      mkdtemp: (call) => argument(call, 0) + Unknown.name,
      makeTempDir: env.tempPath,
    }),
    {
      'require .require process.getBuiltinModule': load,
      '.createRequire': () => reference('require'),
      'eval vm.runInThisContext vm.runInNewContext vm.runInContext': processes.evaluate,
      // Compiling is a common syntax check, so the code counts only once it is run.
      'Function vm.Script': (call) => reference('<code>', Unknown.output, wordsOf(call.args).at(-1)),
      '<code> <code>.call <code>.apply <code>.runInThisContext <code>.runInNewContext <code>.runInContext': (call) =>
        call.script.evaluate(call.subject ?? ''),
      'String Array.from Set Promise.all .promisify .fileURLToPath path.normalize': data.same,
      URL: (call) =>
        call.args.length > 1 ? paths.joined([paths.folderOf(argument(call, 1)), argument(call, 0)]) : data.same(call),
      'Boolean Number parseInt Math.random .randomUUID': data.fact,
      'Object.keys': ({ args }) => data.keysOf(args[0]),
      'Object.entries': ({ args }) => data.entriesOf(args[0]),
      'Buffer.from Buffer': buffer,
      'atob .gunzipSync .inflateSync': data.decode,
      '.toString': data.itself,
      '.then': ({ script, receiver, args: [callback] }) => callback && script.invoke(callback, [receiver]),
      '.join': (call) => data.joinItems(call.receiver, argument(call, 0) || ','),
      '.replace .replaceAll': data.replaceText,
      'console.log console.info console.error console.warn console.dir console.table': processes.print,
      '.write .end': files.streamWrite,
      '.pipe': ({ run, receiver, args }) => files.writeInto(run, args[0], mixOf([receiver])),

      'Deno.env.get': env.getVariable,
      '.homedir': env.home,
      'process.cwd Deno.cwd': env.currentFolder,
      'process.chdir Deno.chdir': env.changeFolder,
      '.tmpdir': env.tempFolder,
      'path.join': paths.joinPlainly,
      'path.resolve': paths.resolveAll,
      'path.dirname': paths.directoryName,
      'path.basename': paths.fileName,
      'glob glob.sync glob.glob': paths.listMatches,

      'Bun.file .createReadStream': files.read,
      'Bun.write': files.replace,
      '.createWriteStream': (call) => files.openFile(call.run, argument(call, 0), textOf(option(call, 'flags')) || 'w'),
      'rimraf rimraf.sync rimraf.rimraf .rimrafSync del .deleteSync': (call) =>
        files.deleteAll(call.run, wordsOf(call.args).map(paths.asGlob), true),

      'child_process.exec .execSync shelljs.exec .execaCommand .execaCommandSync $ Bun.$ zx.$ execa.$': answering(
        child(true),
      ),
      'child_process.spawn child_process.execFile .spawnSync .execFileSync .execa .execaSync Bun.spawn Deno.Command Deno.run':
        answering(child(false)),
      'process.kill Deno.kill': processes.kill,
      'postgres() Bun.sql': (call) => runSql({ ...call, receiver: reference(call.name) }),

      'fetch globalThis.fetch undici.fetch axios got ky': network.request,
      '.get .post .put .patch .request': network.clientRequest,
    },
  ),
};

export const runJavaScript = (run: Invocation, code: Value, argv: readonly Value[], survey?: Survey): void =>
  runCode(run, JAVASCRIPT, code, argv, survey);
