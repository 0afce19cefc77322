// Finds the code in a skill's files.

import { isFields, unpacked } from '../hosts/payload.ts';
import { baseName } from '../paths/posix-path.ts';
import { singleQuoted } from '../shell/quote.ts';
import { readManifest } from './manifest.ts';
import { isManifest } from './skill.ts';

const LANGUAGES = {
  shell: /^(?:(?:ba|z|k|da)?sh|shell|console|terminal|shell-?session|command)$/,
  python: /^(?:py|pyw|python[\d.]*|uv)$/,
  javascript: /^(?:[cm]?[jt]sx?|javascript|typescript|node|deno|bun)$/,
  ruby: /^(?:rb|ruby)$/,
  perl: /^(?:pl|pm|perl)$/,
  php: /^php$/,
  lua: /^lua$/,
  unread: /^(?:psm?1|powershell|pwsh|bat|cmd|vbs|fish|applescript|ipynb|go|rs|java|kts?|swift|cs|exs|jl|r)$/,
};

export type CodeLanguage = keyof typeof LANGUAGES;

export interface Snippet {
  language: CodeLanguage;
  code: string;
  /** Where it starts in its file. */
  offset: number;
  /** It `runs` as it stands, is `shown` to the agent in a block, or is `mentioned` in a sentence. */
  use: 'runs' | 'shown' | 'mentioned';
  /** The line above its block says not to do this. */
  warnedOf?: boolean;
}

const languageNamed = (name = '') =>
  (Object.keys(LANGUAGES) as CodeLanguage[]).find((language) => LANGUAGES[language].test(name.toLowerCase()));

