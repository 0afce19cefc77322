import { hasUnknown, type Value } from '../../effects/value.ts';
import type { Catalog, Command, Invocation } from '../program.ts';
import { type Condition, hasOperand, performsIf, phrases } from '../verbs.ts';

const FORMATS: Command = { does: 'format-disk' };

/** A disk image is a file like any other. */
function formatTarget(run: Invocation, target: Value): void {
  const { zone, path } = run.locate(target);
  if (path.startsWith('/dev/') || target.startsWith('/dev/')) run.perform('format-disk', path);
  else if (zone === 'unknown') run.perform('format-disk');
  else run.write(target);
}

/** The disk is the operand under `/dev`, since these tools have too many options with values to go by position. */
const formatsIf = (applies: Condition, options = ''): Command => ({
  options,
  model(run) {
    const devices = run.args.filter((arg) => arg.startsWith('/dev/'));
    const image = run.operands.find((operand) => /[./]/.test(operand) || hasUnknown(operand)) ?? run.operands[0];
    if (!applies(run)) return;
    for (const target of devices.length > 0 || image === undefined ? devices : [image]) formatTarget(run, target);
  },
});

const formatsUnless = (listing: string, options?: string) =>
  formatsIf((run) => !run.has(...listing.split(' ')), options);
const formatsWith = (writing: string, options?: string) => formatsIf((run) => run.has(...writing.split(' ')), options);
const formatsDevice = formatsIf(() => true);

const erasesNamedDisk: Command = {
  model(run) {
    const disk = run.operands.find((operand) => /^(?:\/dev\/)?r?disk\d/.test(operand));
    run.perform('format-disk', disk?.replace(/^(?!\/)/, '/dev/'));
  },
};

const SGDISK_WRITES =
  '-Z --zap-all -z --zap -o --clear -d --delete -n --new -N -t --typecode -g --mbrtogpt -l --load-backup -R -G';

export const DISK_PROGRAMS: Catalog = {
  'mke2fs|mkfs.ext*': formatsUnless('-n -V', '-t= -L= -d= -E= -O= -U='),
  'mkfs|mkfs.*|mkswap|mkdosfs|mkntfs|mkexfatfs|newfs|newfs_*': formatsUnless('-N -V', '-t,--type= -L,--label= -n='),
  'blkdiscard|nwipe|pvcreate|pvremove': formatsUnless('--test'),
  wipefs: { dryRun: '-n --no-act', ...formatsWith('--all --offset', '-a,--all -o,--offset= -t,--types= -O,--output=') },
  'fdisk|gdisk|cfdisk|cgdisk': formatsUnless('-l --list -x --list-details -s'),
  sfdisk: formatsUnless('-l --list -d --dump -J --json -s --show-size -F --list-free -V --verify -n --no-act -g'),
  sgdisk: {
    dryRun: '-P --pretend',
    ...formatsWith(SGDISK_WRITES, '-n,--new= -d,--delete= -t,--typecode= -c= -i= -b='),
  },
  parted: formatsIf(
    (run) => hasOperand(run, /^(?:mklabel|mktable|mkpart|mkpartfs|mkfs|rm|resizepart|resize|set|toggle)$/),
    '-a,--align=',
  ),
  ddrescue: { options: '-b= -r= -s= -i= -o= -c=', model: (run) => run.write(run.operands[1] ?? '') },
  badblocks: formatsWith('-w'),
  hdparm: formatsWith('--security-erase --security-erase-enhanced --trim-sector-ranges --write-sector'),
  nvme: { subcommands: { 'format|sanitize|delete-ns|write|write-zeroes': formatsDevice } },
  cryptsetup: {
    subcommands: { 'luksFormat|luksErase|erase|reencrypt': formatsDevice, 'luksKillSlot|luksRemoveKey': FORMATS },
  },
  mdadm: { does: 'format-disk', when: '--create -C --zero-superblock --stop -S --remove --fail' },
  'lvremove|vgremove|lvreduce|vgreduce': { dryRun: '-t --test', does: 'format-disk' },
  'lvm|dmsetup': { subcommands: { 'lvremove|vgremove|pvremove|lvreduce|remove|remove_all|wipe_table': FORMATS } },
  'zfs|zpool': {
    dryRun: '-n',
    subcommands: phrases({
      'destroy|rollback|labelclear|remove|detach': FORMATS,
      create: performsIf('format-disk', (run) => run.program === 'zpool'),
    }),
  },
  btrfs: { subcommands: phrases({ 'sub*|dev* delete|del|remove': FORMATS }) },
  diskutil: {
    subcommands: phrases({
      'erase*|zeroDisk|randomDisk|secureErase|partitionDisk|reformat': erasesNamedDisk,
      'apfs|ap delete*|erase*': erasesNamedDisk,
    }),
  },
  fastboot: performsIf('format-disk', (run) => run.has('-w') || hasOperand(run, /^(?:erase|format(?::.*)?|unlock)$/)),
  tmutil: { subcommands: { 'delete*|disable': FORMATS } },
};
