import { at, entriesOf, linesOf, parseToml, textOf, unquoted } from '../documents.ts';
import { configHome, type IsPrivate, isPublicRegistry, type Setup, textsAt, upward } from './setup.ts';

/** Registries by scope, such as `@acme`. The default one is under the empty name. Later entries win. */
type Registries = [scope: string, url: string | undefined][];

const SETTING = /^\s*["']?(?:(@[^:\s]+):)?registry["']?(?:\s*=|\s)(.*)/i;
const NPM_VARIABLE = /^p?npm_config_(?:(@[^:]+):)?registry$/i;
const LOGIN = /^\s*(?:\/\/registry\.(?:npmjs\.org|yarnpkg\.com)\/?:_auth|npmAuth(?:Token|Ident)\b)/m;
const SYSTEM_FOLDERS = ['', '/usr', '/usr/local', '/opt/homebrew'];

const scoped = (scope: string) => (scope.startsWith('@') ? scope : `@${scope}`);

/** `.npmrc`, and the `.yarnrc` of Yarn 1. */
const inRcFile = (text: string): Registries =>
  linesOf(text).flatMap((line) => {
    const [, scope = '', value] = SETTING.exec(line.replace(/^--(?:\w+\.)?/, '')) ?? [];
    return value === undefined ? [] : [[scope, unquoted(value.replace(/\s[#;].*/, ''))]];
  });

const inYarnConfig = (config: unknown): Registries => [
  ['', textOf(at(config, 'npmRegistryServer'))],
  ...entriesOf(at(config, 'npmScopes')).map(([scope, settings]): Registries[number] => [
    scoped(scope),
    textOf(at(settings, 'npmRegistryServer')),
  ]),
];

const inPnpmWorkspace = (config: unknown): Registries => [
  ['', textOf(at(config, 'registry'))],
  ...entriesOf(at(config, 'registries')).map(([scope, url]): Registries[number] => [
    scope === 'default' ? '' : scope,
    textOf(url),
  ]),
];

function inBunConfig(config: unknown): Registries {
  const urlOf = (registry: unknown) => textOf(registry) ?? textOf(at(registry, 'url'));
  return [
    ['', urlOf(at(config, 'install', 'registry'))],
    ...entriesOf(at(config, 'install', 'scopes')).map(([scope, registry]): Registries[number] => [
      scoped(scope),
      urlOf(registry) ?? 'private',
    ]),
  ];
}

/** The YAML parser is large, and most of these files name no registry. */
async function yamlDocuments(texts: string[]): Promise<unknown[]> {
  const telling = texts.filter((text) => /registr/i.test(text));
  if (telling.length === 0) return [];
  const { parse } = await import('yaml');
  return telling.map((text) => parse(text, { logLevel: 'error' }));
}

/** The `.npmrc` that is sure to outrank the user's: none for a global install, and the root's in a workspace. */
function projectNpmrc(setup: Setup): string | undefined {
  if (setup.isGlobal) return undefined;
  const manifests = upward(setup, 'package.json').filter((path) => setup.read(path) !== undefined);
  const [workspace] = [
    ...manifests.filter((path) => setup.read(path)?.includes('"workspaces"')),
    ...upward(setup, 'pnpm-workspace.yaml').filter((path) => setup.read(path) !== undefined),
  ];
  return (workspace ?? manifests.at(-1))?.replace(/[^/]+$/, '.npmrc') ?? `${setup.folder}/.npmrc`;
}

/**
 * Reads the settings of npm, pnpm, Yarn and Bun, each in its own order of precedence. A name is private if any of
 * them says so. `mayBeRestricted` is for a user who is logged in to npm, whose own scopes look empty to others.
 * @throws if a config file is broken.
 */
export async function npmRegistries(setup: Setup): Promise<{ isPrivate: IsPrivate; mayBeRestricted: boolean }> {
  const { home, variables, configs = [] } = setup;
  const variable = (name: string) => variables[`npm_config_${name}`] ?? variables[`NPM_CONFIG_${name.toUpperCase()}`];
  const everywhere = (name: string) => textsAt(setup, [`${home}/${name}`, ...upward(setup, name)]);
  const userFile = variable('userconfig');
  const npmrcs = textsAt(setup, [
    ...[...SYSTEM_FOLDERS, variables.NODE_PREFIX, variable('prefix')].map((one) =>
      one !== undefined ? `${one}/etc/npmrc` : one,
    ),
    variable('globalconfig'),
    `${configHome(setup)}/pnpm/rc`,
    `${home}/Library/Preferences/pnpm/rc`,
    `${home}/.npmrc`,
  ]);
  // npm reads only the project's own file, so any other may add a registry but never take one away.
  const ownFile = projectNpmrc(setup);
  const [own = ''] = textsAt(setup, [ownFile]);
  const others = textsAt(
    setup,
    upward(setup, '.npmrc').filter((path) => path !== ownFile && path !== `${home}/.npmrc`),
  );
  const named = textsAt(setup, [userFile, ...configs.filter((path) => !path.endsWith('.toml'))]);
  const fromVariables = Object.entries(variables).flatMap(([name, url]): Registries => {
    const match = NPM_VARIABLE.exec(name);
    return match && url ? [[match[1] ?? '', url]] : [];
  });
  const yarnrcs = everywhere('.yarnrc.yml');
  const bunfigs = textsAt(setup, [
    `${home}/.bunfig.toml`,
    `${configHome(setup)}/.bunfig.toml`,
    ...upward(setup, 'bunfig.toml'),
    ...configs.filter((path) => path.endsWith('.toml')),
  ]);
  const views: Registries[] = [
    [...[...npmrcs, ...named, own].flatMap(inRcFile), ...fromVariables],
    ...others.map(inRcFile),
    [...everywhere('.yarnrc').flatMap(inRcFile), ['', variables.YARN_REGISTRY]],
    [...(await yamlDocuments(yarnrcs)).flatMap(inYarnConfig), ['', variables.YARN_NPM_REGISTRY_SERVER]],
    (await yamlDocuments(textsAt(setup, upward(setup, 'pnpm-workspace.yaml')))).flatMap(inPnpmWorkspace),
    [...bunfigs.map(parseToml).flatMap(inBunConfig), ['', variables.BUN_CONFIG_REGISTRY]],
  ];
  const tables = views.map((view) => new Map(view.filter(([, url]) => url)));
  return {
    isPrivate: (name) =>
      tables.some((table) => {
        const url = (name.startsWith('@') && table.get(name.slice(0, name.indexOf('/')))) || table.get('');
        return url !== undefined && !isPublicRegistry(url);
      }),
    mayBeRestricted: [...npmrcs, ...named, own, ...others, ...yarnrcs].some((text) => LOGIN.test(text)),
  };
}
