const ADDRESSES =
  /^(?:(?:p?npm|yarn|bun)_(?:config_|npm_)?(?:@[^:]+:)?registry(?:_server)?|(?:pip|uv|pdm|pipenv)_(?:(?:default_|extra_)?index(?:_url)?|find_links|pypi_(?:url|mirror))|poetry_repositories_\w+_url)$/i;
const OTHERS =
  /^(?:(?:npm_config|pip|uv)_(?:userconfig|globalconfig|prefix|config_file|no_index|offline)|xdg_config_(?:home|dirs)|virtual_env|conda_prefix|goprivate|gonoproxy|goenv|checkrein_(?:npm|pypi)_url)$/i;

/** Whether a variable bears on where packages come from. */
export const isRegistryVariable = (name: string): boolean => ADDRESSES.test(name) || OTHERS.test(name);

/** The part of an environment that says where packages come from. An address keeps only its host, as it may hold a token. */
export function registryVariables(env: Readonly<Record<string, string | undefined>>): Record<string, string> {
  const hostOnly = (address: string) =>
    /^(?:[\w-]+=)?(\w+:\/\/)(?:.*@)?([^/?#]*)/.exec(address)?.slice(1).join('') ?? 'other';
  return Object.fromEntries(
    Object.entries(env).flatMap(([name, value]) => {
      if (!value || !isRegistryVariable(name)) return [];
      return [[name, ADDRESSES.test(name) ? value.trim().split(/\s+/).map(hostOnly).join(' ') : value]];
    }),
  );
}
