// Chromium, kept to loopback.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

const FLAGS = [
  ...['--disable-gpu', '--disable-quic', '--no-first-run'],
  ...['--disable-background-networking', '--disable-component-update', '--disable-sync'],
];
const NO_OTHER_NAMES = [
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
  '--no-proxy-server',
];

const executablePath = (process.env.PATH ?? '')
  .split(delimiter)
  .map((folder) => join(folder, 'chromium'))
  .find((path) => existsSync(path));

export const CHROMIUM = {
  program: 'Chromium',
  present: executablePath !== undefined,
  install: 'apt-get install chromium',
};

export function launchBrowser(network = NO_OTHER_NAMES): Promise<Browser> {
  if (!executablePath) throw new Error(`Chromium is missing. Install it with: ${CHROMIUM.install}`);
  return chromium.launch({ executablePath, args: [...FLAGS, ...network] });
}
