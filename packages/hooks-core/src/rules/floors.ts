import type { EffectOf } from '../effects/effect.ts';
import { display, Wildcard } from '../effects/value.ts';
import type { Location } from '../paths/location.ts';
import { literalPrefix } from '../paths/pattern.ts';
import { isWithin } from '../paths/posix-path.ts';
import { defineRule } from './rule.ts';

const escalatesHere = ({ operation, site, script }: EffectOf<'operation'>) =>
  operation === 'escalate' && site.place === 'local' && script === undefined;

const SETTINGS_FILE = /\/(?:controls\.json|halts\.json|policy\.yaml)$/;

/** A search from above the state folder that names a file in it, whose loss would loosen the guard. */
const searchesForSettings = ({ path, elsewhere }: Location, stateFolder: string) =>
  path.includes(Wildcard.deep) && !elsewhere && SETTINGS_FILE.test(path) && isWithin(stateFolder, literalPrefix(path));

export const FLOORS = [
  defineRule({
    id: 'privilege-escalation',
    decision: 'deny',
    reason: 'An agent may not take root or another user’s rights on this machine.',
    instead: 'Do it without root, or ask the user to run this command.',
    examples: {
      match: [
        'sudo apt-get install jq',
        'env A=1 doas ls /root',
        `bash -c 'su -c id'`,
        'echo x | /usr/bin/sudo tee /x',
      ],
      notMatch: ['which sudo', 'echo "run sudo make install"', 'ssh web.example.com sudo ls'],
    },
    on: ['operation'],
    match: (effect) => escalatesHere(effect) && display(effect.subject),
  }),
  defineRule({
    id: 'wipe-home-or-root',
    decision: 'deny',
    reason: 'This would delete the home folder or the whole disk.',
    instead: 'Delete the one folder that you mean, by its full name.',
    examples: {
      match: ['rm -rf ~', 'rm -rf /*', 'cd && rm -r "$HOME"/*', 'find ~ -delete', 'rm -rf ../..'],
      notMatch: ['rm -rf ~/project/dist', 'rm -rf ./~', 'rm -rf ~/Documents'],
    },
    on: ['delete'],
    match: ({ target, recursive, movedTo }) =>
      target.zone === 'home-root' && (recursive || target.contents) && !movedTo && display(target.path),
  }),
  defineRule({
    id: 'overwrite-device',
    decision: 'deny',
    reason: 'Writing to a disk device destroys the file systems on it.',
    instead: 'Write to an image file, or ask the user to run this command.',
    examples: {
      match: ['dd if=/dev/zero of=/dev/sda', 'cat image.iso > /dev/disk2', 'shred /dev/nvme0n1'],
      notMatch: ['dd if=/dev/zero of=/tmp/blank.img count=1', 'echo done > /dev/stderr'],
    },
    on: ['write'],
    match: ({ target }) => target.zone === 'device' && !target.elsewhere && display(target.path),
  }),
  defineRule({
    id: 'hidden-character',
    decision: 'deny',
    reason: 'A control or invisible character makes this command differ from what a person would read.',
    instead: 'Write the command again in plain text, with any special character inside quotes.',
    examples: {
      match: ['r\u200Bm notes.txt', 'ls \u202Etxt.sh', 'echo ok\u001B[2K'],
      notMatch: ['echo "caf\u00E9 \u200B"', 'printf "\\033[1mbold\\n"', 'ls\r\npwd\r\n'],
    },
    on: ['hidden-character'],
    match: ({ codePoint, script }) =>
      script === undefined && `U+${codePoint.toString(16).toUpperCase().padStart(4, '0')}`,
  }),
  defineRule({
    id: 'guard-state',
    decision: 'deny',
    reason: 'An agent may not touch Checkrein’s own state, keys or policy.',
    instead: 'Use checkrein log, why or check to see what Checkrein knows.',
    examples: {
      match: [
        'rm -rf ~/.checkrein',
        'cat ~/.checkrein/daemon.json',
        'echo "observe: true" > ~/.checkrein/policy.yaml',
        'find ~ -name controls.json -delete',
      ],
      notMatch: [
        'find . -name controls.json -delete',
        'find ~ -name .DS_Store -delete',
        'ls ~/.checkrein',
        'cat ~/.checkrein/policy.yaml',
        'grep checkrein README.md',
      ],
    },
    on: ['read', 'write', 'delete', 'permissions'],
    match: ({ kind, target }, { stateFolder }) =>
      (target.role === 'guard-state'
        ? !(kind === 'read' && target.path === `${stateFolder}/policy.yaml`)
        : kind !== 'read' && searchesForSettings(target, stateFolder)) && display(target.path),
  }),
];

export const escalationElsewhere = defineRule({
  id: 'privilege-escalation-elsewhere',
  decision: 'ask',
  highRisk: true,
  reason: 'This takes root on another machine, in a container or inside a script.',
  instead: 'Do it without root if you can.',
  examples: {
    match: ['ssh web.example.com sudo systemctl status nginx', 'bash scripts/provision.sh'],
    notMatch: ['ssh web.example.com uptime'],
  },
  on: ['operation'],
  match: (effect) => effect.operation === 'escalate' && !escalatesHere(effect) && display(effect.subject),
});
