import { Unknown, type Value, Wildcard } from '../../effects/value.ts';
import { baseName } from '../../paths/posix-path.ts';
import type { Invocation } from '../../programs/program.ts';
import { runCode, type Survey } from '../evaluator/evaluator.ts';
import {
  argument,
  type Handler,
  isOn,
  type Language,
  type LibraryCall,
  library,
  option,
} from '../evaluator/language.ts';
import { elementsOf, is, listOf, mixOf, reference, textOf, wordsOf } from '../evaluator/thing.ts';
import * as data from '../library/data.ts';
import * as env from '../library/environment.ts';
import * as files from '../library/files.ts';
import * as network from '../library/network.ts';
import * as paths from '../library/paths.ts';
import * as processes from '../library/processes.ts';
import { STORE_CALLS } from '../library/stores.ts';
import { readPython } from './read-python.ts';

const INERT_MODULES =
  'json|sys|re|math|time|datetime|collections|itertools|functools|random|string|textwrap|uuid|hashlib|statistics|decimal|csv|yaml|platform|secrets';
const INERT_IMPORT = new RegExp(
  `\\bimport (?:(?:${INERT_MODULES})(?:, ?)?)+(?=[;\\n]|$)|\\bfrom (?:${INERT_MODULES}) import`,
  'g',
);
const MAY_ACT = /import|\b(?:open|exec|eval|getattr|objects|modules|os)\b/;

const ownPath = ({ receiver }: LibraryCall) => textOf(receiver);

/** A method of `Path` that does what a function does with the path as its first argument. */
const onPath =
  (handler: Handler): Handler =>
  (call) =>
    handler({ ...call, args: [call.receiver, ...call.args] });

const subprocess: Handler = (call) => {
  const command = is(call.args[0], 'fields') ? option(call, 'args') : call.args[0];
  const output = processes.spawn(call, wordsOf([command]), isOn(call, 'shell'));
  if (!call.name.endsWith('check_output') && !option(call, 'capture_output', 'stdout')) call.run.print(output);
  return reference('<process>', output);
};

const fillBraces: Handler = (call) => {
  let next = 0;
  if (typeof call.receiver !== 'string') return undefined;
  const rest = mixOf(call.args);
  const lookUp = (key: string) => option(call, key) ?? call.args[key === '' ? next++ : Number(key)] ?? rest;
  return data.filled(call.receiver, /\{(\w*)(?:[:!][^{}]*)?\}/, lookUp);
};

const matchesBelow =
  (depth: string[]): Handler =>
  (call) =>
    listOf([paths.joined([ownPath(call), ...depth, paths.asGlob(argument(call, 0) || '*')])]);

const walk: Handler = (call) => {
  const names = listOf([Wildcard.star]);
  return listOf([listOf([`${argument(call, 0)}/${Wildcard.deep}`, names, names])]);
};

const parents: Handler = (call) => {
  const folders = [paths.folderOf(ownPath(call))];
  for (let level = 0; level < 5; level++) folders.push(paths.folderOf(folders[level] ?? ''));
  return listOf(folders);
};

const sibling = (call: LibraryCall, name: Value) => paths.joined([paths.folderOf(ownPath(call)), name]);

