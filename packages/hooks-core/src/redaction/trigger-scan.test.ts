import fc from 'fast-check';
import { expect, it } from 'vitest';
import { finish } from '../long-text/steps.ts';
import { redact } from './redact.ts';
import { triggerScan } from './trigger-scan.ts';

it('finds each trigger among characters of any width, across blocks', () => {
  const read = (_, start, found) => found.push({ start }) && start;
  const scan = triggerScan([{ id: 'any', triggers: ['key', '密码：', '.g'], read }]);
  const unit = fc.constantFrom('kEy', '密码：', '.G ', 'ng', 'é', '中', '😀', '\ud83d', 'ke', ' '.repeat(333));
  const property = fc.property(fc.string({ unit, maxLength: 80, size: 'max' }), (text) => {
    const plain = Array.from(text.matchAll(/key|密码：|\.g/gi), ({ index }) => ({ start: index }));
    expect(finish(scan(text))).toEqual(plain);
  });
  fc.assert(property, { seed: 3, numRuns: 300 });
});

it("finds a URL's password after many URLs without one", () => {
  const text = `${'https://example.com/a '.repeat(200)}https://${'u'.repeat(250)}:${'k9Xq'.repeat(125)}@example.com`;
  expect(redact(text)).toContain(':[REDACTED:url-password]@example.com');
});
