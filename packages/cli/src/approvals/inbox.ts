import { createInterface } from 'node:readline/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError, type Checkrein } from '@checkrein/sdk';
import { textOf, withText } from '@checkrein/sdk/acts';
import type { ActionRecord, ApprovalAnswer, Offer } from '@checkrein/sdk/wire';
import type { Context } from '../context.ts';
import { languageAt } from '../policy/workplace.ts';
import { paletteFor } from '../report/palette.ts';
import { printable } from '../report/printable.ts';
import { describeAdvice, describeNewGrant } from './always.ts';
import { pendingRequests } from './pending.ts';
import { describeAnswer, describeRequest } from './request-text.ts';

const POLL_MS = 500;
const CHOICES = '[e]dit, [d]eny, [s]kip, [q]uit: ';

type Ask = (question: string, start?: string) => Promise<string>;

/** @throws if an edit cannot be read. */
async function choose(
  request: ActionRecord,
  { offers }: Offer,
  ask: Ask,
): Promise<ApprovalAnswer | 'skip' | 'quit' | undefined> {
  const choice = (await ask(`[a]llow once, ${offers.length > 0 ? 'al[w]ays, ' : ''}${CHOICES}`)).trim().toLowerCase();
  const is = (word: string) => choice !== '' && word.startsWith(choice);
  if (is('allow')) return { decision: 'allow' };
  if (offers.length > 0 && (choice === 'w' || choice === 'always')) {
    const menu = offers.map(({ covers }, at) => `[${at + 1}] ${printable(covers)}`).join(', ');
    const always = offers[Number(await ask(`Always allow ${menu}: `)) - 1]?.grain;
    return always && { decision: 'allow', always };
  }
  if (is('deny'))
    return { decision: 'deny', reasoning: (await ask('What should the agent know? (optional) ')) || undefined };
  if (is('edit')) {
    const text = request.act ? textOf(request.act) : '';
    // A line break would end the edit, and a control character would reach the terminal.
    return {
      decision: 'allow',
      act: withText(request.act, await ask('Approve: ', printable(text) === text ? text : '')),
    };
  }
  return (['skip', 'quit'] as const).find(is);
}

/** Puts each request to the person, oldest first, and waits for more until they quit. */
export async function runInbox(context: Context, client: Checkrein): Promise<void> {
  const { stdin, stdout } = context;
  const palette = paletteFor(context);
  const language = await languageAt(context);
  const terminal = createInterface({ input: stdin, output: stdout, historySize: 0 });
  const quit = new AbortController();
  terminal.on('close', () => quit.abort());
  const skipped = new Set<string>();

  const ask: Ask = (question, start = '') => {
    // What was typed before the request was on the screen is no answer to it.
    terminal.write(null, { ctrl: true, name: 'e' });
    terminal.write(null, { ctrl: true, name: 'u' });
    const answer = terminal.question(question, { signal: quit.signal });
    terminal.write(start);
    return answer;
  };

  async function settle(request: ActionRecord): Promise<void> {
    const offer = await client.approvals.offer(request.action_id);
    stdout.write(`\n${describeRequest(request, palette, language)}${describeAdvice(offer)}`);
    for (;;) {
      try {
        const choice = await choose(request, offer, ask);
        if (choice === undefined) continue;
        if (choice === 'quit') quit.abort();
        else if (choice === 'skip') skipped.add(request.action_id);
        else {
          const { action, grant } = await client.approvals.answer(request.action_id, choice);
          stdout.write(describeAnswer(action, palette) + (grant ? describeNewGrant(grant) : ''));
        }
        return;
      } catch (error) {
        if (quit.signal.aborted || !(error instanceof Error)) throw error;
        stdout.write(`${palette.deny(printable(error.message))}\n`);
        if (error instanceof ApiError && error.status === 409) return;
      }
    }
  }

  try {
    for (let isIdle = false; !quit.signal.aborted; ) {
      const request = (await pendingRequests(client)).find(({ action_id }) => !skipped.has(action_id));
      if (!request && !isIdle) stdout.write(palette.dim('\nWaiting for requests. Press Ctrl-C to quit.\n'));
      isIdle = !request;
      await (request ? settle(request) : sleep(POLL_MS, undefined, { signal: quit.signal }));
    }
  } catch (error) {
    if (!quit.signal.aborted) throw error;
  } finally {
    terminal.close();
  }
}
