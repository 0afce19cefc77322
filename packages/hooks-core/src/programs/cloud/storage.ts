import type { Catalog, Command } from '../program.ts';
import { phrases, TEARS_DOWN, valued } from '../verbs.ts';
import { type Transfer, transfer } from './transfer.ts';

const copies = (how: Transfer = {}): Command => ({
  model: (run) => transfer(run, { recursive: run.has('-r', '-R', '--recursive'), ...how }),
});

const syncs = (deleteOptions: string, how: Transfer = {}): Command => ({
  model: (run) => transfer(run, { ...how, recursive: true, mirrors: run.has(...deleteOptions.split(' ')) }),
});

const printsObject: Command = { model: (run) => run.print(run.fetch(run.operands[0] ?? '')) };

const RCLONE: Transfer = { isRemote: (path) => /^[^/]*:/.test(path), recursive: true };
/** MinIO paths start with an alias, which looks like a folder name. */
const MINIO: Transfer = { isRemote: (path) => /^[\w-]+\/./.test(path) };

export const bucketVerbs = {
  'cp|mv': copies(),
  cat: printsObject,
};

export const syncsBucket = syncs(
  '--delete --delete-removed --delete-unmatched-destination-objects --delete-destination',
);

export const STORAGE_PROGRAMS: Catalog = {
  gsutil: {
    options: '-o= -h= -u= -i=',
    subcommands: { ...bucketVerbs, 'rm|rb': TEARS_DOWN, rsync: { options: '-x= -y=', dryRun: '-n', ...syncs('-d') } },
  },
  's3cmd|s5cmd|s4cmd': {
    options: `-c,--config= ${valued('exclude include host endpoint-url profile')}`,
    dryRun: '-n --dry-run',
    subcommands: { ...bucketVerbs, 'put|get': copies(), 'rm|del|rb|expire': TEARS_DOWN, sync: syncsBucket },
  },
  azcopy: { dryRun: '--dry-run', subcommands: { 'copy|cp': copies(), 'remove|rm': TEARS_DOWN, sync: syncsBucket } },
  rclone: {
    options: valued(`config exclude include filter exclude-from include-from filter-from files-from transfers checkers
      bwlimit min-age max-age log-file log-level stats backup-dir`),
    dryRun: '-n --dry-run',
    subcommands: phrases({
      'copy|copyto|move|moveto': copies(RCLONE),
      'sync|bisync': copies({ ...RCLONE, mirrors: true }),
      'delete|deletefile|purge|cleanup': {
        model(run) {
          const [path = ''] = run.operands;
          if (RCLONE.isRemote?.(path)) run.perform('tear-down');
          else run.delete(path, { recursive: true });
        },
      },
      cat: printsObject,
      'config show|dump': { model: (run) => run.print(run.read(`${run.world.home}/.config/rclone/rclone.conf`)) },
    }),
  },
  'mc|mcli': {
    dryRun: '--dry-run --fake',
    subcommands: { 'cp|mv|put': copies(MINIO), 'rm|rb': TEARS_DOWN, mirror: syncs('--remove', MINIO) },
  },
  b2: { subcommands: phrases({ 'rm|delete-*': TEARS_DOWN, 'bucket|file|key delete': TEARS_DOWN, sync: syncsBucket }) },
  'restic|borg|kopia|velero': {
    options: '-r,--repo= -p,--password-file= --namespace=',
    dryRun: '-n --dry-run',
    subcommands: phrases({
      'forget|prune|delete|uninstall': TEARS_DOWN,
      'backup|snapshot|schedule delete': TEARS_DOWN,
    }),
  },
};
