import { isLoopback } from '../../effects/loopback.ts';
import type { Value } from '../../effects/value.ts';
import { INTERACTIVE } from '../consoles.ts';
import { ENTITY_FRAMEWORK, SQLX } from '../databases/migrations.ts';
import type { Catalog, Command } from '../program.ts';
import {
  type Condition,
  DELETES_HOSTED,
  hasOperand,
  PUBLISHES,
  performsIf,
  phrases,
  runner,
  type Subcommands,
  valued,
} from '../verbs.ts';
import {
  notePythonLaunch,
  PIP_PROGRAMS,
  PIPX_INSTALL_VERBS,
  PROJECT_INSTALL_VERBS,
  UV_INSTALL_VERBS,
} from './python-installs.ts';

const DRY_RUN = '--dry-run --dryrun --noop --dry';

/** Publishes, unless the option that names the registry points at this machine or at a folder. */
const publishesTo = (option: string): Command => ({
  options: `--registry-address,${option}=`,
  ...performsIf('publish', (run) => {
    const address = run.value('--registry-address');
    return !isLoopback(address) && !/^\.{0,2}\//.test(address ?? '');
  }),
});

const publishesOn = (verbs: string, dryRun = DRY_RUN): Command => ({
  dryRun,
  subcommands: phrases({ [verbs]: PUBLISHES }),
});

