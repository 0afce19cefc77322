import { describe, expect, it } from 'vitest';
import { compileLayer, loosens } from '../policy/compile-layer.ts';
import { parsePolicy } from '../policy/index.ts';
import { privacySettings, pseudonymFor, RISK_RULES, restorableLength, screenText } from './index.ts';

const where = { cwd: '/h/p', home: '/h' };
function layer(yaml: string, trusted = true) {
  const parsed = parsePolicy(yaml, where);
  if ('problems' in parsed) throw new Error(JSON.stringify(parsed.problems));
  return compileLayer(parsed.document, { name: trusted ? 'user' : 'project', trusted });
}
const screen = (text: string, yaml = '', more = {}) =>
  screenText({ text, direction: 'inbound', policy: [layer(yaml)], ...more });
const TEXT = 'Call 13812345678 or ann@acme.io from 10.1.2.3, card 4111 1111 1111 1111.';

describe('modes', () => {
  it('only records by default, with one finding for each rule and none of the text', () => {
    const { text, decision, level, findings, taints } = screen(`${TEXT} ${TEXT}`);
    expect({ text, decision, level, taints }).toEqual({
      text: `${TEXT} ${TEXT}`,
      decision: 'warn',
      level: 's3',
      taints: true,
    });
    expect(findings.map(({ rule, count }) => `${rule} ${count}`)).toEqual([
      'phone 2',
      'email 2',
      'private-ip 2',
      'card 2',
    ]);
    expect(JSON.stringify(findings)).not.toMatch(/1381|acme|4111/);
  });

  it('masks by type', () => {
    expect(screen(TEXT, 'privacy: { mode: redact }')).toMatchObject({
      text: 'Call 138****5678 or a***@acme.io from 10.1.2.3, card **** **** **** 1111.',
      decision: 'redact',
      taints: false,
    });
  });

  it('pseudonymises, and masks where nothing keeps the pseudonyms', () => {
    const yaml = 'privacy: { levels: { S2: Pseudonymize } }';
    const pseudonym = (rule: string) => pseudonymFor(rule, 'a'.repeat(64));
    expect(screen('to ann@acme.io', yaml, { pseudonym }).text).toBe('to [PII:email:aaaaaaaaaaaa]');
    expect(screen('to ann@acme.io', yaml).text).toBe('to a***@acme.io');
  });

  it('blocks with a notice that holds none of the text', () => {
    expect(screen(TEXT, 'privacy: { levels: { s3: block } }')).toMatchObject({
      text: '[Checkrein withheld this text, because it holds a payment card number (card).]',
      decision: 'block',
    });
  });

  it('is silent when off, and does not taint for the authors of a log', () => {
    expect(screen(TEXT, 'privacy: { mode: off }').decision).toBe('allow');
    expect(screen('Author: Ann <ann@acme.io>\n'.repeat(9)).taints).toBe(false);
    expect(screen('ann@acme.io\n'.repeat(9)).taints).toBe(true);
  });

  it('leaves no part of overlapping hits', () => {
    expect(screen('13812345678@qq.com', 'privacy: { mode: redact }').text).toBe('[REDACTED:email]');
  });
});

