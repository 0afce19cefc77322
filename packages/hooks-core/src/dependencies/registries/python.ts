import { at, entriesOf, linesOf, parseToml, textOf, textsOf, unquoted, valuesOf } from '../documents.ts';
import { pythonName } from '../specs.ts';
import { ancestorsOf, configHome, type IsPrivate, isPublicRegistry, type Setup, textsAt, upward } from './setup.ts';

const SOURCE_KEYS = ['index-url', 'extra-index-url', 'find-links', 'no-index'];
const PIP_VARIABLE = /^PIP_(INDEX_URL|EXTRA_INDEX_URL|FIND_LINKS|NO_INDEX)$/;
const OTHER_VARIABLE =
  /^(?:UV_(?:(?:DEFAULT_|EXTRA_)?INDEX(?:_URL)?|FIND_LINKS|NO_INDEX)|PDM_PYPI_URL|PIPENV_PYPI_MIRROR)$/;
const OFF = /^(?:0|false|no|off)$/i;

/** The settings of a `pip.conf` that name sources, by section and key. An indented line continues a value. */
function inPipConfig(text: string): [string, string][] {
  const settings: [string, string][] = [];
  let section = '';
  let open: { setting: [string, string]; indent: number } | undefined;
  for (const line of linesOf(text)) {
    const indent = line.search(/\S/);
    if (indent < 0 || /^\s*[#;]/.test(line)) continue;
    if (open && indent > open.indent) {
      open.setting[1] += ` ${line}`;
      continue;
    }
    section = /^\s*\[(.*)\]/.exec(line)?.[1] ?? section;
    const [, written = '', value = ''] = /^\s*(?:--)?([\w-]+)\s*[=:](.*)/.exec(line) ?? [];
    const key = written.toLowerCase().replaceAll('_', '-');
    open = written ? { setting: [`${section} ${key}`, value], indent } : undefined;
    if (open && SOURCE_KEYS.includes(key)) settings.push(open.setting);
  }
  return settings;
}

function pipSources(setup: Setup): string[] {
  const { home, folder, variables } = setup;
  const environments = ancestorsOf(folder).flatMap((one) => [`${one}/.venv`, `${one}/venv`]);
  const inFolders = (folders: (string | undefined)[]) =>
    textsAt(
      setup,
      folders.map((one) => one && `${one}/pip.conf`),
    );
  const shared = (variables.XDG_CONFIG_DIRS || '/etc/xdg').split(':').map((one) => `${one}/pip`);
  const files = [
    ...inFolders([...shared, '/etc', '/Library/Application Support/pip', `${home}/.pip`]),
    ...inFolders([`${home}/Library/Application Support/pip`, `${configHome(setup)}/pip`]),
    ...inFolders([variables.CONDA_PREFIX, variables.VIRTUAL_ENV]),
    ...textsAt(setup, [variables.PIP_CONFIG_FILE]),
  ];
  const settings = new Map(files.flatMap(inPipConfig));
  for (const [name, value] of Object.entries(variables)) {
    const key = PIP_VARIABLE.exec(name)?.[1]?.toLowerCase().replaceAll('_', '-');
    if (key && value) settings.set(`global ${key}`, value);
  }
  // Which environment is active is not known, so one nearby may add a source but never take one away.
  return [...settings, ...inFolders(environments).flatMap(inPipConfig)].map(([, value]) => value);
}

/** The indexes in a list of tables, but for those that serve only the packages that name them. */
const generalIndexes = (list: unknown): string[] =>
  valuesOf(list)
    .filter((index) => at(index, 'explicit') !== true && at(index, 'priority') !== 'explicit')
    .flatMap((index) => textOf(at(index, 'url')) ?? []);

const inUvSettings = (settings: unknown): string[] => [
  ...generalIndexes(at(settings, 'index')),
  ...[settings, at(settings, 'pip')].flatMap((table) =>
    SOURCE_KEYS.flatMap((key) => (at(table, key) === true ? ['none'] : textsOf(at(table, key)))),
  ),
];

/** The project itself, and the packages to which it gives a source of their own. */
function ownNames(project: unknown): string[] {
  const poetry = at(project, 'tool', 'poetry');
  const tables = [poetry, ...valuesOf(at(poetry, 'group'))].flatMap((group) => entriesOf(at(group, 'dependencies')));
  const elsewhere = tables.filter(([, wish]) => ['source', 'git', 'path', 'url'].some((key) => at(wish, key)));
  return [
    ...textsOf([at(project, 'project', 'name'), at(poetry, 'name')]),
    ...[...entriesOf(at(project, 'tool', 'uv', 'sources')), ...elsewhere].map(([name]) => name),
  ];
}

/** Whether every address in a setting is a public one. uv lets an index be written as `name=url`. */
export const arePublicIndexes = (setting: string): boolean =>
  setting.split(/\s+/).every((one) => !one || OFF.test(one) || isPublicRegistry(unquoted(one).replace(/^[\w-]+=/, '')));

/** Reads the settings of pip, uv, Poetry, PDM and Pipenv. A name is private if any says so. @throws if one is broken. */
export function pythonRegistries(setup: Setup): IsPrivate {
  const { variables, configs = [] } = setup;
  const documents = (paths: (string | undefined)[]) => textsAt(setup, paths).map(parseToml);
  const projects = documents(upward(setup, 'pyproject.toml'));
  const uvFiles = ['/etc', '/etc/xdg', configHome(setup)].map((one) => `${one}/uv/uv.toml`);
  const sources = [
    ...pipSources(setup),
    ...Object.entries(variables).flatMap(([name, value]) => (value && OTHER_VARIABLE.test(name) ? [value] : [])),
    ...documents([...uvFiles, ...upward(setup, 'uv.toml'), variables.UV_CONFIG_FILE, ...configs]).flatMap(inUvSettings),
    ...documents(upward(setup, 'Pipfile')).flatMap((pipfile) => generalIndexes(at(pipfile, 'source'))),
    ...documents([`${configHome(setup)}/pdm/config.toml`, ...upward(setup, 'pdm.toml')]).flatMap((config) =>
      generalIndexes([at(config, 'pypi'), ...valuesOf(at(config, 'pypi'))]),
    ),
    ...projects.flatMap((project) => [
      ...inUvSettings(at(project, 'tool', 'uv')),
      ...['poetry', 'pdm'].flatMap((tool) => generalIndexes(at(project, 'tool', tool, 'source'))),
      ...generalIndexes(at(project, 'tool', 'rye', 'sources')),
    ]),
  ];
  const own = new Set(projects.flatMap(ownNames).map(pythonName));
  const hasPrivateSource = !sources.every(arePublicIndexes);
  return (name) => hasPrivateSource || own.has(name);
}
