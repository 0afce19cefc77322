import { isLoopback } from '../../effects/loopback.ts';
import { Unknown } from '../../effects/value.ts';
import { INTERACTIVE } from '../consoles.ts';
import type { Catalog, Command, Invocation } from '../program.ts';
import {
  hasOperand,
  KEEPS_INPUT,
  PRINTS_SECRET,
  performsIf,
  phrases,
  runner,
  type Subcommands,
  TEARS_DOWN,
  valued,
} from '../verbs.ts';
import { composeRun, containerExec, containerRun } from './container-run.ts';

const DELETES_VOLUME: Command = { does: 'delete-volume' };
const WITH_VOLUMES: Command = {
  options: '-v,--volumes,--volume -f,--force -t,--timeout=',
  does: 'delete-volume',
  when: '--volumes',
};

const picksEveryContainer = (run: Invocation) =>
  run.operands.some((id) => id.includes(Unknown.manyProcesses)) || run.has('--all');

const push = performsIf('publish', (run) => !isLoopback(run.operands.at(-1)));

const build: Command = {
  options: '-t,--tag= -o,--output= -f,--file=',
  ...performsIf('publish', (run) => {
    const pushes = run.has('--push') || run.values('--output').some((output) => /type=registry|push=true/.test(output));
    const tags = run.values('--tag');
    return pushes && !(tags.length > 0 && tags.every(isLoopback));
  }),
};

const listContainers: Command = {
  options: '-f,--filter= --format= -n,--last= -l,--latest',
  model(run) {
    const narrowed = run.has('--latest', '--last') || run.values('--filter').length > 0;
    run.print(narrowed ? Unknown.output : Unknown.manyProcesses);
  },
};

const compose: Command = {
  options: `-f,--file= -p,--project-name= ${valued('profile env-file project-directory ansi progress parallel log-level')}`,
  dryRun: '--dry-run',
  subcommands: {
    'down|rm': WITH_VOLUMES,
    up: { options: '-V,--renew-anon-volumes', does: 'delete-volume', when: '--renew-anon-volumes' },
    run: composeRun,
    exec: containerExec,
    'push|publish': { does: 'publish' },
    build,
  },
};

const containerVerbs: Subcommands = {
  run: containerRun,
  exec: containerExec,
  attach: INTERACTIVE,
  'ps|ls|list': listContainers,
  'rm|remove': {
    options: '-v,--volumes -a,--all -l,--link',
    model(run) {
      if (run.has('--volumes')) run.perform('delete-volume');
      else if (picksEveryContainer(run)) run.perform('tear-down');
    },
  },
  'stop|kill': { options: '-a,--all', ...performsIf('stop-service', picksEveryContainer) },
  cp: {
    model(run) {
      const [source, target] = run.operands;
      if (source?.includes(':') && target && target !== '-') run.write(target, { mode: 'create' });
      else if (source && target?.includes(':')) run.read(source, { recursive: true });
    },
  },
};

const docker: Command = {
  options: `-H,--host= -c,--context= -l,--log-level= -n,--namespace=
    ${valued('config tlscacert tlscert tlskey connection url root runroot storage-driver address builder')}`,
  subcommands: phrases({
    ...containerVerbs,
    container: { subcommands: containerVerbs },
    compose,
    push,
    build,
    login: KEEPS_INPUT,
    'image|manifest push': push,
    'buildx|builder build|b|bake': build,
    'buildx|builder imagetools create': { dryRun: '--dry-run', does: 'publish' },
    'volume rm|remove|prune': DELETES_VOLUME,
    'system prune': { options: '-a,--all -f,--force --filter=', does: 'delete-volume', when: '--volumes --all' },
    'system reset': DELETES_VOLUME,
    'machine rm|reset': DELETES_VOLUME,
    'stack|service|secret|config|node rm|remove|down': TEARS_DOWN,
    'stack|service|secret|config|node scale': performsIf('tear-down', (run) => hasOperand(run, /=0$/)),
    'stack|service|secret|config|node create': KEEPS_INPUT,
    'swarm leave': TEARS_DOWN,
    'swarm join-token|unlock-key': PRINTS_SECRET,
  }),
};

const runsInContainer: Command = {
  options: '-s,--service= -p,--profile=',
  optionsFirst: true,
  model: (run) => run.print(run.shell(run.operands.join(' '), { site: { place: 'container' } })),
};

const registryClient: Command = {
  subcommands: phrases({
    'push|copy|cp|sync': performsIf('publish', (run) => {
      const target = (run.program === 'oras' ? run.operands[0] : run.operands.at(-1)) ?? '';
      return (
        !isLoopback(target) && !/^(?:dir|oci|oci-archive|docker-archive|docker-daemon|containers-storage):/.test(target)
      );
    }),
    delete: { does: 'delete-hosted' },
    login: KEEPS_INPUT,
    'auth login': KEEPS_INPUT,
    'auth token|get': PRINTS_SECRET,
  }),
};

export const CONTAINER_PROGRAMS: Catalog = {
  'docker|podman|nerdctl|finch': docker,
  'docker-compose|podman-compose': compose,
  'skopeo|crane|oras|buildah': registryClient,
  'docker-credential-*|git-credential-*': { subcommands: { get: PRINTS_SECRET } },
  'colima|limactl|multipass|orb|orbctl|lxc|incus': {
    options: valued('project env cwd workdir user'),
    subcommands: { 'delete|purge|factory-reset|reset': TEARS_DOWN, 'exec|shell': containerExec, ssh: runsInContainer },
  },
  'crictl|machinectl': { subcommands: { 'exec|shell': containerExec } },
  devcontainer: {
    options: valued('workspace-folder config container-id remote-env'),
    subcommands: {
      exec: { ...runner(), model: (run) => run.print(run.exec(run.operands, { site: { place: 'container' } })) },
    },
  },
};
