import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type PrivacyLayer, screenText } from '@checkrein/hooks-core/privacy';
import { type Benchmark, duration, type Row, race } from './benchmark.ts';

const MB = 1_000_000;
const PACKAGES = join(import.meta.dirname, '../../node_modules/.pnpm');
const OWN_RULES = {
  privacy: { mode: 'redact', keywords: { s2: Array.from({ length: 200 }, (_, at) => `project${at}x`) } },
  riskRules: { custom: [{ id: 'patient', pattern: String.raw`\bPAT-\d{6}\b` }] },
} satisfies PrivacyLayer['privacy'];
const HOSTILE = ['1', '1 ', 'a@', 'a.', '+1-', 'passport ', 'DE89 ', '1 Aa ', '市区路1', '\\u0031'];

/** The start of every third source or documentation file of the installed packages. */
function installedText(length: number): string {
  const files = readdirSync(PACKAGES, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && /\.(?:md|[cm]?js|ts|json|ya?ml)$/.test(entry.name))
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
  let text = '';
  for (let at = 0; at < files.length && text.length < length; at += 3)
    text += `${readFileSync(files[at] ?? '', 'utf8').slice(0, 50_000)}\n`;
  return text;
}

function measure(input: string, texts: readonly string[], privacy?: PrivacyLayer['privacy']): Row {
  const policy = [{ trusted: true, privacy }];
  const screen = (text: string) => screenText({ text, direction: 'inbound', policy, secrets: [] });
  const timed = texts.map((text) => ({ text, ms: race(text.length < 1000 ? 1000 : 3, { ms: () => screen(text) }).ms }));
  const { text = '', ms = 0 } = timed.sort((a, b) => b.ms - a.ms)[0] ?? {};
  const hits = screen(text).findings.map(({ rule, count }) => `${count} ${rule}`);
  return {
    Input: input,
    Time: duration(ms),
    'MB a second': (text.length / ms / 1000).toFixed(0),
    Hits: hits.join(', '),
  };
}

export default {
  title: 'Personal data and risk rules, in process and without secrets',
  async run() {
    const source = installedText(20 * MB);
    const hostile = (size: number) => HOSTILE.map((piece) => piece.repeat(size / piece.length));
    return [
      measure('A short message', ['Please call Ann on 13812345678 about order #A1234567.']),
      measure('1 MB of installed packages', [source.slice(0, MB)]),
      measure(`${(source.length / MB).toFixed(0)} MB of them`, [source]),
      measure('1 MB, with 200 keywords and a pattern', [source.slice(0, MB)], OWN_RULES),
      measure('1 MB of the slowest hostile input', hostile(MB)),
      measure('4 MB of it', hostile(4 * MB)),
    ];
  },
} satisfies Benchmark;
