import type { Finding } from '@checkrein/hooks-core';
import { excerpt } from './excerpt.ts';
import type { Palette } from './palette.ts';
import { printable, shortened } from './printable.ts';

const MAX_SUBJECT_LENGTH = 200;

/** A finding as a paragraph. Its span points into `input`. `decidedBy` says where its decision comes from. */
export function describeFinding(finding: Finding, input: string, decidedBy: string, palette: Palette): string {
  const { rule, decision, reason, subject, script, instead, span, floor, highRisk, observed, relievedBy } = finding;
  const paint = observed || relievedBy ? palette.dim : palette[decision];
  const traits = [
    decidedBy,
    floor && 'floor',
    highRisk && 'high risk',
    observed && `would ${decision}`,
    relievedBy && `lowered by ${relievedBy}`,
  ].filter(Boolean);
  const isShown = span && input.slice(span.start, span.end) === subject;
  const details = [
    ...(span ? excerpt(input, span, paint) : []),
    printable(reason),
    subject && !isShown && `At stake: ${shortened(subject, MAX_SUBJECT_LENGTH)}`,
    script && `Found in: ${printable(script)}`,
    instead && `Instead: ${printable(instead)}`,
  ];
  const heading = `${paint(observed ? 'observed' : decision)}: ${palette.bold(printable(rule))} ${palette.dim(`(${printable(traits.join(', '))})`)}`;
  return `${[heading, ...details.filter(Boolean)].join('\n  ')}\n`;
}
