import type { Call } from '../call/call.ts';
import type { ActiveRule } from '../decision/policy.ts';
import { builtInRuling } from '../decision/ruling.ts';
import type { Effect } from '../effects/effect.ts';
import { findData } from '../privacy/find-data.ts';
import { isTainting } from '../privacy/tainting.ts';
import { PROVIDER_FORMATS } from '../redaction/provider-formats.ts';
import { markerFor, redact } from '../redaction/redact.ts';
import { alert } from './alerts.ts';
import { configuredHosts, hostOf } from './domains.ts';
import type { SessionState, Taint } from './state.ts';

const DESCRIPTIONS: Record<Taint, string> = {
  secret: 'a secret',
  personal: 'personal data',
  external: 'external content',
};

/** A query with a value this long carries data, where a shorter one only picks a page. */
const DATA_IN_QUERY = /\?.*=[^&#]{40}/;
const GIT_ADDRESS = /^(?:(?:https?|ssh|git):\/\/|[\w.-]+@[\w.-]+:)/;
/** Their requests go to the forge that the project's remote names. */
const FORGE_CLIENTS = new Set(['gh', 'glab']);

const KEY_MARKERS = PROVIDER_FORMATS.map(({ id }) => markerFor(id));

/** What a call brings into the agent's view, as far as its effects tell. */
export function taintsOf({ action }: Call, effects: readonly Effect[]): Taint[] {
  const taints = new Set<Taint>(action.kind === 'mcp' ? ['external'] : []);
  for (const effect of effects) {
    if (effect.kind === 'fetch' && hostOf(effect.url)) taints.add('external');
    const readsKey = effect.kind === 'read' && effect.target.role === 'credentials';
    const prints =
      effect.kind === 'expose' && !effect.target && effect.origins.some((name) => name.startsWith('secret'));
    if (readsKey || prints) taints.add('secret');
  }
  return [...taints];
}

/** Only a provider's own key format counts: source code is full of things that merely look like passwords. */
export function taintsIn(text: string): Taint[] {
  const redacted = redact(text);
  const hasKey = redacted !== text && KEY_MARKERS.some((marker) => redacted.includes(marker));
  const isPersonal = isTainting(text, findData(text));
  return [...(hasKey ? ['secret' as const] : []), ...(isPersonal ? ['personal' as const] : [])];
}

const gitArguments = (effects: readonly Effect[], verb: string) =>
  effects.flatMap((effect) =>
    effect.kind === 'run' && effect.program === 'git' && effect.args.includes(verb) ? [effect.args] : [],
  );

export function remotesSetBy(effects: readonly Effect[]): SessionState['ownRemotes'] {
  return gitArguments(effects, 'remote').flatMap((args) => {
    const at = args.findIndex((word) => GIT_ADDRESS.test(word));
    const [name, host] = [args[at - 1], hostOf(args[at] ?? '')];
    return name && host ? [{ name: name.slice(0, 256), host }] : [];
  });
}

/** The outside hosts to which a call sends data. */
export function destinationsOf(state: SessionState, effects: readonly Effect[]): string[] {
  const hosts: (string | undefined)[] = [];
  let program = '';
  for (const effect of effects) {
    if (effect.kind === 'run') program = effect.program;
    if (effect.kind === 'send' && !FORGE_CLIENTS.has(program)) hosts.push(hostOf(effect.url));
    if (effect.kind === 'fetch' && DATA_IN_QUERY.test(effect.url)) hosts.push(hostOf(effect.url));
  }
  for (const args of gitArguments(effects, 'push')) {
    const own = [...state.ownRemotes, ...remotesSetBy(effects)].filter(({ name }) => args.includes(name));
    hosts.push(...args.filter((word) => GIT_ADDRESS.test(word)).map(hostOf), ...own.map(({ host }) => host));
  }
  return [...new Set(hosts.flatMap((host) => host ?? []))];
}

/** Under a preset stricter than the default, personal data and external content count as a secret does. */
export function taintAlert(state: SessionState, effects: readonly Effect[]): ActiveRule | undefined {
  if (state.taints.length === 0) return undefined;
  const unseen = destinationsOf(state, effects).filter((host) => !state.sentTo.includes(host));
  if (unseen.length === 0) return undefined;
  const [taints, own] = [[...state.taints], state.ownRemotes.map(({ host }) => host)];
  const rule = alert('tainted-send', '');
  return {
    ...rule,
    match(_, { world, controls, policy }) {
      const isStrict = [controls, controls.team ?? {}, ...policy].some(
        ({ preset }) => preset && preset !== 'seatbelt' && preset !== 'yolo',
      );
      const counted = taints.filter((taint) => taint === 'secret' || isStrict);
      if (counted.length === 0) return undefined;
      // What the user has approved at a laptop is nothing to a rule that its team keeps.
      const approved = builtInRuling(rule, policy).layer === 'team' ? controls.team : controls;
      const known = [...(approved?.domains ?? []), ...configuredHosts(world).filter((host) => !own.includes(host))];
      const fresh = unseen.filter((host) => !known.includes(host));
      const read = counted.map((taint) => DESCRIPTIONS[taint]).join(' and ');
      return fresh.length > 0 && `${fresh.slice(0, 5).join(', ')}, after reading ${read}`;
    },
  };
}
