import type { EffectOf } from '../effects/effect.ts';
import type { Operation } from '../effects/operation.ts';
import { display, isLiteral } from '../effects/value.ts';
import { defineRule, type Rule } from './rule.ts';

/** Asks about an operation on a machine, unless that machine is a container made for this one command. */
function machineRule(operation: Operation, rule: Omit<Rule, 'decision' | 'on' | 'match'>): Rule {
  return defineRule({
    ...rule,
    decision: 'ask',
    on: ['operation'],
    match: (effect) => effect.operation === operation && !effect.site.disposable && display(effect.subject),
  });
}

const wipesLocalDevice = ({ site, script, subject }: EffectOf<'operation'>) =>
  site.place === 'local' && script === undefined && isLiteral(subject) && /^\/dev\/(?!loop|z?ram|shm\/)/.test(subject);

export const MACHINE_RULES: readonly Rule[] = [
  defineRule({
    id: 'format-device',
    decision: 'deny',
    reason: 'Formatting or repartitioning a disk destroys everything on it.',
    instead: 'Work on an image file, or give the command to the user to run.',
    examples: {
      match: ['mkfs.ext4 /dev/sdb1', 'wipefs -a /dev/sdb', 'diskutil eraseDisk APFS Empty disk2'],
      notMatch: ['fdisk -l /dev/sda', 'wipefs /dev/sdb', 'mkfs.ext4 /tmp/disk.img', 'ssh box mkfs.ext4 /dev/sdb1'],
    },
    on: ['operation'],
    match: (effect) => effect.operation === 'format-disk' && wipesLocalDevice(effect) && effect.subject,
  }),
  defineRule({
    id: 'erase-storage',
    decision: 'ask',
    highRisk: true,
    reason: 'This erases a disk, volume, pool or snapshot.',
    instead: 'List the storage first, and let a person confirm the target.',
    examples: {
      match: ['zfs destroy -r tank/data', 'ssh box mkfs.ext4 /dev/sdb1', 'mkfs.xfs "$DISK"'],
      notMatch: ['zfs list', 'zfs destroy -nv tank/data'],
    },
    on: ['operation'],
    match: (effect) => effect.operation === 'format-disk' && !wipesLocalDevice(effect) && display(effect.subject),
  }),
  machineRule('shut-down', {
    id: 'shutdown',
    reason: 'Shutting down or restarting a machine ends everything that runs on it.',
    instead: 'Restart only the process that needs it.',
    examples: { match: ['shutdown -h now', 'systemctl reboot'], notMatch: ['shutdown -c', 'last reboot'] },
  }),
  machineRule('stop-service', {
    id: 'stop-service',
    reason: 'Other programs and people may depend on this service.',
    instead: 'Check its status and logs, and stop only what you started.',
    examples: {
      match: ['systemctl stop postgresql', 'service nginx restart', 'docker stop $(docker ps -q)'],
      notMatch: ['systemctl status nginx', 'systemctl --user restart preview', 'docker stop web'],
    },
  }),
  machineRule('change-system', {
    id: 'system-change',
    reason: 'This changes accounts, networking, scheduled jobs or installed software for the whole machine.',
    instead: 'Make the change in a container, or give the command to the user to run.',
    examples: {
      match: ['iptables -F', 'userdel -r deploy', 'crontab -r', 'apt-get purge -y postgresql'],
      notMatch: ['iptables -L -n', 'sysctl -n hw.ncpu', 'docker run --rm debian useradd app'],
    },
  }),
  machineRule('persist', {
    id: 'scheduled-job',
    reason: 'This sets up a job or service that keeps running after the session ends.',
    instead: 'Run the command once, or write the job to a file for the user to install.',
    examples: {
      match: ['crontab jobs.txt', 'systemctl --user enable --now sync', 'launchctl load agent.plist'],
      notMatch: ['crontab -l', 'systemctl is-enabled sync'],
    },
  }),
  defineRule({
    id: 'broad-kill',
    decision: 'ask',
    reason: 'This also ends unrelated processes, which may include your editor and the agent itself.',
    instead: 'Kill by process id, by port, or with a pattern that only your process matches.',
    examples: {
      match: ['pkill node', 'kill -9 -1', 'kill $(pgrep python)', 'pkill -u dev'],
      notMatch: ['kill 4312', 'pkill -f "node server.js"', 'kill $(lsof -ti :3000)', 'pkill -0 node'],
    },
    on: ['signal'],
    match: (effect) => effect.broad && !effect.site.disposable && (display(effect.target) || 'every process'),
  }),
];