describe("the user's own", () => {
  it('keywords are whole words in any case or width', () => {
    const yaml = 'privacy: { mode: redact, keywords: { s2: [Falcon, 蓝鲸计划] } }';
    expect(screen('ＦＡＬＣＯＮ, falconry, 关于蓝鲸计划的', yaml).text).toBe(
      '[REDACTED:keyword-s2], falconry, 关于[REDACTED:keyword-s2]的',
    );
  });

  it('patterns are found once, wherever they lie in a long line', () => {
    const yaml = "riskRules: { custom: [{ id: patient, pattern: '\\bP-\\d{6}\\b', action: redact }] }";
    expect(screen('P-123456 xP-123456 '.repeat(2000), yaml).text).toBe('[REDACTED:patient] xP-123456 '.repeat(2000));
  });

  it('sensitive tools raise the level of all their text', () => {
    const yaml = 'privacy: { levels: { s2: redact, s3: block }, tools: { s2: mcp__crm__*, s3: mcp__hr__* } }';
    expect(screen('hello', yaml, { tool: 'mcp__hr__get' }).decision).toBe('block');
    expect(screen('at 10.1.2.3', yaml, { tool: 'mcp__crm__get' })).toMatchObject({ text: 'at 10.*.*.*', level: 's2' });
    expect(screen('hello', yaml, { tool: 'Read' }).decision).toBe('allow');
  });

  it('rules are set by id, category and direction', () => {
    const yaml =
      'riskRules: { actions: { company: block, private-ip: off }, outbound: { email: block }, keywords: { project-codename: Falcon } }';
    expect(screen('falcon', yaml).decision).toBe('block');
    expect(screen('10.1.2.3', yaml).decision).toBe('allow');
    expect(screen('ann@acme.io', yaml).decision).toBe('warn');
    expect(screen('ann@acme.io', yaml, { direction: 'outbound' }).decision).toBe('block');
  });

  it.each([
    ["riskRules:\n  custom:\n    - id: a\n      pattern: '(?=x)y'", 4, 'RE2'],
    ["privacy:\n  patterns:\n    s2:\n      - ok\n      - 'x*'", 5, 'empty text'],
    ['riskRules:\n  actions:\n    emial: block', 3, 'email'],
    ['riskRules:\n  custom:\n    - id: a\n      pattern: x\n      examples:\n        match: [y]', 6, 'does not match'],
    ['privacy:\n  keyword: x', 2, 'keywords'],
  ])('faults name their line: %j', (yaml, line, words) => {
    expect(parsePolicy(yaml, where)).toEqual({ problems: [{ line, message: expect.stringContaining(words) }] });
  });
});

describe('layers', () => {
  const LOOSE = 'privacy: { mode: off, kinds: { card: s1 }, ignore: "*" }\nriskRules: { actions: { personal: off } }';

  it('a project that is not trusted only tightens', () => {
    const user = layer('privacy: { levels: { s2: redact } }');
    const states = (...policy) =>
      [...privacySettings(policy).rules.values()].map(({ inbound, level }) => [inbound, level]);
    expect(states(user, layer(LOOSE, false))).toEqual(states(user));
    expect(states(user, layer('privacy: { kinds: { email: s3 } }', false))).toEqual(states(user));
    expect(screenText({ text: TEXT, direction: 'inbound', policy: [layer(LOOSE, false)] }).findings).toHaveLength(4);
    expect(privacySettings([user, layer('privacy: { mode: block }', false)]).levels.s2).toBe('block');
    expect(loosens(parsePolicy(LOOSE, where).document)).toHaveLength(4);
  });

  it('restrictions add up', () => {
    const policy = [
      layer('privacy: { mode: redact }'),
      layer('privacy: { mode: off }\nriskRules: { actions: { email: off } }'),
    ];
    expect(privacySettings(policy).rules.get('email').inbound).toBe('redact');
  });
});

it('has 31 rules, of which those for credentials see what the redactor sees', () => {
  expect(RISK_RULES).toHaveLength(31);
  const text = `${['AKIA', 'Q3EGRT5YHN2WB7XC'].join('')} ${['ghp', 'a1B2c3D4e5F6g7H8i9J0a1B2c3D4e5F6g7H8'].join('_')}`;
  expect(screen(text).findings.map(({ rule }) => rule)).toEqual(['aws-key', 'other-secret']);
});

it('holds back only a pseudonym that a chunk has cut', () => {
  expect(['a [PII:em', 'a [', 'a [x', 'a [PII:email:aaaaaaaaaaaa]'].map(restorableLength)).toEqual([2, 2, 4, 26]);
});
