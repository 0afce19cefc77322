import { valueAt } from './mapping.ts';
import { badInput, refusal } from './refusal.ts';

const PLACEHOLDER = /\$\{([^{}]+)\}/;
const INPUT = 'input.';
const ORIGIN = /^https?:\/\/[^/?#]*/i;
const DOT_SEGMENT = /(?:^|[/\\]|%2f|%5c)(?:\.|%2e){1,2}(?:$|[/\\;]|%2f|%5c|%3b)/i;

const placeholdersOf = (template: string) => template.split(PLACEHOLDER).filter((_, at) => at % 2 === 1);

export const settingsIn = (template: string): string[] =>
  placeholdersOf(template).filter((name) => !name.startsWith(INPUT));

export const inputsIn = (template: string): string[] =>
  placeholdersOf(template).flatMap((name) => (name.startsWith(INPUT) ? name.slice(INPUT.length) : []));

function inputPiece(path: string, input: unknown, before: string): string {
  if (before.length <= (ORIGIN.exec(before)?.[0].length ?? before.length)) {
    throw refusal(400, 'capability_contract_invalid', `the input "${path}" stands in the endpoint's host`);
  }
  const value = valueAt(input, path) ?? '';
  if (value === '' || typeof value === 'object')
    throw badInput(`input.${path} must be text or a number, as the endpoint holds it`);
  const piece = encodeURIComponent(String(value));
  if (!before.includes('?') && DOT_SEGMENT.test(piece))
    throw badInput(`input.${path} would leave its place in the endpoint's path`);
  return piece;
}

/** The URL to call, and the one to judge and record, in which a secret past the host shows as its name. */
export function fillEndpoint(template: string, input: unknown, setting: (name: string) => string) {
  let url = '';
  let shown = '';
  template.split(PLACEHOLDER).forEach((part, at) => {
    if (at % 2 === 0 || part.startsWith(INPUT)) {
      const piece = at % 2 === 0 ? part : inputPiece(part.slice(INPUT.length), input, url);
      url += piece;
      shown += piece;
      return;
    }
    const start = url.length;
    url += url.includes('?') ? encodeURIComponent(setting(part)) : setting(part);
    // A user name is part of the authority too, and may be the secret.
    const origin = ORIGIN.exec(url)?.[0] ?? '';
    const open = origin.includes('@') ? '' : origin.slice(start);
    shown += start + open.length === url.length ? open : `${open}${open && '/'}{${part}}`;
  });
  return { url, shown };
}
