import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createStateFolder, decodeRequest, encodeReply, frameReader, stateLayout } from '@checkrein/sdk/local';
import { relayCommand, relayText } from '../relay/relay.ts';
import type { Site } from '../site.ts';
import { findPrograms, runHook } from './programs.ts';

const SYSTEM_PERL = '/usr/bin/perl';
/** A socket's whole path must fit in about 100 bytes. */
const MAX_TEMP_PATH = 60;

/** Whether the relay, under this Perl, carries bytes both ways unchanged. It talks to a stand-in daemon. */
async function carriesBytes(perl: string, site: Site): Promise<boolean> {
  const temp = Buffer.byteLength(tmpdir()) > MAX_TEMP_PATH ? '/tmp' : tmpdir();
  const layout = stateLayout(mkdtempSync(join(temp, 'probe-')));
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
    const command = relayCommand(layout, perl, { host: 'probe', mode: 'blocking' });
    const { exitCode, stdout } = await runHook(command, reply.stdout, site);
    return exitCode === reply.exitCode && stdout === reply.stdout;
  } finally {
    echo.close();
    rmSync(layout.home, { recursive: true, force: true });
  }
}

/** The first Perl on the PATH that passes the probe. The system's own comes first: version managers add slow shims. */
export async function findWorkingPerl(site: Site): Promise<string | null> {
  const found = findPrograms('perl', site);
  for (const perl of new Set([...found.filter((path) => path === SYSTEM_PERL), ...found])) {
    // Where the probe itself cannot run, the Node client is the safe choice.
    if (await carriesBytes(perl, site).catch(() => false)) return perl;
  }
  return null;
}