const PYTHON: Language = {
  name: 'Python',
  mayAct: (code) => MAY_ACT.test(code.replace(INERT_IMPORT, '')),
  read: readPython,
  values: library({
    'os.environ': env.environment,
    'sys.argv': ({ script }) => listOf([...script.argv]),
    'sys.stdin': env.input,
    'sys.executable': () => 'python3',
    'os.sep os.path.sep': () => '/',
    'os.curdir': () => '.',
    'os.pardir': () => '..',
    'os.devnull': () => '/dev/null',
    __file__: paths.scriptPath,
    '.parent': (call) => paths.folderOf(ownPath(call)),
    '.parents': parents,
    '.name': ({ receiver }) =>
      typeof receiver === 'string' ? baseName(receiver) : is(receiver, 'reference') ? receiver.subject : undefined,
    '.path': ({ receiver }) => (typeof receiver === 'string' ? receiver : undefined),
    '.stem .status_code .status .returncode .pid': data.fact,
  }),
  calls: library(data.DATA_CALLS, STORE_CALLS, {
    '__import__ importlib.import_module': (call) => reference(argument(call, 0)),
    getattr: (call) =>
      is(call.args[0], 'reference') ? reference(`${call.args[0].name}.${argument(call, 1)}`) : undefined,
    'exec eval builtins.exec builtins.eval': processes.evaluate,
    'str list tuple set sorted reversed iter compile os.fspath os.path.normpath shlex.quote textwrap.dedent sqlalchemy.text contextlib.closing tqdm.tqdm':
      data.same,
    'len bool int type any all isinstance time.time uuid.uuid4 os.getpid': data.fact,
    range: data.facts,
    enumerate: ({ args }) => listOf(elementsOf(args[0]).map((item) => listOf([Unknown.name, item]))),
    map: ({ script, args: [callee = '', items] }) =>
      listOf(elementsOf(items).map((item) => script.invoke(callee, [item]))),
    '%': (call) =>
      data.formatted(argument(call, 0), is(call.args[1], 'list') ? call.args[1].items : call.args.slice(1)),
    '.format': fillBraces,
    '.decode': data.itself,
    '.join': (call) => data.joinItems(call.args[0], ownPath(call)),
    '.items': ({ receiver }) => data.entriesOf(receiver),
    'shlex.split': (call) => data.splitWords(argument(call, 0)),
    '.b64decode .urlsafe_b64decode .b32decode .b85decode .a85decode .decodebytes .unhexlify .fromhex .decompress codecs.decode marshal.loads':
      data.decode,
    print: (call) =>
      option(call, 'file') ? files.writeInto(call.run, option(call, 'file'), mixOf(call.args)) : processes.print(call),
    '.pprint sys.exit': processes.print,
    'json.dump yaml.dump yaml.safe_dump': ({ run, args }) =>
      is(args[1], 'reference') ? files.writeInto(run, args[1], mixOf(args.slice(0, 1))) : undefined,
    input: env.input,

    [`os.getenv ${env.ENVIRONMENT}.get`]: env.getVariable,
    'pathlib.Path.home Path.home': env.home,
    'os.getcwd pathlib.Path.cwd Path.cwd': env.currentFolder,
    'os.chdir': env.changeFolder,
    'tempfile.gettempdir': env.tempFolder,
    'tempfile.mkdtemp tempfile.mktemp tempfile.TemporaryDirectory': env.tempPath,
    'tempfile.mkstemp': (call) => listOf([Unknown.name, textOf(env.tempPath(call))]),
    'tempfile.NamedTemporaryFile': (call) => files.openFile(call.run, textOf(env.tempPath(call)), 'w'),
    'dotenv.dotenv_values': (call) => files.readFrom(call.run, argument(call, 0) || '.env'),

    '/ os.path.join Path pathlib.Path pathlib.PurePath pathlib.PosixPath': paths.joinRestarting,
    '.joinpath': onPath(paths.joinRestarting),
    'os.path.abspath os.path.realpath': (call) => paths.absolute(call, argument(call, 0)),
    '.resolve .absolute': (call) => paths.absolute(call, ownPath(call)),
    '.as_posix': data.itself,
    '.expanduser': (call) => paths.withHome(call, argument(call, 0) || ownPath(call)),
    'os.path.expandvars': (call) =>
      argument(call, 0).replace(/\$\{?(\w+)\}?/g, (_all, key) => env.environmentVariable(call.run, key)),
    'os.path.dirname': paths.directoryName,
    'os.path.basename': paths.fileName,
    '.with_name': (call) => sibling(call, argument(call, 0)),
    '.with_suffix': (call) => ownPath(call).replace(/\.\w*$/, '') + argument(call, 0),
    'os.listdir': paths.listNames,
    'os.scandir': (call) => listOf([`${argument(call, 0) || '.'}/${Wildcard.star}`]),
    'os.walk': walk,
    'glob.glob glob.iglob': paths.listMatches,
    '.glob .iterdir': matchesBelow([]),
    '.rglob': matchesBelow([Wildcard.deep]),

    'open io.open codecs.open gzip.open builtins.open': files.open,
    '.open': (call) => (typeof call.receiver === 'string' ? onPath(files.open)(call) : undefined),
    '.read .readlines': (call) =>
      call.name.startsWith('configparser') && is(call.receiver, 'reference')
        ? Object.assign(call.receiver, { text: textOf(files.read(call)) })
        : ownPath(call),
    '.read_text .read_bytes': onPath(files.read),
    '.write .writelines': files.streamWrite,
    '.write_text .write_bytes': onPath(files.replace),
    '.touch .mkdir': onPath(files.create),
    'os.mkdir os.makedirs': files.create,
    'os.truncate': files.truncate,
    'os.remove os.unlink': files.removeFile,
    '.unlink': onPath(files.removeFile),
    '.rmtree .remove_tree .send2trash': files.removeTree,
    'os.rename os.renames os.replace shutil.move': files.move,
    '.rename': (call) => (typeof call.receiver === 'string' ? onPath(files.move)(call) : undefined),
    '.replace': (call) =>
      call.args.length === 1 && typeof call.receiver === 'string' ? onPath(files.move)(call) : data.replaceText(call),
    'shutil.copy shutil.copy2 shutil.copyfile': files.copy,
    'shutil.copytree': files.copyTree,
    'os.symlink os.link': files.link,
    'os.chmod': files.chmod,
    '.chmod': onPath(files.chmod),
    'os.chown shutil.chown': files.chown,

    'os.system system': processes.shown(processes.captureShell),
    'os.popen .getoutput .getstatusoutput .create_subprocess_shell pexpect.run pexpect.spawn': processes.captureShell,
    'subprocess.run subprocess.call .check_call .check_output .Popen': subprocess,
    '.create_subprocess_exec pty.spawn': processes.capture,
    'os.execv os.execvp os.execve os.execvpe os.execl os.execlp': (call) =>
      processes.spawn(call, [argument(call, 0), ...wordsOf(call.args).slice(2)], false),
    '.Thread .Process': (call) => call.script.invoke(option(call, 'target') ?? '', elementsOf(option(call, 'args'))),
    'os.dup2': ({ run, args: [source] }) => {
      // A socket in place of standard input lets its other end run commands.
      if (is(source, 'reference') && source.name.startsWith('socket.'))
        run.emit({ kind: 'execute', language: 'shell', origins: ['download'] });
      return undefined;
    },
    'os.kill os.killpg': processes.kill,
    'psutil.process_iter': () => listOf([reference('psutil.Process', Unknown.manyProcesses)]),
    '.kill .terminate': (call) =>
      call.name.startsWith('psutil.') ? processes.kill({ ...call, args: [call.receiver] }) : undefined,
    '.call_command': (call) => processes.spawn(call, ['django-admin', ...wordsOf(call.args)], false),

    '.get .post .put .patch .request': network.clientRequest,
    '.urlopen': network.request,
    'urllib.request.Request': (call) => {
      network.request(call);
      return argument(call, 0, 'url');
    },
    '.urlretrieve': network.download,
    '.send .sendall .sendto .sendmail .storbinary': network.socketSend,
    '.recv': network.socketReceive,
  }),
};

export const runPython = (run: Invocation, code: Value, argv: readonly Value[], survey?: Survey): void =>
  runCode(run, PYTHON, code, argv, survey);
