import { derivedFrom, hasUnknown, isLiteral, originsOf, Unknown, type Value } from '../../effects/value.ts';
import { argument, type Handler, type LibraryCall } from '../evaluator/language.ts';
import { narrowed, narrowingOf } from '../evaluator/narrow.ts';
import { alternativesOf, elementsOf, is, joinTexts, listOf, mixOf, type Thing, textOf } from '../evaluator/thing.ts';

const MAX_ITEMS = 2_000;

export const same: Handler = ({ args }) => args[0] ?? '';
export const itself: Handler = ({ receiver }) => receiver;
/** A count, a date or a yes or no: it tells nothing of what it was computed from. */
export const fact: Handler = () => Unknown.name;
export const facts: Handler = () => listOf([Unknown.name]);
export const decode: Handler = ({ args }) => Unknown.decoded + mixOf(args);

export const keysOf = (thing: Thing | undefined): Thing =>
  listOf(is(thing, 'fields') ? elementsOf(thing) : [Unknown.output]);

export const entriesOf = (thing: Thing | undefined): Thing =>
  listOf(is(thing, 'fields') ? [...thing.entries].map(listOf) : [listOf([Unknown.output, mixOf([thing ?? ''])])]);

export const joinItems = (items: Thing | undefined, separator: Value): Value =>
  is(items, 'list') ? joinTexts(items.items.map(textOf), separator) : mixOf([items ?? '']);

export const splitWords = (line: Value): Thing =>
  listOf([...line.matchAll(/'([^']*)'|"([^"]*)"|\S+/g)].map((word) => word[1] ?? word[2] ?? word[0]));

/** Fills the fields of a template. The one group of `field` is what `lookUp` is given. */
export function filled(template: Value, field: RegExp, lookUp: (key: string) => Thing): Value {
  const parts = template.split(field).map((part, at) => (at % 2 === 0 ? part : textOf(lookUp(part))));
  return joinTexts(parts);
}

/** Fills `%s` and its kin. */
export function formatted(template: Value, values: readonly Thing[]): Value {
  let next = 0;
  const rest = mixOf(values);
  const result = filled(template, /(%(?:\(\w+\))?[-\d.]*[a-z])/, () => values[next++] ?? rest);
  return next > 0 ? result : mixOf([template, rest]);
}

export const format: Handler = (call) => formatted(argument(call, 0), call.args.slice(1));

export const replaceText: Handler = (call) => {
  const [before, after] = call.args;
  const { receiver } = call;
  if (typeof receiver !== 'string' || typeof before !== 'string' || typeof after !== 'string') return undefined;
  return isLiteral(before) && !hasUnknown(receiver)
    ? joinTexts(receiver.split(before), after)
    : mixOf([receiver, after]);
};

const split: Handler = (call) => {
  const whole = textOf(call.receiver);
  const separator = argument(call, 0);
  // The name before `=` is not the secret.
  if (separator === '=' && originsOf(whole).length > 0) return listOf([Unknown.output, derivedFrom(whole)]);
  if (hasUnknown(whole) && !whole.includes(' ')) return undefined;
  return separator === '' ? splitWords(whole) : listOf(whole.split(separator, MAX_ITEMS));
};

const extend = ({ receiver }: LibraryCall, items: readonly Thing[]) => {
  if (!is(receiver, 'list')) return undefined;
  if (receiver.items.length < MAX_ITEMS) receiver.items.push(...items);
  return '';
};

const eachItem: Handler = ({ script, receiver, args: [callback] }) =>
  callback && listOf([...elementsOf(receiver)].map((item) => script.invoke(callback, [item, Unknown.name])));

const filter: Handler = (call) => {
  const [test] = call.args;
  eachItem(call);
  const narrowing = is(test, 'closure') ? narrowingOf(test.body) : undefined;
  if (!narrowing || !is(call.receiver, 'list')) return call.receiver;
  return listOf(call.receiver.items.flatMap((item) => alternativesOf(narrowed(item, narrowing))));
};

/** Methods of text and lists. */
export const DATA_CALLS: Record<string, Handler> = {
  '.strip .rstrip .lstrip .trim .trimEnd .chomp .to_s .encode .sort .toSorted': itself,
  '.startswith .endswith .startsWith .endsWith .includes .include? .test .count .indexOf .exists .is_file .hexdigest .digest .strftime .now .toISOString':
    fact,
  '.split .partition': split,
  '.keys': ({ receiver }) => keysOf(receiver),
  '.append .push .add': (call) => extend(call, call.args),
  '.extend': (call) => extend(call, elementsOf(call.args[0])),
  '.forEach .map .flatMap': eachItem,
  '.filter': (call) => (is(call.args[0], 'closure') ? filter(call) : undefined),
  '.slice': (call) => {
    const { receiver, args } = call;
    return is(receiver, 'list') && args.length === 1
      ? listOf(receiver.items.slice(Number(argument(call, 0)) || 0))
      : undefined;
  },
};
