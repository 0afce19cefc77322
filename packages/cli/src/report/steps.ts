import type { Language } from '@checkrein/hooks-core';
import { printable } from './printable.ts';

const HEADINGS: Record<Language, string> = { en: 'What it does:', zh: '它会做什么：' };

/** A call's explanation as a paragraph. */
export const describeSteps = (lines: readonly string[], language: Language): string =>
  lines.length > 0 ? `${HEADINGS[language]}\n${lines.map((line) => `  ${printable(line)}\n`).join('')}` : '';