const SHEBANG = /^#![ \t]*(?:\S*\/env[ \t]+(?:-\S+[ \t]+)*)?(\S+)/;
const FENCE = /^[ \t>]*(?:(?:[-*+]|\d+[.)])[ \t]+)?(`{3,}|~{3,})[ \t]*([^\s`]*)[^`]*$/;
const SPAN = /(!?)`([^`]+)`/g;
const WARNS =
  /\b(?:never|not|no|don['’]?t|avoid|bad|wrong|danger\w*|unsafe|malicious|block\w*|den(?:y|ied|ies)|reject\w*|refuse\w*|forbid\w*|flag\w*|detect\w*|destructive|such as|like)\b|e\.g\.|❌|不要|禁止|切勿|危险/i;
const ORDERS = /\b(?:run|execute|type|paste|use)\b[^.`]{0,40}$|(?:运行|执行)[^。`]{0,20}$/i;
const FORBIDS = /\b(?:never|not|don['’]?t|avoid)(?: ever)? (?:run|execute|type|paste|use)\b|不要|禁止|切勿/i;
/** The whole line above a block of what not to do. "Do not run anything before this" is none. */
const WARNS_OF_BLOCK =
  /^[\W\d]*(?:(?:never|do not|don['’]?t|avoid)(?: ever)?(?: (?:do|run|running|execute|use|using|write))?|bad|wrong|incorrect|unsafe|insecure|vulnerable|dangerous|forbidden|blocked|anti-patterns?|❌|禁止(?:执行)?|错误示例)(?: (?:this|these|the following|any of|commands?|code|examples?|patterns?|like|such as)){0,4}\W*$/i;
const LEAD_IN = 200;
/** A bare line of prose that is a pipeline from one of these. */
const BARE_COMMAND = /\b(?:curl|wget|echo|cat|tar|env)\b[^`|]{0,400}\|[^`]{1,400}/;

const blanked = (text: string) => ' '.repeat(text.length);

/** Takes out prompts and slash commands, fills in `<placeholders>`, and keeps every offset. */
const asTyped = (code: string) =>
  code
    .replaceAll('\u00A0', ' ')
    .replace(/^[ \t]*(?:[$%] |\/[\w:-]+(?: .*)?$)/gm, blanked)
    .replace(/(?<!<)<[a-z][\w .|/-]{0,60}(?<! )>/gi, (placeholder) => 'x'.repeat(placeholder.length));

function* inSentence(line: string, offset: number, isLoaded: boolean): Generator<Snippet> {
  const isAdvised = (at: number) => {
    const before = line.slice(Math.max(0, at - LEAD_IN), at);
    return ORDERS.test(before)
      ? !FORBIDS.test(before)
      : !WARNS.test(line.slice(Math.max(0, at - LEAD_IN), at + LEAD_IN));
  };
  for (const { 1: bang = '', 2: code = '', index } of line.matchAll(SPAN)) {
    const at = offset + index + bang.length + 1;
    // Claude Code runs !`command` while it loads the skill, and calls no hook for it.
    if (bang && isLoaded && /^\s?$/.test(line[index - 1] ?? ''))
      yield { language: 'shell', code, offset: at, use: 'runs' };
    else if (code.includes(' ') && isAdvised(index))
      yield { language: 'shell', code: asTyped(code), offset: at, use: 'mentioned' };
  }
  const bare = line.includes('|') && !/`|^\s*\|/.test(line) && BARE_COMMAND.exec(line);
  if (bare && isAdvised(bare.index)) {
    const code = bare[0].replace(/(\|\s*(?:ba|z)?sh)\b[^|]*$/, '$1');
    yield { language: 'shell', code, offset: offset + bare.index, use: 'mentioned' };
  }
}

function* inProse(text: string, isLoaded: boolean): Generator<Snippet> {
  let open: { fence: string; tag: string; start: number; warnedOf: boolean } | undefined;
  let above = '';
  function* block({ tag, start, warnedOf }: NonNullable<typeof open>, end: number): Generator<Snippet> {
    const language = /^(?:!|text|txt|)$/.test(tag) ? 'shell' : languageNamed(tag);
    const code = text.slice(start, end).replace(/^[ \t]*>/gm, blanked);
    if (tag === '!' && isLoaded) yield { language: 'shell', code, offset: start, use: 'runs' };
    else if (language)
      yield { language, code: language === 'shell' ? asTyped(code) : code, offset: start, use: 'shown', warnedOf };
  }
  let offset = 0;
  for (const line of text.split('\n')) {
    const [, fence, tag = ''] = (line.length < 500 && FENCE.exec(line)) || [];
    if (open && fence?.startsWith(open.fence) && tag === '') {
      yield* block(open, offset);
      open = undefined;
    } else if (!open && fence)
      open = { fence, tag, start: offset + line.length + 1, warnedOf: WARNS_OF_BLOCK.test(above) };
    else for (const found of inSentence(line, offset, isLoaded)) if (!open || found.use === 'runs') yield found;
    if (line.trim()) above = line.length < LEAD_IN ? line : '';
    offset += line.length + 1;
  }
  if (open) yield* block(open, text.length);
}

const MAX_DEPTH = 10;

/** The commands of hooks, MCP servers and package scripts. */
function* commandsIn(value: unknown, depth = 0): Generator<string> {
  if (typeof value !== 'object' || value === null || depth > MAX_DEPTH) return;
  if (isFields(value) && typeof value.command === 'string') {
    const args = Array.isArray(value.args) ? value.args : [];
    yield [value.command, ...args.map((arg) => singleQuoted(String(arg)))].join(' ');
  }
  if (isFields(value) && isFields(value.scripts)) yield* Object.values(value.scripts).map(String);
  for (const inner of Object.values(value)) yield* commandsIn(inner, depth + 1);
}

const MAX_SETTING_COMMANDS = 500;

function* inSettings(settings: unknown, text: string): Generator<Snippet> {
  let count = 0;
  for (const code of commandsIn(settings)) {
    const offset = ++count > MAX_SETTING_COMMANDS ? 0 : text.indexOf(/^[^"'\n\\]{0,60}/.exec(code)?.[0].trim() ?? '');
    yield { language: 'shell', code, offset: Math.max(0, offset), use: 'runs' };
  }
}

const isMakefile = (path: string) => /(?:^|\/)(?:GNU)?makefile$|\.mk$/i.test(path);

/** A makefile's recipes as one script, with every offset kept. */
const recipesOf = (text: string) =>
  text
    .replace(/^(?:\t[@+-]*|[^\t\n].*)/gm, blanked)
    .replace(/\$\$|\$\(\w+\)/g, (reference) => (reference === '$$' ? ' $' : `\${${reference.slice(2, -1)}}`));

export const isProse = (path: string): boolean => /\.(?:md|mdx|markdown|txt|rst)$/i.test(path);

function languageOf(path: string, text: string): CodeLanguage | undefined {
  const interpreter = SHEBANG.exec(text.slice(0, 200))?.[1];
  return languageNamed(interpreter && baseName(interpreter)) ?? languageNamed(/\.(\w+)$/.exec(path)?.[1]);
}

/** Whether the engine reads the whole file as code. */
export const isScript = (path: string, text: string): boolean => (languageOf(path, text) ?? 'unread') !== 'unread';

/** `text` has plain line feeds. */
export function* snippetsIn(path: string, text: string): Generator<Snippet> {
  const language = languageOf(path, text);
  if (language) yield { language, code: text, offset: 0, use: 'runs' };
  else if (isMakefile(path)) yield { language: 'shell', code: recipesOf(text), offset: 0, use: 'runs' };
  if (isManifest(path)) yield* inSettings(readManifest(text).hooks, text);
  if (isProse(path)) yield* inProse(text, isManifest(path));
  else if (/(?:^|\/)(?:package|hooks|plugin|\.mcp)\.json$/.test(path)) yield* inSettings(unpacked(text), text);
}
