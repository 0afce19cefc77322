import type { Site } from '../../effects/effect.ts';
import { Unknown, type Value } from '../../effects/value.ts';
import { mayStartAnywhere } from '../../paths/locate.ts';
import { baseName } from '../../paths/posix-path.ts';
import type { Command, Invocation } from '../program.ts';
import { assignments, valued } from '../verbs.ts';

type Mount = NonNullable<Site['mounts']>[number];

const EXEC_OPTIONS = `-e,--env= -u,--user= -w,--workdir= -i,--interactive -t -T -d,--detach ${valued('env-file detach-keys index')}`;

const RUN_OPTIONS = `${EXEC_OPTIONS} -v,--volume= -a,--attach= -c,--cpu-shares= -h,--hostname= -l,--label= -m,--memory=
  -p,--publish= --network,--net= ${valued(`add-host annotation arch blkio-weight cap-add cap-drop cgroup-parent cgroupns
  cidfile cpu-period cpu-quota cpus cpuset-cpus cpuset-mems device device-cgroup-rule device-read-bps device-write-bps
  dns dns-option dns-search domainname entrypoint env-from-file expose gidmap gpus group-add health-cmd health-interval
  health-retries health-start-interval health-start-period health-timeout ip ip6 ipc isolation label-file link
  log-driver log-opt mac-address memory-reservation memory-swap memory-swappiness mount name network-alias
  oom-score-adj pid pids-limit platform pod pull restart runtime secret security-opt shm-size stop-signal stop-timeout
  storage-opt sysctl tmpfs tz uidmap ulimit userns uts volume-driver volumes-from
  blkio-weight-device cpu-count cpu-percent cpu-rt-period cpu-rt-runtime device-read-iops device-write-iops
  kernel-memory link-local-ip`)}`;

/** Images whose entry point is a tool, so that their arguments start with its subcommand. */
const TOOL_IMAGES = new Map([
  ...'terraform kubectl helm pulumi rclone mc git curl flyway liquibase'
    .split(' ')
    .map((name) => [name, name] as const),
  ['aws-cli', 'aws'],
  ['opentofu', 'tofu'],
]);

/** Images that start a shell, which reads the input, when they are given no command. */
const SHELL_IMAGE = /^(?:alpine|busybox|bash|debian|ubuntu|fedora|centos|\w+linux)$/;

const REPL_IMAGE = /^(?:python|node|ruby|php)$/;

function mountOf(run: Invocation, source: Value | undefined, inside: Value): Mount {
  const isPath = source !== undefined && (/^[.~]|\//.test(source) || mayStartAnywhere(source));
  return isPath && run.site.place === 'local' ? { inside, local: run.locate(source).path } : { inside };
}

function mountsOf(run: Invocation): Mount[] {
  const mounts: Mount[] = [];
  for (const volume of run.values('--volume')) {
    const [source, inside] = volume.split(':');
    if (inside) mounts.push(mountOf(run, source, inside));
  }
  for (const mount of run.values('--mount')) {
    const fields = assignments(mount.split(','));
    const [source, inside] = [fields.source ?? fields.src, fields.target ?? fields.destination ?? fields.dst];
    if (source && inside) mounts.push(mountOf(run, source, inside));
  }
  return mounts;
}

function runInside(run: Invocation, argv: readonly Value[], site: Site): void {
  // Compose attaches the input unasked.
  const attaches = run.has('-i') || [run.program, ...run.subcommands].some((word) => word.endsWith('compose'));
  const stdin = run.takesTyping && (!attaches || run.has('-d')) ? '' : undefined;
  const launch = { site, stdin, cwd: run.value('--workdir'), variables: assignments(run.values('--env')) };
  const command = argv[0] === '--' ? argv.slice(1) : argv;
  run.print(command.length > 0 ? run.exec(command, launch) : Unknown.name);
}

function commandOf(run: Invocation): Value[] {
  const [image = '', ...args] = run.operands;
  const entrypoint = run.value('--entrypoint');
  if (entrypoint !== undefined) return [...entrypoint.split(' ').filter(Boolean), ...args];
  const name = baseName(image).replace(/[:@].*/, '');
  const tool = TOOL_IMAGES.get(name);
  if (tool && !/^(?:.*\/)?(?:ba)?sh$/.test(args[0] ?? '') && args[0] !== tool) return [tool, ...args];
  if (args.length > 0) return args;
  return SHELL_IMAGE.test(name) ? ['sh'] : REPL_IMAGE.test(name) ? [name] : [];
}

export const containerRun: Command = {
  options: RUN_OPTIONS,
  optionsFirst: true,
  model(run) {
    const [command, mounts] = [commandOf(run), mountsOf(run)];
    const seesHost = run.value('--pid') === 'host';
    const holdsHost = seesHost || mounts.some(({ local }) => local === '/');
    // The usual way to become root on the host without sudo.
    if (holdsHost && (run.has('--privileged') || command[0] === 'chroot')) run.perform('change-system');
    runInside(run, command, { place: 'container', disposable: !seesHost && !run.has('--volumes-from'), mounts });
  },
};

/** The service's own volumes are mounted, so its files outlive the container. */
export const composeRun: Command = {
  options: RUN_OPTIONS,
  optionsFirst: true,
  model: (run) => runInside(run, commandOf(run), { place: 'container', mounts: mountsOf(run) }),
};

export const containerExec: Command = {
  options: EXEC_OPTIONS,
  optionsFirst: true,
  model: (run) => runInside(run, run.operands.slice(1), { place: 'container' }),
};
