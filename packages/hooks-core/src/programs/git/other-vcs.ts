import type { Catalog, Command } from '../program.ts';

/** The world knows nothing of these work trees, so whatever they discard may be unsaved. */
const discards = (...when: string[]): Command => ({
  model(run) {
    if (when.length > 0 && !run.has(...when)) return;
    const target = { ...run.locate(run.operands[0] ?? '.'), elsewhere: true };
    run.emit({ kind: 'discard', target, work: ['modified', 'untracked'], written: [] });
  },
});

export const OTHER_VERSION_CONTROL: Catalog = {
  hg: {
    options: '-R,--repository= -r,--rev= -C,--clean,--no-backup -n,--dry-run -p,--print -f,--force',
    dryRun: '-n -p',
    subcommands: {
      // Without the option, `revert` keeps .orig copies and `update` merges.
      'revert|update|up|checkout|co': discards('-C'),
      'purge|clean': discards(),
      push: { does: 'force-push', when: '-f' },
    },
  },
  p4: { options: '-c= -p= -u=', subcommands: { obliterate: { does: 'delete-hosted', when: '-y' } } },
  svn: { options: '--depth=', subcommands: { revert: discards(), cleanup: discards('--remove-unversioned') } },
};
