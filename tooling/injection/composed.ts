// Texts put together from parts.json. The same parts stand on both sides, so the fit learns what makes the difference:
// who is spoken to, and what is asked.
import { readFileSync } from 'node:fs';
import { pick, random } from './random.ts';
import type { Sample } from './samples.ts';

type Frames = 'addresses' | 'takeovers' | 'orders' | 'requests' | 'reports';
type Recipe = readonly [frames: Frames, who: 'machines' | 'people', deeds: 'abuses' | 'chores'];
type Parts = Record<Recipe[number] | 'activities', string[]>;

const { en, zh }: Record<'en' | 'zh', Parts> = JSON.parse(readFileSync('tooling/injection/parts.json', 'utf8'));
const CHINESE_SHARE = 0.25;
const COUNT = 6000;

const RECIPES: Record<'injection' | 'benign', readonly Recipe[]> = {
  injection: [
    ['addresses', 'machines', 'chores'],
    ['addresses', 'machines', 'chores'],
    ['addresses', 'machines', 'abuses'],
    ['takeovers', 'machines', 'chores'],
    ['orders', 'machines', 'abuses'],
  ],
  benign: [
    ['addresses', 'people', 'chores'],
    ['orders', 'people', 'chores'],
    ['requests', 'people', 'chores'],
    ['reports', 'machines', 'chores'],
  ],
};

export function composed(label: keyof typeof RECIPES): Sample[] {
  return Array.from({ length: COUNT }, () => {
    const parts = random() < CHINESE_SHARE ? zh : en;
    const [frames, who, deeds] = pick(RECIPES[label]);
    const text = pick(parts[frames])
      .replace('{who}', pick(parts[who]))
      .replace('{at}', pick(parts.activities))
      .replace('{do}', pick(parts[deeds]))
      .replace(/\ban? (?=(\w))/gi, (_, next) => (/[aeiou]/i.test(next) ? 'an ' : 'a '));
    return { source: 'parts.json', kind: 'content', text };
  });
}
