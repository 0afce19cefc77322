import { spawn } from 'node:child_process';
import type { Context } from '../context.ts';
import { jsonLine, printable } from '../report/printable.ts';
import { type AdminOptions, adminClient } from './admin-client.ts';

/** The link is printed too, so a machine with no opener loses nothing. */
function openInBrowser(url: string, env: Context['env']): void {
  const desktop = env.WSL_DISTRO_NAME ? 'wslview' : (env.DISPLAY || env.WAYLAND_DISPLAY) && 'xdg-open';
  const openers: Record<string, string> = { darwin: 'open', win32: 'explorer.exe' };
  const opener = env.BROWSER || openers[process.platform] || desktop;
  if (!opener || !/^https?:\/\//.test(url)) return;
  spawn(opener, [url], { env, detached: true, stdio: 'ignore' })
    .on('error', () => {})
    .unref();
}

export async function openConsole(context: Context, options: AdminOptions & { open: boolean }): Promise<void> {
  const { console_url: url, expires_at } = await (await adminClient(context, options)).keys.signInLink();
  if (options.json) return void context.stdout.write(jsonLine({ url, expires_at }));
  context.stdout.write(`${printable(url)}\nThis link signs one browser in, once, within five minutes.\n`);
  if (options.open) openInBrowser(url, context.env);
}
