import type { Install } from '../../effects/install.ts';
import { type Value, withoutWildcards } from '../../effects/value.ts';
import type { Catalog, Invocation } from '../program.ts';
import { inFolder, type Subcommands, valued } from '../verbs.ts';
import { installer, noteInstall } from './installs.ts';

const SOURCES = [
  '--index-url',
  '--extra-index-url',
  '--find-links',
  '--index',
  '--default-index',
  '--source',
  '--pypi-mirror',
];

const GENERAL = valued(
  'python log proxy retries timeout exists-action trusted-host cert client-cert cache-dir keyring-provider use-feature use-deprecated',
);
const OPTIONS = `-r,--requirement,--requirements= -c,--constraint,--constraints= -e,--editable= -t,--target= -i,--index-url=
  -f,--find-links= -C,--config-settings,--config-setting= -p,--python= ${GENERAL} ${valued(`extra-index-url index
  default-index source pypi-mirror platform python-version python-platform implementation abi root prefix src
  upgrade-strategy global-option no-binary only-binary progress-bar root-user-action report group extra override overrides
  build-constraint build-constraints reinstall-package refresh-package upgrade-package index-strategy resolution prerelease
  exclude-newer link-mode torch-backend allow-insecure-host no-build-isolation-package with with-requirements from`)}`;

/** A `--with` may list several, and an extra or a range may hold a comma too. */
const listed = (value: Value) => value.split(/,\s*(?=[a-z](?![^[\]]{0,200}\]))/i);

function note(run: Invocation, { specs = [], lists = [], ...wish }: Partial<Install>): void {
  const passedOn = run.values('--pip-args').flatMap((args) => (/(?:^|\s)-[if]|index|links/.test(args) ? 'other' : []));
  const given = [...specs, ...run.values('--editable')];
  noteInstall(inFolder(run, '--directory'), {
    ecosystem: 'PyPI',
    specs: [...specs, ...run.values('--with').flatMap(listed)],
    lists: [...lists, ...run.values('--requirement'), ...run.values('--with-requirements')],
    ofProject: given.some((spec) => /^\.\/?(?:\[|$)/.test(withoutWildcards(spec))),
    sources: [...SOURCES.flatMap((option) => run.values(option)), ...passedOn],
    constraints: run.values('--constraint'),
    configs: run.values('--config-file'),
    ...(run.value('--project') && { cwd: run.locate(run.value('--project') ?? '').path }),
    ...wish,
  });
}

/** Notes what `uvx` and `pipx run` would download, and what `uv run` adds with `--with`. */
export function notePythonLaunch(run: Invocation): void {
  const downloadsTool = run.program === 'uvx' || run.program === 'pipx' || run.subcommands[0] === 'tool';
  const named = run.value('--from') ?? run.value('--spec');
  const tool = named ?? run.operands[0] ?? '';
  const isPackage = downloadsTool && !run.has('--path') && !/^(?:python|pypy)[\d.]*(?:@|$)|\.py$|^$/.test(tool);
  if (isPackage || run.has('--with', '--with-requirements')) note(run, { specs: isPackage ? [tool] : [] });
}

const adding = (options = '', skip = 0) =>
  installer(`${OPTIONS} ${options}`, (run) => {
    if (run.has('--git', '--path', '--url', '--workspace')) return;
    note(run, { specs: run.has('--from') ? run.values('--from') : run.operands.slice(skip) });
  });

const syncs = installer(`${OPTIONS} -E,--extras= -G= ${valued('without only package no-install-package')}`, (run) => {
  if (!run.has('--frozen', '--locked', '--check')) note(run, { ofProject: true });
});

const PROJECT_OPTIONS = `--editable -e -G,--group= -E,--extras,--features= ${valued('optional rev tag branch marker markers bounds script package categories git path url')}`;

export const UV_INSTALL_VERBS: Subcommands = {
  'pip install': adding('-P='),
  'pip sync': installer(OPTIONS, (run) => note(run, { lists: run.operands })),
  'tool install': adding('--editable -e'),
  add: adding(`${PROJECT_OPTIONS} -P= -m=`),
  'sync|lock': syncs,
};

const PIPX_OPTIONS = `--editable -e ${valued('pip-args suffix preinstall')}`;

export const PIPX_INSTALL_VERBS: Subcommands = { install: adding(PIPX_OPTIONS), inject: adding(PIPX_OPTIONS, 1) };
export const PROJECT_INSTALL_VERBS: Subcommands = { add: adding(PROJECT_OPTIONS), 'install|sync|lock': syncs };
export const PIPENV_INSTALL_VERBS: Subcommands = { install: adding('--categories=') };

const PIP_NAMES = ['pip', 'pip2', 'pip3', ...Array.from({ length: 13 }, (_, at) => `pip3.${at + 6}`)];

export const PIP_PROGRAMS: Catalog = {
  [PIP_NAMES.join('|')]: {
    options: GENERAL,
    subcommands: { 'install|download|wheel': adding('-d,--dest= -w,--wheel-dir=') },
  },
};
