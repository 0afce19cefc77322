import { display, type Value } from '../effects/value.ts';

const names = (list: string) => new Set(list.split(/\s+/));

/** Folders that builds, test runs and package managers make again. */
const OUTPUT_FOLDERS = names(`node_modules bower_components jspm_packages .pnpm-store dist build out target obj _build
  _site .output .next .nuxt .svelte-kit .astro .angular .docusaurus .expo .vite .turbo .nx .parcel-cache .cache .swc
  .rollup.cache .webpack .serverless .aws-sam cdk.out .terraform .terragrunt-cache storybook-static coverage htmlcov
  .nyc_output test-results playwright-report blob-report allure-results __pycache__ .pytest_cache .mypy_cache
  .ruff_cache .pytype .hypothesis .tox .nox .eggs .venv venv .ipynb_checkpoints .gradle .kotlin .cxx .dart_tool .build
  DerivedData Pods CMakeFiles .stack-work dist-newstyle elm-stuff zig-out zig-cache .zig-cache .sass-cache
  .jekyll-cache .elixir_ls .ccls-cache autom4te.cache tmp temp .tmp .temp logs`);

const OUTPUT_FILES = names(`.DS_Store Thumbs.db .coverage .eslintcache .stylelintcache .phpunit.result.cache nohup.out
  a.out CMakeCache.txt coverage.xml coverage.out lcov.info junit.xml next-env.d.ts`);

const OUTPUT_ENDING =
  /(?:\.(?:py[cod]|o|obj|class|gc(?:da|no|ov)|log|tmp|temp|sw[op]|orig|rej|bak|pid|tsbuildinfo|egg-info|dist-info|dSYM|prof|cpuprofile|[cm]?js\.map|css\.map)|~)$|^(?:cmake-build|bazel|dist|build)-\w+$|\.log\.[\d*]+$/;

/** Names that are output in some projects and source in others. Git ignoring them settles it. */
const OUTPUT_IF_IGNORED =
  /^(?:vendor|bin|deps|lib|esm|cjs|gen|generated|__generated__|public|site|reports|env|\.yarn|\.bundle)$|\.(?:so|a|dylib|dll|exe|wasm|map|tgz|whl|d\.ts)$/;

export const isOutputIfIgnored = (name: string): boolean => OUTPUT_IF_IGNORED.test(name);

export function isOutputName(name: Value): boolean {
  return OUTPUT_FOLDERS.has(name) || OUTPUT_FILES.has(name) || OUTPUT_ENDING.test(display(name));
}

/** The part of `path` up to its last segment below `root` that is a known output name. */
export function outputPrefix(path: Value, root: string): Value | undefined {
  for (let end = path.length; end > root.length; ) {
    const slash = path.lastIndexOf('/', end - 1);
    if (isOutputName(path.slice(slash + 1, end))) return path.slice(0, end);
    end = slash;
  }
  return undefined;
}
