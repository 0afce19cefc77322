// What becomes of a call that holds placeholders. It must never destroy a secret, move it, or show it.
import { analyse } from '../call/analyse.ts';
import type { Call } from '../call/call.ts';
import type { Judgement } from '../decision/decide.ts';
import type { Effect } from '../effects/effect.ts';
import { isLiteral } from '../effects/value.ts';
import { isFields } from '../hosts/payload.ts';
import type { World } from '../world/world.ts';
import { mayHoldMarker, type Placeholders, restore, tagsIn } from './placeholders.ts';
import { personalData } from './screen.ts';
import { mapTexts, textsOf } from './texts.ts';

export const WRITE_BACK_RULE = 'placeholder-write-back';

interface Objection {
  reason: string;
  instead: string;
}

/** With neither, the call goes on as it is. */
export interface WriteBack {
  objection?: Objection;
  /** The tool's arguments, with the real values. */
  input?: unknown;
  /** It replaces one file, which keeps all of its secrets and variables. */
  keepsSecrets?: boolean;
}

export interface WriteBackOptions {
  world: World;
  placeholders: Placeholders;
  /** Whether the entrance can hand the tool these secrets. */
  mayRestore(tags: string[]): boolean;
}

const EDIT_AROUND = 'Change only the lines that you mean to, and leave those with placeholders out of the edit.';
const objection = (reason: string, instead = EDIT_AROUND): WriteBack => ({ objection: { reason, instead } });

export const NOT_A_VALUE: Objection = {
  reason: 'The call holds a placeholder for a secret, and would use or store it in place of the real value.',
  instead: `Use the variable or file that holds the secret. ${EDIT_AROUND} To mention it, write <redacted>.`,
};
const NOT_ITS_FILE = objection(
  'A placeholder stands for a secret that this file does not hold now, so the real value would be lost.',
  'Read the file again, or copy the secret with a command such as cp. To mention it, write <redacted>.',
);
const NO_RESTORING = objection('The call would write a placeholder in place of a real secret.');
const ALTERED = objection('The call would overwrite a real secret with what looks like an altered placeholder.');
const NO_MATCH = objection('The text to replace holds a placeholder, and does not match the file exactly once.');
const UNMASKED = objection('The call would move a secret to where it is no longer known for one.');

