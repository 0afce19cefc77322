import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { createStateFolder, decodeRequest, encodeReply, frameReader } from '@checkrein/sdk/local';
import { relayCommand, relayText } from '../relay/relay.ts';
import type { Site } from '../site.ts';
import { findPrograms, runHook } from './programs.ts';
import { scratchLayout } from './scratch.ts';

const SYSTEM_PERL = '/usr/bin/perl';

/** Whether the relay, under this Perl, carries bytes both ways unchanged. It talks to a stand-in daemon. */
async function carriesBytes(perl: string, site: Site): Promise<boolean> {
  const layout = scratchLayout();
  const reply = { exitCode: 3, stdout: 'naïve ✓\n', stderr: 'probe' };
  const echo = createServer((socket) => {
    const read = frameReader();
    socket.on('error', () => {});
    socket.on('data', (chunk) => {
      const frame = read(chunk);
      if (frame) socket.end(encodeReply({ ...reply, stdout: decodeRequest(frame).body.toString() }));
    });
  });
  try {
    createStateFolder(layout);
    writeFileSync(layout.relay, relayText(layout, process.execPath));
    await once(echo.listen(layout.socket), 'listening');
    const command = [...relayCommand(layout, perl), 'probe', 'blocking'];
    const { exitCode, stdout } = await runHook(command, reply.stdout, site);
    return exitCode === reply.exitCode && stdout === reply.stdout;
  } finally {
    echo.close();
    rmSync(layout.home, { recursive: true, force: true });
  }
}

/** The first Perl on the PATH that passes the probe. The system's own comes first: version managers add slow shims. */
export async function findWorkingPerl(site: Site, isAllowed: (path: string) => boolean): Promise<string | null> {
  const found = findPrograms('perl', site).filter(isAllowed);
  for (const perl of new Set([...found.filter((path) => path === SYSTEM_PERL), ...found])) {
    // Where the probe itself cannot run, the Node client is the safe choice.
    if (await carriesBytes(perl, site).catch(() => false)) return perl;
  }
  return null;
}
