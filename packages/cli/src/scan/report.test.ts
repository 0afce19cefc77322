import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { printScan } from './report.ts';

const root = mkdtempSync(join(tmpdir(), 'scan-report-'));
mkdirSync(join(root, '.git'));
afterAll(() => rmSync(root, { recursive: true }));

const finding = (severity, source, message = 'Found.') => ({
  id: 'one',
  category: 'some_kind',
  severity,
  message,
  location: { source, line: 3 },
});

function print(format, report) {
  let out = '';
  const context = { cwd: join(root, 'app'), env: {}, colorDepth: 1, stdout: { write: (text) => (out += text) } };
  const whole = { sources: [], scanned: '1 file', findings: [], notes: [], problems: [], ...report };
  return { code: printScan(context, whole, { format, name: 'scan rules' }), out };
}

test.each(['text', 'json', 'sarif'])('the exit code tells clean, blocking and incomplete apart as %s', (format) => {
  expect(print(format, { findings: [finding('medium', 'a')] }).code).toBe(0);
  expect(print(format, { findings: [finding('high', 'a')], problems: ['No.'] }).code).toBe(77);
  expect(print(format, { problems: ['No.'] }).code).toBe(1);
});

test('a summary is for people, and details are for JSON', () => {
  const report = { summary: ['Score: 90'], details: { score: 90 } };
  expect(print('text', report).out).toBe('Score: 90\nScanned 1 file: 0 findings, 0 blocking.\n');
  expect(JSON.parse(print('json', report).out)).toMatchObject({ score: 90, blocking: 0 });
});

test('SARIF names files from the top of the repository, and keeps messages plain', () => {
  const findings = [
    finding('low', 'my notes#1.md', '[click](http://x) {0}'),
    finding('critical', join(root, '..a/b.md')),
    finding('medium', '/elsewhere/c.md'),
  ];
  const [run] = JSON.parse(print('sarif', { findings, problems: ['Unreadable.'] }).out).runs;
  expect(run.results.map(({ level, locations }) => [level, locations[0].physicalLocation.artifactLocation])).toEqual([
    ['error', { uri: '..a/b.md', uriBaseId: '%SRCROOT%' }],
    ['warning', { uri: 'file:///elsewhere/c.md' }],
    ['note', { uri: 'app/my%20notes%231.md', uriBaseId: '%SRCROOT%' }],
  ]);
  expect(run.results[2].message.text).toBe('\\[click\\](http://x) {{0}}');
  expect(run.tool.driver.rules).toMatchObject([{ id: 'some_kind/one', properties: { 'security-severity': '9.5' } }]);
  expect(run.automationDetails.id).toBe('checkrein-scan-rules/');
  expect(run.invocations[0].executionSuccessful).toBe(false);
});