const withoutRequirement = (spec: Value) => spec.replace(/(?<=.)[@=<>[].*/, '').replace(/^awscli$/, 'aws');

const UV_OPTIONS = `-p,--python= -w,--with= -m,--module -i,--index-url= -f,--find-links= ${valued(`directory project from spec
  with-editable with-requirements extra group only-group no-group package env-file index default-index extra-index-url
  cache-dir config-file pip-args color python-preference`)}`;

const runsPythonTool: Command = {
  options: UV_OPTIONS,
  optionsFirst: true,
  model(run) {
    const [tool, ...args] = run.operands;
    if (tool === undefined) return;
    notePythonLaunch(run);
    const isPython = run.has('--module') || tool.endsWith('.py') || tool === '-';
    const program = isPython ? ['python', ...(run.has('--module') ? ['-m'] : []), tool] : [withoutRequirement(tool)];
    run.print(run.exec([...program, ...args], { cwd: run.value('--directory') }));
  },
};

const GRADLE_PUBLISHING =
  /(?:^|:)(?:publish(?!\w*(?:MavenLocal|Local\w*Repository))(?:[A-Z]\w*)?|uploadArchives|closeAndRelease\w*|jib|\w+ToSonatype)$/;

/** The goals and tasks by which a build runs Flyway or Liquibase. */
const SCHEMA_RESET =
  /(?:^|:)(?:flyway(?::clean|:undo|Clean|Undo)|(?:liquibase:)?dropAll|liquibase(?::rollback|DropAll|Rollback(?:Count|ToDate)?))$/;

const jvmBuild = (publishes: Condition): Command => ({
  model(run) {
    if (hasOperand(run, SCHEMA_RESET)) run.perform('reset-schema');
    performsIf('publish', publishes).model?.(run);
  },
});

const cargoVerbs = phrases({
  sqlx: SQLX,
  'publish|yank': { ...publishesTo('--index'), dryRun: '--dry-run -n' },
  owner: { does: 'publish', when: '-a --add -r --remove' },
  'release|smart-release': { does: 'publish', when: '-x --execute' },
  'workspaces|ws publish': { ...PUBLISHES, dryRun: DRY_RUN },
});

const pythonTool = (installVerbs: Subcommands): Command => ({
  options: '-C,--directory= -P,--project= -e,--env=',
  subcommands: {
    ...installVerbs,
    run: runsPythonTool,
    shell: INTERACTIVE,
    'publish|upload': { ...publishesTo('-r,--repository,--repo,--repository-url'), dryRun: DRY_RUN },
  },
});

export const REGISTRY_PROGRAMS: Catalog = {
  ...PIP_PROGRAMS,
  uv: {
    options: UV_OPTIONS,
    subcommands: phrases({
      ...UV_INSTALL_VERBS,
      run: runsPythonTool,
      'tool run': runsPythonTool,
      publish: { ...publishesTo('--publish-url'), dryRun: DRY_RUN },
    }),
  },
  uvx: runsPythonTool,
  pipx: pythonTool(PIPX_INSTALL_VERBS),
  'poetry|pdm': pythonTool(PROJECT_INSTALL_VERBS),
  'hatch|flit|maturin': pythonTool({}),
  twine: { subcommands: { upload: publishesTo('--repository-url') } },
  conan: { dryRun: DRY_RUN, subcommands: { upload: PUBLISHES, remove: { ...DELETES_HOSTED, when: '-r --remote' } } },
  'anaconda|luarocks|cabal|stack|devpi|mkdocs': publishesOn('upload|gh-deploy'),
  cargo: {
    options: `-Z= -C= ${valued('config color manifest-path')}`,
    subcommands: { ...cargoVerbs, '+*': { subcommands: cargoVerbs } },
  },
  gem: { subcommands: { 'push|yank': publishesTo('--host'), exec: runner('-g,--gem= -v,--version=') } },
  'dotnet|nuget': {
    subcommands: phrases({
      'push|delete': publishesTo('-s,--source'),
      ef: ENTITY_FRAMEWORK,
      'nuget push|delete': publishesTo('-s,--source'),
    }),
  },
  'mvn|mvnw|mvnd': {
    singleDash: true,
    options: '--pl,--projects= --f,--file= --P= --s,--settings=',
    ...jvmBuild(
      (run) =>
        hasOperand(run, /^(?:deploy|deploy:deploy(?:-file)?|release:perform|nexus-staging:release|jib:build)$/) &&
        !run.args.some((arg) => /^-D(?:dryRun|maven\.deploy\.skip)(?:=true)?$/.test(arg)),
    ),
  },
  'gradle|gradlew': {
    options: `-x,--exclude-task= -p,--project-dir= -P= -D= ${valued('tests task')}`,
    dryRun: '-m --dry-run',
    ...jvmBuild((run) => hasOperand(run, GRADLE_PUBLISHING)),
  },
  sbt: performsIf('publish', (run) => hasOperand(run, /^\+?(?:publish|publishSigned|ci-release|sonatype\w*Release)$/)),
  'lein|clojure': publishesOn('deploy|release'),

  'dart|flutter': publishesOn('pub publish', '--dry-run -n'),
  swift: publishesOn('package-registry publish'),
  pod: publishesOn('trunk push|delete|deprecate'),
  'jsr|vsce|ovsx|changeset|expo|wasm-pack|gleam|rebar3|elm|ko|rush|melos|pkg-pr-new': publishesOn('publish|unpublish'),
  'buf|choco|cachix|cog|replicate': publishesOn('push'),
  'huggingface-cli|hf': {
    subcommands: phrases({
      'upload|upload-large-folder': PUBLISHES,
      'repo|repos delete': DELETES_HOSTED,
      'repo-files delete': DELETES_HOSTED,
    }),
  },
  snapcraft: publishesOn('upload|release'),
  'ansible-galaxy': publishesOn('collection publish'),
  fastlane: {
    model(run) {
      if (hasOperand(run, /^(?:match_)?nuke$/)) run.perform('delete-hosted');
      if (hasOperand(run, /^(?:deliver|supply|pilot|release|beta|deploy|upload_to_\w+)$/)) run.perform('publish');
    },
  },
  'semantic-release|release-it|np': {
    dryRun: `${DRY_RUN} -d --preview --no-publish --print --version --release-version --changelog`,
    does: 'publish',
  },
  goreleaser: {
    options: '-f,--config= --skip=',
    dryRun: '--snapshot --skip-publish --version',
    ...performsIf(
      'publish',
      (run) =>
        /^(?:release|publish|)$/.test(run.operands[0] ?? '') &&
        !run.values('--skip').some((steps) => steps.includes('publish')),
    ),
  },
};
