import type { Site } from '../../effects/effect.ts';
import { Unknown, type Value, Wildcard } from '../../effects/value.ts';
import { baseName } from '../../paths/posix-path.ts';
import { commandInput } from '../consoles.ts';
import { destinationOf } from '../files/copy.ts';
import { optionParser } from '../options.ts';
import type { Catalog, Invocation } from '../program.ts';
import { runRemotely, valued } from '../verbs.ts';

const REMOTE: Site = { place: 'remote' };
const REMOTE_PATH = /^(?:\w+:\/\/([^/]+)|([^/:]+):+)(.*)$/s;

const SSH = {
  options: '-b= -B= -c= -D= -e= -E= -F= -i= -I= -J= -l= -L= -m= -o= -O= -p= -Q= -R= -S= -w= -W=',
  optionsFirst: true,
};
const parseSsh = optionParser(SSH);

const sshUrl = (host: Value) => `ssh://${host.slice(host.lastIndexOf('@') + 1)}`;

function ssh(run: Invocation): void {
  const [host = '', ...rest] = run.operands;
  // Options may also follow the host.
  const command = parseSsh(rest).operands.join(' ');
  for (const option of run.values('-o')) {
    const local = /^(?:Proxy|Local)Command[ =](.*)$/is.exec(option)?.[1];
    if (local) run.shell(local);
  }
  run.send(sshUrl(host), run.stdin ?? '');
  if (command) run.print(run.shell(command, { site: REMOTE }));
  else if (run.stdin !== undefined) run.print(run.shell(run.stdin, { site: REMOTE, stdin: '' }));
  // A forge's `git` account has no shell.
  else if (!run.has('-N', '-n', '-f', '-O', '-Q', '-W') && !host.startsWith('git@')) commandInput(run);
}

/** The machine that an scp or rsync operand names, and the path there. */
function endpoint(run: Invocation, operand: Value): { there: Invocation; path: Value; host?: Value } {
  const [, urlHost, host = urlHost, path = ''] = REMOTE_PATH.exec(operand) ?? [];
  return host === undefined
    ? { there: run, path: operand }
    : { there: run.at(REMOTE), path: path.replace(/^~\/?/, '') || '.', host };
}

function transfer(run: Invocation): void {
  if (run.operands.length < 2) return;
  const to = endpoint(run, run.operands.at(-1) as Value);
  const sources = run.operands.slice(0, -1);
  const isRsync = run.program === 'rsync';
  for (const source of sources) {
    const from = endpoint(run, source);
    const read = from.there.read(from.path, { recursive: run.has('-r', '-a') });
    const content = from.host === undefined ? read : run.fetch(sshUrl(from.host)) + read;
    // To rsync, a trailing slash means the folder's contents.
    const spills = isRsync && /(?:^|\/)\.?$/.test(from.path);
    const intoFolder = sources.length > 1 || (isRsync && run.has('--delete'));
    const destination = spills ? to.path : destinationOf(to.there, from.path, to.path, intoFolder);
    if (to.host !== undefined) run.send(sshUrl(to.host), content);
    if (run.has('--delete')) to.there.delete(`${destination}/${Wildcard.star}`, { recursive: true });
    to.there.write(destination, { mode: run.has('--ignore-existing') ? 'create' : 'replace', content });
    if (run.has('--remove-source-files'))
      from.there.delete(from.path, { recursive: true, movedTo: `${to.path}/${baseName(from.path)}` });
  }
}

export const SSH_PROGRAMS: Catalog = {
  'ssh|autossh': { ...SSH, options: `${SSH.options} -M=`, dryRun: '-G -V', model: ssh },
  mosh: { options: '-p= --ssh=', model: (run) => runRemotely(run, run.operands.slice(1).join(' ')) },
  'tsh|tailscale': { subcommands: { ssh: { ...SSH, model: ssh } } },
  'pdsh|clush|pssh|parallel-ssh': {
    options: '-w= -x= -g= -l= -f= -t= -u= -R= -h,--hosts= -H,--host= -p= -o= -e= -O=',
    optionsFirst: true,
    model: (run) => runRemotely(run, run.operands.join(' ')),
  },
  salt: { model: (run) => run.operands[1]?.startsWith('cmd.') && runRemotely(run, run.operands[2]) },
  scp: { options: '-P= -i= -o= -F= -J= -c= -l= -S=', model: transfer },
  rsync: {
    options: `-n,--dry-run -r,--recursive -a,--archive -e,--rsh= -f,--filter= -T= -B= --exclude= --include= --exclude-from=
      --include-from= --files-from= --rsync-path= --chmod= --chown= --port= --timeout= --bwlimit= --link-dest= --backup-dir=
      --delete,--del,--delete-before,--delete-during,--delete-delay,--delete-after,--delete-excluded
      -M,--remote-option= ${valued(`log-file log-file-format out-format max-size min-size max-delete suffix temp-dir partial-dir
      compare-dest copy-dest compress-level compress-choice skip-compress block-size modify-window password-file info
      debug usermap groupmap contimeout address iconv checksum-choice write-batch read-batch stop-after stop-at`)}`,
    dryRun: '-n --list-only',
    model: transfer,
  },
  'ssh-copy-id': { dryRun: '-n', does: 'persist' },
  'ssh-keygen': {
    options: '-f= -t= -b= -C= -N= -P= -R= -F= -E= -m=',
    dryRun: '-l -y -e -F -R -L',
    model: (run) =>
      run.write(run.value('-f') ?? `${run.world.home}/.ssh/id_${run.value('-t') ?? 'ed25519'}`, {
        content: Unknown.output,
      }),
  },
};
