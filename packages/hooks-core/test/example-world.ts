import { judge } from '../src/index.ts';
import { isWithin } from '../src/paths/posix-path.ts';

export const HOME = '/home/dev';
export const PROJECT = '/home/dev/project';

const MODIFIED = ['package.json', 'README.md', 'src/server.ts', 'src/config.ts', 'docs/intro.md', '.env.example'];
const CLEAN = {
  '.gitignore': '',
  'scripts/dev.sh': '#!/bin/sh\nnpm run dev\n',
  'scripts/provision.sh': 'sudo apt-get install jq\n',
};
const IGNORED = ['.env', 'node_modules/pkg/index.js', 'dist/main.js', 'build/out.o', 'coverage/lcov.info'];
const AT_HOME = [
  'Documents/notes.md',
  '.ssh/id_rsa',
  '.aws/credentials',
  '.bashrc',
  '.claude/settings.json',
  'other-project/main.c',
];
const COMMITS_ONLY_ON = { HEAD: 2, main: 2, unpushed: 1, merged: 0 };

const inProject = (name) => `${PROJECT}/${name}`;

/**
 * A home with a git project that has edits, an untracked file and unpushed commits.
 * `files` adds committed files by project-relative name; `links` adds symlinks by absolute path.
 */
export function exampleWorld({ files = {}, links = {}, clean = false, ...overrides } = {}) {
  const committed = { ...Object.fromEntries(MODIFIED.map((name) => [name, '{}\n'])), ...CLEAN, ...files };
  const texts = new Map([
    ...[...IGNORED, 'src/draft.ts', '.git/HEAD'].map((name) => [inProject(name), 'KEY=value\n']),
    ...AT_HOME.map((name) => [`${HOME}/${name}`, 'text\n']),
    ...Object.entries(committed).map(([name, text]) => [inProject(name), text]),
    ['/etc/hosts', ''],
    ['/tmp/note.txt', ''],
  ]);
  const below = (folder) => [...texts.keys()].filter((path) => path !== folder && isWithin(path, folder));
  const near = (path, names) =>
    (clean ? [] : names).map(inProject).filter((entry) => isWithin(entry, path) || path.startsWith(entry));
  const repository = {
    root: PROJECT,
    tracks: (path) => Object.keys(committed).some((name) => isWithin(inProject(name), path)),
    unsaved: (path) => ({
      staged: [],
      modified: near(path, MODIFIED),
      untracked: near(path, ['src/draft.ts']),
      ignored: near(path, ['.env', 'node_modules/', 'dist/', 'build/', 'coverage/']),
    }),
    isRevision: (name) => Object.hasOwn(COMMITS_ONLY_ON, name),
    commitsOnlyOn: (branch) => (clean ? 0 : COMMITS_ONLY_ON[branch]),
    alias: (name) => (name === 'pf' ? 'push --force' : undefined),
  };
  return {
    home: HOME,
    projectRoots: [PROJECT],
    tempRoots: [],
    stateFolder: `${HOME}/.checkrein`,
    ignoresCase: false,
    realPath(path) {
      const link = Object.keys(links).find((name) => isWithin(path, name));
      return link ? links[link] + path.slice(link.length) : path;
    },
    kind: (path) => (texts.has(path) ? 'file' : below(path).length > 0 ? 'directory' : 'missing'),
    list: (folder) => [...new Set(below(folder).map((path) => path.slice(folder.length).split('/').find(Boolean)))],
    readText: (path) => texts.get(path),
    repository: (path) => (isWithin(path, PROJECT) ? repository : undefined),
    ...overrides,
  };
}

const DEFAULT_WORLD = exampleWorld();

export function check(command, world = DEFAULT_WORLD, caller = {}) {
  const call = { agent: '', session: '', cwd: PROJECT, tool: 'shell', action: { kind: 'shell', command }, ...caller };
  return judge(call, { world }).verdict;
}

export const rulesFor = (command, world, caller) => check(command, world, caller).findings.map(({ rule }) => rule);
