import { isLoopback } from '../effects/loopback.ts';
import { display, type Value } from '../effects/value.ts';
import type { World } from '../world/world.ts';

const HOST = /^(?:[\w+.-]+:\/\/)?(?:[^/?#@]*@)?(\[[^\]]*\]|[^/?#:\s]*)/;

/** The host in a URL or an scp-style address, unless it is this machine. */
export function hostOf(address: Value): string | undefined {
  const host = HOST.exec(address)?.[1]?.toLowerCase().replace(/\.$/, '');
  return host && !isLoopback(host) ? display(host).slice(0, 256) : undefined;
}

const PUBLIC_REGISTRIES = [
  ...['registry.npmjs.org', 'registry.yarnpkg.com', 'pypi.org', 'upload.pypi.org', 'crates.io'],
  ...['proxy.golang.org', 'rubygems.org', 'repo.maven.apache.org'],
];
const CONFIGS = [
  ...['.git/config', '.npmrc', '.yarnrc.yml', '.pypirc', '.cargo/config.toml'],
  ...['.config/pip/pip.conf', '.pip/pip.conf', 'uv.toml', '.config/uv/uv.toml'],
];
const ADDRESS_SETTING =
  /^[^#;=\n]{0,100}(?:url|registry|registryServer|repository|index)[ \t]*[=:][ \t]*["']?([^\s"']+)/gim;

/** The hosts of the project's git remotes with their APIs, and of the package registries in use. */
export function configuredHosts(world: World): string[] {
  const texts = [...world.projectRoots, world.home].flatMap((root) =>
    CONFIGS.map((name) => world.readText(`${root}/${name}`) ?? ''),
  );
  const hosts = texts.flatMap((text) =>
    [...text.matchAll(ADDRESS_SETTING)].flatMap(([, url = '']) => hostOf(url) ?? []),
  );
  return [...PUBLIC_REGISTRIES, ...hosts.flatMap((host) => [host, `api.${host}`])];
}
