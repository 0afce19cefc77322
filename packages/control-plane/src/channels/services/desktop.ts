import { spawn } from 'node:child_process';
import { once } from 'node:events';

const MAX_TEXT = 200;
const TIMEOUT_MS = 10_000;

const oneLine = (text: string): string =>
  [...text.slice(0, 2 * MAX_TEXT).replace(/[\p{Cc}\p{Cf}]+/gu, ' ')].slice(0, MAX_TEXT).join('');

function desktopCommand(title: string, body: string): [string, string[]] {
  if (process.platform === 'darwin') {
    const script = ['on run argv', 'display notification (item 2 of argv) with title (item 1 of argv)', 'end run'];
    return ['osascript', [...script.flatMap((line) => ['-e', line]), title, body]];
  }
  // notify-send reads backslash escapes in a body, and the desktop reads markup.
  const plain = body.replaceAll('\\', '\\\\').replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  return ['notify-send', ['--app-name=Checkrein', '--', title, plain]];
}

/** Resolves with why the notification was not shown, if it was not. */
export async function showOnDesktop(title: string, lines: readonly string[]): Promise<string | undefined> {
  const [program, args] = desktopCommand(oneLine(title), lines.map(oneLine).join('\n'));
  const child = spawn(program, args, { stdio: 'ignore', timeout: TIMEOUT_MS });
  child.unref();
  return once(child, 'exit').then(
    ([code]) => (code === 0 ? undefined : `${program} failed. Is a desktop session running?`),
    ({ code }) => `${program} cannot be run (${code})`,
  );
}
