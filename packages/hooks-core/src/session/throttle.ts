import type { Call } from '../call/call.ts';
import type { ActiveRule, Policy } from '../decision/policy.ts';
import type { Effect } from '../effects/effect.ts';
import { alert } from './alerts.ts';
import { hostOf } from './domains.ts';
import { limitUnder } from './limits.ts';
import type { ToolResult } from './result.ts';
import { pushBounded, type SessionState } from './state.ts';

const MINUTE = 60_000;
const FIRST_COOL_DOWN_SECONDS = 10;
const MAX_COOL_DOWN_SECONDS = 300;
const MAX_COOL_DOWNS = 32;
/** A longer text that did not fail is a page about rate limits. */
const MAX_REFUSAL_SIZE = 1500;

const THROTTLED =
  /\b(?:HTTP(?:\/[\d.]+)?|status(?: code)?|error|code)"?:? ?E?429\b|too many requests|rate.?limit(?:_error|ed\b| (?:exceeded|reached))|secondary rate limit|ThrottlingException|RESOURCE_EXHAUSTED/i;
/** A status line, a text that opens with the refusal, or a line that reports an error. Prose and code are none of these. */
const REFUSAL_LINE = new RegExp(
  [
    String.raw`^\W*(?:HTTP\S* |status\W+|code\W+)?429\b\W*(?:too many requests\W*)?$`,
    String.raw`(?<![^])\s*(?:too many requests|(?:API )?rate.?limit(?:ed| exceeded| reached)).*`,
    String.raw`^\s*(?:(?:gh|curl|GraphQL|HTTP 4\d\d):|(?:an |api |mcp )?error\b|request failed).*`,
    '<(?:title|h1)>[^<]*',
    '"(?:error|message|detail|code|status)" ?:.*',
  ].join('|'),
  'gim',
);
const RETRY_AFTER = /(?:retry.after|try again in)\W{0,3}(\d+)(?![\d.]* ?ms)/i;
const API_CLIENTS = new Set(['gh', 'glab', 'aws', 'gcloud', 'az']);

/** The outside hosts, MCP servers and API clients that a call uses. */
export function servicesOf({ action, tool }: Call, effects: readonly Effect[]): string[] {
  const services = new Set<string | undefined>();
  for (const effect of effects) {
    if (effect.kind === 'fetch' || effect.kind === 'send') services.add(hostOf(effect.url));
    else if (effect.kind === 'run' && API_CLIENTS.has(effect.program)) services.add(effect.program);
  }
  if (action.kind === 'mcp') services.add(action.server);
  // A tool that declares its effects is known by them. Any other may be a client of some service.
  if (action.kind === 'other' && !action.declared && !/glob|list|todo|output/i.test(tool)) services.add(tool);
  return [...services].flatMap((service) => service?.slice(0, 256) || []).slice(0, 4);
}

/** A refusal can arrive as a success, as curl and a pipeline report one. Then it has to look like one. */
function showsThrottling({ excerpt = '', failed, size }: ToolResult): boolean {
  if (!(failed || size < MAX_REFUSAL_SIZE) || !THROTTLED.test(excerpt)) return false;
  return failed || (excerpt.match(REFUSAL_LINE) ?? []).some((line) => THROTTLED.test(line));
}

/** Each refusal in a row doubles the wait, unless the service names a longer one. */
export function noteThrottling(state: SessionState, services: readonly string[], result: ToolResult, now: number) {
  const { excerpt = '' } = result;
  if (services.length === 0) return;
  const isThrottled = showsThrottling(result);
  for (const service of services) {
    const last = state.coolDowns.find((coolDown) => coolDown.service === service);
    // A call that was under way when the cool-down began says nothing new.
    if (last && last.until > now) continue;
    state.coolDowns = state.coolDowns.filter((coolDown) => coolDown !== last);
    if (!isThrottled) continue;
    const strikes = (last?.strikes ?? 0) + 1;
    const seconds = Math.max(FIRST_COOL_DOWN_SECONDS * 2 ** (strikes - 1), Number(RETRY_AFTER.exec(excerpt)?.[1] ?? 0));
    const until = now + Math.min(seconds, MAX_COOL_DOWN_SECONDS) * 1000;
    pushBounded(state.coolDowns, { service, until, strikes }, MAX_COOL_DOWNS);
  }
}

const SECONDS_IN: Record<string, number> = { m: 60, h: 3600 };

function secondsSlept(effects: readonly Effect[]): number {
  const lengths = effects.flatMap((effect) => (effect.kind === 'run' && effect.program === 'sleep' ? effect.args : []));
  return lengths.reduce((sum, text) => sum + (Number.parseFloat(text) || 0) * (SECONDS_IN[text.slice(-1)] ?? 1), 0);
}

export function coolDownAlert(state: SessionState, call: Call, effects: readonly Effect[], now: number) {
  if (!state.coolDowns.some(({ until }) => until > now)) return undefined;
  const [services, startsAt] = [servicesOf(call, effects), now + secondsSlept(effects) * 1000];
  const found = state.coolDowns.find(({ service, until }) => until > startsAt && services.includes(service));
  return found && alert('cool-down', `${found.service}, for ${Math.ceil((found.until - now) / 1000)} more seconds`);
}

function rateAt({ minute, calls, before }: SessionState['rate'], now: number): SessionState['rate'] {
  const present = Math.floor(now / MINUTE);
  return present === minute
    ? { minute, calls, before }
    : { minute: present, calls: 0, before: present === minute + 1 ? calls : 0 };
}

export function countCall(state: SessionState, now: number): void {
  state.rate = rateAt(state.rate, now);
  state.rate.calls++;
}

function recentCalls(state: SessionState, now: number): number {
  const { calls, before } = rateAt(state.rate, now);
  return calls + before * (1 - (now % MINUTE) / MINUTE);
}

/** A session's calls in the last minute, if the policy limits them. */
export function callRateOf(state: SessionState, policy: Policy, now: number) {
  const limit = limitUnder(policy, ({ rate }) => rate?.callsPerMinute);
  return Number.isFinite(limit) ? { used: Math.floor(recentCalls(state, now)), limit } : undefined;
}

export function rateAlert(state: SessionState, limit: number, now: number): ActiveRule | undefined {
  return recentCalls(state, now) >= limit ? alert('call-rate', `${limit} a minute`) : undefined;
}
