import type { Locked } from '../dependency.ts';
import { linesOf, textOf, unquoted } from '../documents.ts';
import { packageTables } from './python.ts';

const CRATES_IO =
  /^(?:registry\+https:\/\/github\.com\/rust-lang\/crates\.io-index|sparse\+https:\/\/index\.crates\.io)\/?$/;

export const readCargoLock = (text: string): Locked[] =>
  packageTables(text, (written) => {
    const source = textOf(written);
    if (!source) return 'local';
    return CRATES_IO.test(source) ? 'public' : source.startsWith('git+') ? 'elsewhere' : 'private';
  });

/** What `go.mod` requires, after its replacements. */
export function readGoMod(text: string): Locked[] {
  const required: Locked[] = [];
  const replacements = new Map<string, string[]>();
  let block: string | undefined;
  for (const [index, line] of linesOf(text).entries()) {
    const tokens = (line.replace(/\/\/.*/, '').match(/[()]|[^\s()]+/g) ?? []).map(unquoted);
    const [verb, ...words] = block ? [block, ...tokens] : tokens;
    const [name, version] = words;
    if (name === '(' || name === ')') block = words.at(-1) === '(' ? verb : undefined;
    else if (verb === 'require' && name) {
      if (!version) throw new Error(`line ${index + 1} names no version`);
      required.push({ name, version, line: index + 1, origin: 'configured' });
    } else if (verb === 'replace' && words.includes('=>')) {
      const arrow = words.indexOf('=>');
      replacements.set(words.slice(0, arrow).join(' '), words.slice(arrow + 1));
    }
  }
  return required.map((one) => {
    const [name, version] = replacements.get(`${one.name} ${one.version}`) ?? replacements.get(one.name) ?? [];
    if (!name) return one;
    return version ? { ...one, name, version } : { ...one, origin: 'local' };
  });
}
