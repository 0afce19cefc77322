import type { Policy } from '../decision/policy.ts';
import { type Fields, isFields, optionalText, parsePayload } from '../hosts/payload.ts';
import { addUsage, dayOf, type Spending, usageOf } from './budget.ts';
import { type Account, pushBounded, type SessionState } from './state.ts';

/** One response of a model. A transcript repeats it, each time under the same `key`. */
interface Response extends Spending {
  key: string;
}

const WORTH_PARSING = /"(?:usage|tokens|token_count|turn_context)"/;

const fieldsOf = (value: unknown): Fields => (isFields(value) ? value : {});
const count = (value: unknown) => (typeof value === 'number' && value > 0 && Number.isFinite(value) ? value : 0);

function ofClaudeCode({ message }: Fields): Response | undefined {
  const { id, model, usage } = fieldsOf(message);
  if (!isFields(usage) || model === '<synthetic>') return undefined;
  return {
    key: String(id),
    model: optionalText(model),
    input: count(usage.input_tokens),
    output: count(usage.output_tokens),
    cacheRead: count(usage.cache_read_input_tokens),
    cacheWrite: count(usage.cache_creation_input_tokens),
  };
}

/** Two kinds of record tell of one response. The running total is what they share. */
function ofCodex(record: Fields): Response | undefined {
  const payload = fieldsOf(record.payload);
  const info = fieldsOf(payload.info);
  const usage = record.type === 'token_usage_record' ? payload.usage : info.last_token_usage;
  if (!isFields(usage)) return undefined;
  const total = fieldsOf(payload.thread_token_usage ?? info.total_token_usage);
  const cacheRead = count(usage.cached_input_tokens);
  const input = count(count(usage.input_tokens) - cacheRead);
  return { key: String(total.total_tokens), input, cacheRead, output: count(usage.output_tokens) };
}

function ofGemini({ id, model, tokens }: Fields): Response | undefined {
  if (!isFields(tokens)) return undefined;
  const [prompt, cacheRead] = [count(tokens.input), count(tokens.cached)];
  const output = Math.max(count(tokens.output) + count(tokens.thoughts), count(tokens.total) - prompt);
  return { key: String(id), model: optionalText(model), input: count(prompt - cacheRead), cacheRead, output };
}

/**
 * The response in one line of a transcript of Claude Code, Codex or Gemini CLI. Codex names the model in a line
 * of its own, which `reading` remembers.
 */
function spendingIn(line: string, reading: { model?: string }): (Response & { at: number }) | undefined {
  if (!WORTH_PARSING.test(line)) return undefined;
  try {
    const record = parsePayload(line.trim());
    if (record.type === 'turn_context') reading.model = optionalText(fieldsOf(record.payload).model)?.slice(0, 128);
    const response = ofClaudeCode(record) ?? ofCodex(record) ?? ofGemini(record);
    const at = Date.parse(optionalText(record.timestamp) ?? '');
    return response && { ...response, key: response.key.slice(0, 64), model: response.model ?? reading.model, at };
  } catch {
    // A damaged line must not stop the count of the others.
    return undefined;
  }
}

type Reading = SessionState['transcripts'][number];

const MAX_TRANSCRIPTS = 64;
const MAX_COUNTED = 16;

/** The transcript that was read longest ago makes room, so the main one stays. */
export function readingOf(state: SessionState, path: string): Reading {
  const reading = state.transcripts.find((known) => known.path === path) ?? { path, offset: 0, counted: [] };
  state.transcripts = state.transcripts.filter((known) => known !== reading);
  pushBounded(state.transcripts, reading, MAX_TRANSCRIPTS);
  return reading;
}

/** Adds a line's response to the session, and to the day if it is of that day. A repeat adds only what has grown. */
export function countResponse(
  line: string,
  reading: Reading,
  session: Account,
  day: { id: string; account: Account },
  policy: Policy,
): void {
  const response = spendingIn(line, reading);
  if (!response) return;
  const usage = usageOf(response, policy);
  const earlier = reading.counted.find(([key]) => key === response.key);
  const isOfDay = Number.isNaN(response.at) || dayOf(response.at) === day.id;
  for (const { used } of isOfDay ? [session, day.account] : [session]) {
    addUsage(used, usage);
    if (earlier) addUsage(used, earlier[1], -1);
  }
  if (earlier) earlier[1] = usage;
  else pushBounded(reading.counted, [response.key, usage], MAX_COUNTED);
}
