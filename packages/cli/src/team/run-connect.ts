import { hostname } from 'node:os';
import { resolve } from 'node:path';
import { connect, disconnect, linkStamp, linkStatus, teamOrigin } from '@checkrein/control-plane/team-link';
import { stateLayout } from '@checkrein/sdk/local';
import { realPath, statOf } from '@checkrein/sdk/world';
import { localDaemon } from '../access/local-daemon.ts';
import type { Context } from '../context.ts';
import { confirm } from '../installer/confirm.ts';
import { jsonLine, printable } from '../report/printable.ts';
import { describeStatus, describeTerms } from './link-text.ts';

interface Flags {
  json: boolean;
  yes: boolean;
}

const NOT_CONNECTED = 'This laptop is not connected to a team.\n';

/** As given and as it really is. A mistyped name would exclude nothing, so it is refused. */
function spellingsOf({ cwd, home }: Context, given: string): string[] {
  const folder = resolve(
    cwd,
    given.replace(/^~(?=\/|$)/, () => home),
  );
  if (!statOf(folder)?.isDirectory()) throw new Error(`--exclude: ${folder} is no folder.`);
  return [folder, realPath(folder)];
}

export async function runConnect(
  context: Context,
  flags: Flags & { url: string; invite?: string; name?: string; exclude: string[] },
): Promise<void> {
  const layout = stateLayout(context.home);
  const url = teamOrigin(flags.url);
  const invite = (flags.invite ?? context.env.CHECKREIN_INVITE)?.trim();
  if (!invite)
    throw new Error(
      'give the code of your invite with --invite. The team lead makes one with "checkrein devices invite".',
    );
  if (linkStamp(layout.folder)) throw new Error('this laptop is already connected. Run "checkrein disconnect" first.');
  const excluded = [...new Set(flags.exclude.flatMap((folder) => spellingsOf(context, folder)))];
  const name = flags.name ?? hostname();
  context.stderr.write(describeTerms(url, name, excluded));
  if (!flags.yes) await confirm(context, 'Connect?');
  await connect(layout, { url, invite, name, excluded }, context.env);
  await localDaemon(context);
  await runStatus(context, flags);
}

/** Fails unless the laptop is paired and, as far as is known, in touch. */
export async function runStatus({ home, stdout }: Context, { json }: Pick<Flags, 'json'>): Promise<number> {
  const status = await linkStatus(stateLayout(home));
  if (json) stdout.write(jsonLine(status ?? { state: 'not-connected' }));
  else stdout.write(status ? describeStatus(status) : NOT_CONNECTED);
  return status?.state === 'connected' || status?.state === 'idle' ? 0 : 1;
}

export async function runDisconnect(context: Context, { json, yes }: Flags): Promise<void> {
  const layout = stateLayout(context.home);
  if (!linkStamp(layout.folder))
    return void context.stdout.write(json ? jsonLine({ disconnected: false }) : NOT_CONNECTED);
  if (!yes) await confirm(context, 'Leave the team? Its policy stops applying, and it sees that you left.');
  // Only a running daemon can ship the last entries.
  await localDaemon(context).catch(() => {});
  const failure = await disconnect(layout, context.env);
  const untold = `Disconnected. The team could not be told (${failure}), so ask its lead to revoke this laptop.`;
  const text = `${printable(failure ? untold : 'Disconnected.')}\n`;
  context.stdout.write(json ? jsonLine({ disconnected: true, teamTold: !failure }) : text);
}
