import { Actor } from '../call/actor.ts';
import type { Capture, Context, Status } from '../call/context.ts';
import type { WriteMode } from '../effects/effect.ts';
import { Unknown, type Value } from '../effects/value.ts';
import { expandText } from './expand.ts';
import type { Redirect } from './syntax.ts';

const DESCRIPTOR = /^(?:\d+-?|-)$/;

/** Runs `body` with its streams redirected, then records what went to each file. */
export function withRedirects(
  redirects: readonly Redirect[],
  context: Context,
  body: (context: Context) => Status,
): Status {
  if (redirects.length === 0) return body(context);
  const actor = new Actor(context);
  const outputs: { path: Value; mode: WriteMode; capture: Capture }[] = [];
  let { stdin, stdinFile, stdout } = context;
  for (const { operator, descriptor, target } of redirects) {
    const text = expandText(target, context);
    if (operator.startsWith('<') || descriptor === 0)
      stdinFile = operator === '<' && !descriptor ? actor.streamFile(text) : undefined;
    if (operator === '<<') stdin = text;
    else if (operator === '<') stdin = actor.read(text);
    else if (operator === '<>') {
      stdin = actor.read(text);
      // The file is open for writing too. A socket has shown as a fetch already.
      if (stdin !== Unknown.download) outputs.push({ path: text, mode: 'edit', capture: { text: Unknown.output } });
    } else if (operator.endsWith('&') && DESCRIPTOR.test(text)) {
      // `0>&1` after a redirect to a socket is a reverse shell: the far end types the commands.
      const readsOutput = descriptor === 0 || (operator === '<&' && descriptor === undefined);
      if (readsOutput && outputs.some(({ path }) => /^\/dev\/(?:tcp|udp)\//.test(path))) stdin = Unknown.download;
      else if (operator === '>&' && (descriptor ?? 1) === 1 && text === '2') stdout = undefined;
    } else {
      const takesStdout = (descriptor ?? 1) === 1;
      const capture = { text: takesStdout ? '' : Unknown.output };
      if (takesStdout) stdout = capture;
      outputs.push({ path: text, mode: operator.endsWith('>>') ? 'append' : 'replace', capture });
    }
  }
  const status = body({ ...context, stdin, stdinFile, stdout });
  for (const { path, mode, capture } of outputs) actor.write(path, { mode, content: capture.text });
  return status;
}
