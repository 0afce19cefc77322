import { optionParser } from '../../programs/options.ts';

/** A package that a launch command downloads and runs. */
export interface LaunchedPackage {
  /** As OSV names them. */
  ecosystem: 'npm' | 'PyPI';
  /** As written. */
  spec: string;
  /** Absent where it comes from a URL or a repository. */
  name?: string;
  /** Present where it is pinned to one. */
  version?: string;
}

const LAUNCHERS: readonly (readonly [start: RegExp, ecosystem: LaunchedPackage['ecosystem']])[] = [
  [/^(?:npx|bunx|pnpx|(?:pnpm|yarn) dlx|(?:npm|bun) (?:exec|x))$/, 'npm'],
  [/^(?:uvx|uv tool run|pipx run)$/, 'PyPI'],
];
const OPTIONS = {
  npm: '--package,-p= --registry= --cache= --prefix= --loglevel= --node-options= -c,--call=',
  PyPI: `--package,--from,--spec= --with= -p,--python= --registry,--index,--index-url,-i,--default-index,--extra-index-url=
    --directory= --env-file= -c,--constraints=`,
};
const SPECS = {
  npm: /^((?:@[\w.-]+\/)?[\w.-]+)(?:@(?:(\d+\.\d+\.\d+[\w.+-]*)|[^:/]*))?$/,
  PyPI: /^([\w.-]+)(?:\[[^\]]*\])?(?:(?:==|@)(\d[\w.!+]*)|[@<>=~!][^:/]*)?$/,
};

export const programName = (path: string): string => path.replace(/^.*[\\/]|\.(?:exe|cmd)$/gi, '').toLowerCase();

/** The command's words, without the wrappers that configs put before a launcher. */
function unwrapped(command: readonly string[]): string[] {
  const words = command.length === 1 ? (command[0] ?? '').split(' ') : command;
  const [first = '', ...rest] = words;
  const program = programName(first);
  if (/^(?:cmd|bash|sh|zsh)$/.test(program) && /^(?:\/c|-l?c)$/i.test(rest[0] ?? '')) return unwrapped(rest.slice(1));
  if (program === 'env' && rest.length > 1) return unwrapped(rest.slice(rest.findIndex((word) => !word.includes('='))));
  return [program, ...rest];
}

/** What a launch command downloads, and the registry that it names, if any. */
export function launchedPackages(command: readonly string[]): { packages: LaunchedPackage[]; registry?: string } {
  const words = unwrapped(command);
  for (const length of [1, 2, 3]) {
    const ecosystem = LAUNCHERS.find(([start]) => start.test(words.slice(0, length).join(' ')))?.[1];
    if (!ecosystem) continue;
    const parsed = optionParser({ options: OPTIONS[ecosystem], optionsFirst: true })(words.slice(length));
    const named = parsed.values('--package');
    const specs = [...(named.length > 0 ? named : parsed.operands.slice(0, 1)), ...parsed.values('--with')];
    const packages = specs
      .filter((spec) => !/^(?:[./~$]|file:)/.test(spec))
      .map((spec) => {
        const [, name, version] = SPECS[ecosystem].exec(spec) ?? [];
        return {
          ecosystem,
          spec,
          version,
          name: ecosystem === 'PyPI' ? name?.toLowerCase().replace(/[-_.]+/g, '-') : name,
        };
      });
    return { packages, registry: parsed.values('--registry').at(-1) };
  }
  return { packages: [] };
}
