import { answerFor, type HookAnswer, type HookEvent, type HostCodec, NO_OBJECTION } from '@checkrein/hooks-core';
import { adviceOn, adviceOnOriginal, textsOf, withheld, withheldFor, withTexts } from '@checkrein/hooks-core/output';
import { pause } from '@checkrein/sdk/world';
import type { Place, Screener } from '../screening/screener.ts';

type EventOf<Kind> = Extract<HookEvent, { kind: Kind }>;

const placeOf = ({ id }: HostCodec, { session, cwd = '' }: HookEvent): Place => ({ agent: id, session, cwd });

/** `isScreened` says that the gateway has drawn the boundary already. */
export async function answerOutput(
  screener: Screener,
  codec: HostCodec,
  event: EventOf<'post-tool'>,
  isScreened: boolean,
): Promise<HookAnswer> {
  const { value, of } = event.output ?? {};
  await pause();
  const leaves = textsOf(value);
  if (leaves.length === 0) return NO_OBJECTION;
  await pause();
  const way = codec.rewrites?.output?.(event);
  const origin = isScreened ? 'local' : undefined;
  const screened = await screener.output(placeOf(codec, event), { leaves, of, origin, canReplace: way !== undefined });
  const { texts, isAltered, findings, refusal } = screened;
  if (refusal && way) return { ...NO_OBJECTION, output: withheld(value, withheldFor(refusal)) };
  await pause();
  const replacement = way === 'in-place' || (way && isAltered) ? withTexts(value, texts) : value;
  await pause();
  const leaked = !way && findings.find(({ rule, observed }) => rule === 'secret-in-output' && !observed);
  return {
    ...NO_OBJECTION,
    output: replacement === value ? undefined : replacement,
    context:
      way === 'in-place' || isAltered
        ? adviceOn(screened, way !== undefined)
        : adviceOnOriginal(screened, way !== undefined),
    notice: leaked
      ? `Checkrein: the model saw a secret (${leaked.subject}), as this host lets no hook change this output. If it is real, rotate it.`
      : undefined,
  };
}

/** When the guard fails on an output, the model gets none of it. @throws the cause if the host cannot do that. */
export function withholdOutput(codec: HostCodec, event: EventOf<'post-tool'>, cause: unknown): HookAnswer {
  if (!event.output || !codec.rewrites?.output?.(event)) throw cause;
  return { ...NO_OBJECTION, output: withheld(event.output.value, withheldFor(`${cause}`)) };
}

export async function answerPrompt(
  screener: Screener,
  codec: HostCodec,
  event: EventOf<'prompt'>,
  remembers: boolean,
): Promise<HookAnswer> {
  // A sub-agent's prompt is its parent's own text.
  const entry = event.text && !event.subagent && (await screener.prompt(placeOf(codec, event), event.text, remembers));
  if (!entry || entry.decision === 'allow') return NO_OBJECTION;
  const answer = answerFor(entry, entry.id);
  return answer.decision === 'deny' ? answer : { ...NO_OBJECTION, notice: answer.message };
}
