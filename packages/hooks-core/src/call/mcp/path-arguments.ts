import { fromText, type Value } from '../../effects/value.ts';
import type { Invocation } from '../../programs/program.ts';
import { toolPath } from '../tool-path.ts';
import { anyName, anyWord, type ToolUse } from './tool-use.ts';

const PATH_KEY = anyName(`(?:\\w+_)?(?:paths?|files?|file_?names?|filepaths?|dir|directory|folder) path_in_project
  source src destination dest target from to`);
const FILE_KEY = anyWord('files? filenames? filepaths? local output save download');
const LOCAL_KEY = anyWord('local');
const DESTINATION_KEY = anyWord('destination dest target to new output out save download');
/** Where a tool works, or what it leaves out. Nothing is done to these. */
const SETTING_KEY = anyWord('repo project(?!$) workspace root base working work exclude ignore remote');
const CONTENT_KEY = anyName('contents? text data file_text');
const MODE_KEY = anyName('mode');
const DRY_RUN_KEY = anyName('dry_run');

const FILE_TOOL = anyWord('files? dir directory directories folder fs filesystem upload');
/** Their paths lie in a repository, a bucket or a notebook of their own. */
const HOSTED = anyWord(`git_?hub git_?lab gitea bitbucket forgejo devops drive gdrive dropbox box onedrive sharepoint s3
  gcs bucket notion obsidian confluence figma sandbox e2b ssh sftp remote container pod`);
const HOSTED_KEY = anyName(`owner repo repository repo_(?:name|slug|id) repository_id project_id bucket bucket_name
  drive_id sandbox_id container_id`);
const ON_THIS_MACHINE = /^(?:~(?:\/|$)|file:\/\/|\/(?:home|Users|root|etc|var|usr|private|proc)\/)/;
const URL = /^(?!file:)[a-z][a-z\d+.-]*:\/\//i;

const VERBS = {
  /** Names and sizes, never content. */
  list: anyWord('list ls tree info stat exists glob find search watch git'),
  move: anyWord('move mv rename'),
  copy: anyWord('copy cp'),
  delete: /(?:^|_)(?:delete|remove|rm|rmdir|unlink|trash)(?:_(?:multiple_)?(?:files?|dir|directory|folder|paths?)|$)/,
  makeFolder: /mkdir|(?:create|make)_(?:dir|folder)/,
  append: anyWord('append'),
  edit: anyWord('edit patch replace insert modify update delete remove'),
  write: /(?:^|_)(?:write|save|download|export|screenshot|create_(?:\w+_)?file)(?:_|$)/,
};
type Verb = keyof typeof VERBS | 'read';

const verbOf = (tool: string): Verb =>
  (Object.keys(VERBS) as (keyof typeof VERBS)[]).find((verb) => VERBS[verb].test(tool)) ?? 'read';

function isLocal(use: ToolUse, key: string, text: string): boolean {
  if (SETTING_KEY.test(key) || URL.test(text) || text.includes('\n')) return false;
  if (LOCAL_KEY.test(key)) return true;
  if (use.isAbout(HOSTED) || use.value(HOSTED_KEY) !== undefined) return false;
  return use.isAbout(FILE_TOOL) || FILE_KEY.test(key) || (key.includes('path') && ON_THIS_MACHINE.test(text));
}

/** A browser's tools save their result under `filename`, but for those that load code from it. */
const isOutput = ({ tool }: ToolUse, key: string) =>
  /output|save/.test(key) || (key === 'filename' && tool.startsWith('browser_') && !tool.includes('_code'));

function pathOf(run: Invocation, text: string): Value {
  const decoded = text.startsWith('file://')
    ? text.slice('file://'.length).replace(/%([0-7][\da-f])/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16)))
    : text;
  return toolPath(decoded, run.world);
}

function act(run: Invocation, use: ToolUse, verb: Verb, path: Value): void {
  const text = use.text(CONTENT_KEY);
  const content = text === undefined ? undefined : fromText(text);
  if (verb === 'delete') run.delete(path, { recursive: true });
  else if (verb === 'makeFolder') run.write(path, { mode: 'create', content: '' });
  else if (verb === 'append' || use.text(MODE_KEY) === 'append') run.write(path, { mode: 'append', content });
  else if (verb === 'write') run.write(path, { content });
  else if (verb === 'edit' && use.value(DRY_RUN_KEY) !== true) run.write(path, { mode: 'edit' });
  else run.print(run.read(path));
}

export function performPaths(run: Invocation, use: ToolUse): void {
  const verb = verbOf(use.tool);
  if (verb === 'list') return;
  const paths = use.texts(PATH_KEY).filter(([key, text]) => isLocal(use, key, text));
  const [, target] = paths.find(([key]) => DESTINATION_KEY.test(key)) ?? [];
  const destination = target !== undefined && paths.length > 1 ? pathOf(run, target) : undefined;
  for (const [key, text] of paths) {
    const path = pathOf(run, text);
    if (destination === undefined) {
      act(run, use, verb === 'read' && isOutput(use, key) ? 'write' : verb, path);
    } else if (!DESTINATION_KEY.test(key)) {
      if (verb === 'move' || verb === 'copy') run.exec([verb === 'move' ? 'mv' : 'cp', '--', path, destination]);
      else run.write(destination, { content: run.read(path) });
    }
  }
}
