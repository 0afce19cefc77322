import type { Catalog, Command } from '../program.ts';
import { hasOperand, performsIf, phrases } from '../verbs.ts';

const CHANGES: Command = { does: 'change-system' };
const changesWith = (options: string): Command => ({ does: 'change-system', when: options });
const changesOn = (verbs: string): Command => ({ subcommands: { [verbs]: CHANGES } });
const changesIfArgument = (pattern: RegExp) =>
  performsIf('change-system', (run) => run.args.some((arg) => pattern.test(arg)));
const changesIfOperand = performsIf('change-system', (run) => run.operands.length > 0);

/** Accounts, the firewall, the network, the kernel, mounts and installed software. */
export const SETTINGS_PROGRAMS: Catalog = {
  'useradd|userdel|usermod|adduser|deluser|groupadd|groupdel|groupmod|addgroup|delgroup|gpasswd|chpasswd|chsh|vipw':
    CHANGES,
  'passwd|chage': { ...CHANGES, dryRun: '-S --status --list' },
  visudo: { ...CHANGES, dryRun: '-c --check' },
  'dscl|sysadminctl': changesIfArgument(/^-?(?:create|delete|append|passwd|addUser|deleteUser)$/),

  'iptables|ip6tables|iptables-nft|iptables-legacy|ebtables': changesIfArgument(
    /^(?:-[AIDRFXPN]|--(?:append|insert|delete|replace|flush|delete-chain|policy|new-chain))$/,
  ),
  'iptables-restore|ip6tables-restore': { ...CHANGES, dryRun: '-t --test' },
  nft: { dryRun: '-c --check', ...changesIfArgument(/^(?:-f$|(?:add|flush|delete|insert|replace|create|destroy)\b)/) },
  ufw: {
    dryRun: '--dry-run',
    ...changesOn('enable|disable|reset|default|allow|deny|reject|limit|delete|insert|route'),
  },
  'firewall-cmd': changesIfArgument(/^--(?:add|remove|set|panic-on|delete|change)/),
  pfctl: changesWith('-d -e -F -f'),
  ip: performsIf('change-system', (run) => /^(?:add|del|delete|set|flush|replace|change)$/.test(run.operands[1] ?? '')),
  'ifconfig|route': changesIfArgument(/^(?:down|add|del|delete|flush)$/),
  ifdown: CHANGES,
  nmcli: changesIfArgument(/^(?:off|down|delete|modify|disconnect)$/),
  'networksetup|systemsetup|scutil': changesIfArgument(/^--?(?:set|remove)/),

  sysctl: performsIf(
    'change-system',
    (run) => run.has('-w', '--write', '-p', '--load', '--system') || hasOperand(run, /=/),
  ),
  'insmod|rmmod|setenforce|swapoff|grub-install|update-grub|kexec': CHANGES,
  modprobe: { ...CHANGES, dryRun: '-n --dry-run -c --showconfig --show-depends' },
  'hostnamectl|timedatectl|localectl': changesOn('set-*'),
  'csrutil|fdesetup': changesOn('disable|clear'),
  spctl: changesWith('--master-disable --global-disable --disable'),
  nvram: changesWith('-c -d'),
  efibootmgr: changesWith('-B -c -o --delete-bootnum --create --bootorder'),
  journalctl: changesIfArgument(/^--vacuum-/),
  mount: { options: '-t,--types=', ...performsIf('change-system', (run) => run.operands.length > 0 || run.has('-a')) },
  umount: performsIf('change-system', (run) => run.operands.length > 0 || run.has('-a')),
  swapon: changesIfOperand,

  'apt|apt-get|aptitude': {
    options: '-o,--option= -t= -c=',
    dryRun: '-s --simulate --dry-run --just-print --no-act',
    ...changesOn('remove|purge|autoremove|autopurge|dist-upgrade|full-upgrade'),
  },
  'dnf|yum|microdnf|zypper|apk|snap|flatpak|port|pkg': {
    dryRun: '--assumeno --dry-run --simulate',
    ...changesOn('remove|erase|autoremove|rm|del|delete|uninstall'),
  },
  dpkg: { dryRun: '--dry-run --no-act --simulate', ...changesWith('-r --remove -P --purge') },
  rpm: { dryRun: '--test -q', ...changesWith('-e --erase') },
  'pacman|yay|paru': { dryRun: '--print', ...changesWith('-R --remove') },
  brew: { subcommands: phrases({ 'uninstall|remove|rm': CHANGES, 'bundle cleanup': changesWith('--force -f') }) },
};
