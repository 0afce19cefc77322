// The tools of Playwright MCP, and of servers that name theirs alike.
import type { Action } from '../call/call.ts';
import { anyName, snakeCase } from '../call/mcp/tool-use.ts';
import { fromText } from '../effects/value.ts';
import { type Fields, isFields } from '../hosts/payload.ts';
import type { Invocation } from '../programs/program.ts';
import { riskOfElement } from './element-risk.ts';

type Use = readonly [label: string, how: Parameters<typeof riskOfElement>[1]];

const BROWSER_TOOL = /^(?:browser|playwright|puppeteer)_(?:iframe_)?(\w+)$/;
const ONLY_MOVES = anyName('close resize navigate(?:_back|_forward)? hover tabs emulate_media mouse_(?:move_xy|wheel)');
/** A reference into the last snapshot says nothing of its element. */
const REFERENCE = /^(?:f\d+)?e\d+$/;
const DECISIVE_KEY = /Delete|\+Enter/i;
const CLICKS = /\.(?:click|dblclick|tap|submit|requestSubmit)\(/;
const QUOTED = /(["'`])((?:(?!\1).){1,200})\1|\/([\p{L} ]{2,80})\/i?/gu;

const textsOf = (...values: unknown[]) =>
  values.flat().filter((value): value is string => typeof value === 'string' && value.trim() !== '');

/** A selector that ends in a name or a text, as in `#deleteAccount`. That a button submits its form says nothing. */
const wordsOfSelector = (selector: string) =>
  (selector.split(/[\s>]+(?=[#.[]|button\b|a\b)/).at(-1) ?? '')
    .replace(/\[type=["']?submit["']?\]|\b(?:has-)?text\b|getBy\w+|\bname\b/g, ' ')
    .replace(/([a-z])([A-Z])/g, '$1 $2');

function labelsOf({ element, name, target, selector, ref }: Fields): string[] {
  const selectors = textsOf(target, selector, ref).filter((text) => !REFERENCE.test(text));
  return [...textsOf(element, name), ...selectors.map(wordsOfSelector)];
}

/** The elements that a tool works on, or nothing if its arguments do not tell. */
function usesOf(verb: string, input: Fields): Use[] | undefined {
  const as = (how: Use[1], labels = labelsOf(input)) =>
    labels.length > 0 ? labels.map((label): Use => [label, how]) : undefined;
  switch (verb) {
    case 'click':
    case 'check':
    case 'mouse_click_xy':
      return as('click');
    case 'type':
    case 'fill':
      return as(input.submit === true ? 'submit' : 'type');
    case 'select_option':
    case 'select':
      return as('click', textsOf(input.values, input.value));
    case 'drag':
      return as('click', textsOf(input.endElement));
    case 'fill_form':
      return [input.fields]
        .flat()
        .filter(isFields)
        .flatMap((field) => as('type', labelsOf(field)) ?? []);
    case 'press_key':
      return DECISIVE_KEY.test(String(input.key)) ? undefined : [];
    case 'handle_dialog':
      return input.accept === false ? [] : undefined;
    default:
      return ONLY_MOVES.test(verb) ? [] : undefined;
  }
}

/** What a script that clicks has named. */
function usesInCode(input: Fields): Use[] {
  const code = textsOf(input.function, input.code, input.script).join('\n');
  if (!CLICKS.test(code)) return [];
  const quoted = [...code.matchAll(QUOTED)].map((match) => wordsOfSelector(match[2] ?? match[3] ?? ''));
  return [...labelsOf(input), ...quoted].map((label) => [label, 'click']);
}

const verbOf = (tool: string) => BROWSER_TOOL.exec(snakeCase(tool))?.[1];

/** Playwright MCP marks every input as destructive. Where we see what a call works on, that judges it instead. */
export function isSeenThrough(action: Action): boolean {
  if (action.kind !== 'mcp') return false;
  const verb = verbOf(action.tool);
  return verb !== undefined && usesOf(verb, isFields(action.input) ? action.input : {}) !== undefined;
}

export function performBrowsing(run: Invocation, tool: string, input: Fields): void {
  const verb = verbOf(tool);
  if (!verb) return;
  for (const [label, how] of usesOf(verb, input) ?? usesInCode(input)) {
    run.spend(1);
    const risk = riskOfElement(label, how);
    if (risk) run.emit({ kind: 'click', risk, label: fromText(label.trim().slice(0, 200)) });
  }
}