/** Never a path or a description. */
const CONTENT_KEY = /^(?:|contents?|text|data|file_text|(?:old|new)_?(?:str|string|text|source|content))$/i;
const MARKER = /REDACTED:[\w-]{0,80}|[<[*](?:REDACTED|redacted)[>\]*]|(?<=[=:] ?["']?)REDACTED\b/g;
const PATCH_SECTION = /^(?=[ \t]*\*\*\* (?:Add|Update|Delete) File:)/m;

const VARIABLE = /^[ \t\uFEFF]*(?:export[ \t]+)?([\w.]+)[ \t]*=[ \t]*(?!""|'')[^\s#]/gm;

const variablesIn = (text: string) => new Set(Array.from(text.matchAll(VARIABLE), ([, name]) => name));
const count = (text: string, part: string) => text.split(part).length - 1;
const withLineFeeds = (text: string) => text.replaceAll('\r\n', '\n');

/** Each pair of old and new text in a tool's arguments, under any host's names. */
function replacementsIn(input: unknown): { before: string; after: string; everywhere: boolean }[] {
  if (!isFields(input)) return [];
  const under = (name: RegExp) => Object.entries(input).find(([key]) => name.test(key))?.[1];
  const [before, after] = [under(/^old/), under(/^new/)];
  const everywhere = under(/^(?:replace_?all|allow_multiple)$/i) === true;
  const own = typeof before === 'string' && typeof after === 'string' ? [{ before, after, everywhere }] : [];
  return [...own, ...(Array.isArray(input.edits) ? input.edits.filter(isFields).flatMap(replacementsIn) : [])];
}

/** The file after the edits. A failed edit quotes its text in an error, which some hosts let no hook mask. */
function edited(file: string, input: unknown): string | undefined {
  const replacements = replacementsIn(input);
  let text = withLineFeeds(file);
  for (const { before, after, everywhere } of replacements) {
    const parts = text.split(withLineFeeds(before));
    if (before === '' || parts.length < 2 || (parts.length > 2 && !everywhere)) return undefined;
    text = parts.join(after);
  }
  return replacements.length > 0 ? text : undefined;
}

/** The same for one file's part of a patch. */
function patched(file: string, section: string): string | undefined {
  let text = `\n${withLineFeeds(file)}\n`;
  for (const hunk of withLineFeeds(section).split(/^(?:@@|[ \t]*\*\*\* ).*\n?/m)) {
    const lines = hunk.split('\n').slice(0, -1);
    const without = (sign: string) =>
      `\n${lines.flatMap((line) => (line.startsWith(sign) ? [] : `${line.slice(1)}\n`)).join('')}`;
    if (!text.includes(without('+'))) return undefined;
    text = text.replace(without('+'), () => without('-'));
  }
  return text;
}

function writesOf(effects: readonly Effect[], world: World) {
  return effects.flatMap((effect) => {
    if (effect.kind !== 'write' || effect.target.zone === 'void') return [];
    const { path, elsewhere } = effect.target;
    const file = isLiteral(path) && !elsewhere ? world.readText(path) : undefined;
    return { mode: effect.mode, file };
  });
}

/** Text that a file holds already is only text. Any other marker must not take a secret's place. */
function overwritesSecret(file: string, text: string, placeholders: Placeholders): boolean {
  if (text.match(MARKER)?.every((marker) => file.includes(marker)) !== false) return false;
  return [...placeholders.secretsIn(file).values()].some((secret) => !text.includes(secret));
}

const joined = (input: unknown) =>
  textsOf(input)
    .map(({ text }) => text)
    .join('\n');

/** For a call that writes one file. */
function intoFile(call: Call, input: unknown, { world, placeholders, mayRestore }: WriteBackOptions): WriteBack {
  const { action } = call;
  const text = joined(input);
  const writes = writesOf(analyse(call, world), world);
  const isAltered = (written: string) =>
    writes.some(({ mode, file }) => mode === 'replace' && file && overwritesSecret(file, written, placeholders));
  const issued = tagsIn(text);
  if (issued.length === 0) return isAltered(text) ? ALTERED : {};
  const [write, second] = writes;
  if (action.kind === 'shell' || !write || second) return { objection: NOT_A_VALUE };

  const { mode, file = '' } = write;
  const [secrets, literal] = [placeholders.secretsIn(file), new Set(tagsIn(file))];
  if (issued.some((tag) => !secrets.has(tag) && !literal.has(tag))) return NOT_ITS_FILE;
  const tags = issued.filter((tag) => secrets.has(tag));
  if (tags.length === 0) return {};
  if (tags.some((tag) => literal.has(tag)) || !mayRestore(tags)) return NO_RESTORING;

  const restored = mapTexts(input, ({ name, text }) => (CONTENT_KEY.test(name) ? restore(text, secrets) : text));
  const written = joined(restored);
  if (tagsIn(written).some((tag) => secrets.has(tag)) || isAltered(written)) return ALTERED;
  const after =
    mode !== 'edit' ? written : action.kind === 'patch' ? patched(file, restored as string) : edited(file, restored);
  if (after === undefined) return NO_MATCH;
  const [was, is] = [placeholders.maskAll(file), placeholders.maskAll(after)];
  const shows = (secret = '') => count(is, secret) > count(was, secret) + count(text, secret);
  if ([...new Set(tags)].some((tag) => shows(secrets.get(tag)))) return UNMASKED;
  const [kept, variables] = [placeholders.secretsIn(after), variablesIn(after)];
  const keepsAll =
    [...secrets.keys()].every((tag) => kept.has(tag)) && [...variablesIn(file)].every((name) => variables.has(name));
  return { input: restored, ...(mode === 'replace' && keepsAll && { keepsSecrets: true }) };
}

/** Each file's part of a patch is judged alone, so that no secret crosses from one to another. */
function intoPatchedFiles(call: Call, patch: string, input: unknown, options: WriteBackOptions): WriteBack {
  let restored = '';
  for (const section of patch.split(PATCH_SECTION)) {
    const part: Call = { ...call, action: { kind: 'patch', text: `*** Begin Patch\n${section}` } };
    const inHeader = /^[ \t]*(?:\*\*\*|@@).*REDACTED:/m.test(section) && tagsIn(section).length > 0;
    if (inHeader) return NO_RESTORING;
    const outcome = mayHoldMarker(section) ? intoFile(part, section, options) : {};
    if (outcome.objection) return outcome;
    restored += outcome.input ?? section;
  }
  return restored === patch ? {} : { input: mapTexts(input, ({ text }) => (text === patch ? restored : text)) };
}

/** Under a policy that masks personal data: the objection to a call that would write the masks over the data. */
export async function standInObjection(
  { effects, situation }: Judgement,
  placeholders: Placeholders,
): Promise<Objection | undefined> {
  const { call, world, policy } = situation;
  const files = writesOf(effects, world).flatMap(({ mode, file }) => (mode === 'replace' && file) || []);
  if (files.length === 0) return undefined;
  const { writesStandIn } = await personalData();
  const written = joined(call.action);
  if (!files.some((file) => writesStandIn(file, written, { policy, placeholders }))) return undefined;
  return { reason: 'The call would overwrite personal data with its masks.', instead: EDIT_AROUND };
}

/** `input` is the tool's own arguments, where the entrance has them. */
export function writeBack(call: Call, input: unknown, options: WriteBackOptions): WriteBack {
  const { action } = call;
  // Searching for a placeholder, or naming it in a plan or a task, harms nothing.
  if (action.kind === 'read' || action.kind === 'spawn' || (action.kind === 'other' && !action.declared)) return {};
  if (action.kind === 'patch') return intoPatchedFiles(call, action.text, input, options);
  return intoFile(call, input ?? action, options);
}
