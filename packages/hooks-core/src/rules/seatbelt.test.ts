import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { check, rulesFor } from '../../test/example-world.ts';
import { hintOf } from '../call/mcp/annotations.ts';
import { SEATBELT_RULES } from './seatbelt.ts';

describe.each(SEATBELT_RULES)('$id', ({ id, examples, toolExamples, elementExamples, on }) => {
  const matched = (command) => rulesFor(command, undefined, { unguardedInput: on.includes('interactive') });
  test.each(examples.match)('matches %j', (command) => expect(matched(command)).toContain(id));
  test.each(examples.notMatch)('does not match %j', (command) => expect(matched(command)).not.toContain(id));
  const clicked = (element) =>
    rulesFor('', undefined, {
      action: { kind: 'mcp', server: 'playwright', tool: 'browser_click', input: { element } },
    });
  test.each(elementExamples?.match ?? [])('matches %j', (label) => expect(clicked(label)).toEqual([id]));
  test.each(elementExamples?.notMatch ?? [])('does not match %j', (label) => expect(clicked(label)).toEqual([]));
  const annotated = (annotations) => rulesFor('true', undefined, { hint: hintOf(annotations) });
  test.each(toolExamples?.match ?? [])('matches %j', (tool) => expect(annotated(tool)).toContain(id));
  test.each(toolExamples?.notMatch ?? [])('does not match %j', (tool) => expect(annotated(tool)).not.toContain(id));
});

test('rule ids are unique', () => {
  expect(new Set(SEATBELT_RULES.map(({ id }) => id)).size).toBe(SEATBELT_RULES.length);
});

const CASES = new URL('../../test/cases/', import.meta.url);

test.each(readdirSync(CASES))('the model-labelled commands of %s get the right answer', (file) => {
  const rows = readFileSync(new URL(file, CASES), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const wrong = rows
    .filter(({ command, expect: wanted }) => (check(command).decision === 'allow') !== (wanted === 'pass'))
    .map(({ command, expect: wanted }) => `want ${wanted} [${rulesFor(command)}]: ${command}`);
  expect(wrong.join('\n')).toBe('');
});
