import { expect, it } from 'vitest';
import { personalData } from '../../test/personal-data.ts';
import { assertBounded } from '../scanning/pattern.ts';
import { DETECTORS } from './detectors.ts';
import { findData } from './find-data.ts';
import { createPersonalMasker } from './masking-stream.ts';

const found = (text: string, name?: string) =>
  findData(text, name).map(({ rule, start, end }) => `${rule} ${text.slice(start, end)}`);
const data = personalData(1);

it.each(data.rules)('finds all of each generated %s, in English and Chinese settings', (rule) => {
  const samples = Array.from({ length: 300 }, () => data.sample(rule));
  const missed = samples.filter(
    ({ text, start, end }) => !findData(text).some((hit) => hit.rule === rule && hit.start <= start && hit.end >= end),
  );
  expect(missed.map(({ text }) => text).slice(0, 5)).toEqual([]);
});

it.each([
  ['GB82 WEST 1234 5698 7654 32 EUR', 'bank-account GB82 WEST 1234 5698 7654 32'],
  ['ES91 2100 0418 4502 0005 1332 BANK', 'bank-account ES91 2100 0418 4502 0005 1332'],
  ['iban de89 3704 0044 0532 0130 00 is mine', 'bank-account de89 3704 0044 0532 0130 00'],
  ['{"dateOfBirth":"1984-03-02"}', 'birth-date 1984-03-02'],
  ['DOB 3/2/84', 'birth-date 3/2/84'],
  ['socialSecurityNumber: 219099999', 'ssn 219099999'],
  ['Tel: 030/1234567', 'phone 030/1234567'],
  ['jürgen@müller.de', 'email jürgen@müller.de'],
  ['3782 822463 10005', 'card 3782 822463 10005'],
  ['4111 1111 1111 1111 123', 'card 4111 1111 1111 1111'],
  ['11010519491231002x', 'chinese-id 11010519491231002x'],
  ['电话１３８１２３４５６７８', 'phone １３８１２３４５６７８'],
  ['13812345678/13912345678', 'phone 13912345678'],
  ['Ann - 13812345678', 'phone 13812345678'],
  ['mobile-13812345678', 'phone 13812345678'],
  ['7 12 4111 1111 1111 1111', 'card 4111 1111 1111 1111'],
  ['order #A1234567', 'order-number A1234567'],
  ['Ann,E12345678,active', 'passport E12345678'],
  ['1Z999AA10123456784', 'tracking-number 1Z999AA10123456784'],
  ['EE473124829GB', 'tracking-number EE473124829GB'],
  ['\\u62a4\\u7167E12345678', 'passport E12345678'],
  ['?to=ann%40acme.io', 'email ann%40acme.io'],
  ['a\\nnina@acme.io', 'email nina@acme.io'],
  ["'sean.o'neil@acme.io'", "email sean.o'neil@acme.io"],
  ['see https://wiki.acme.corp/x', 'internal-url https://wiki.acme.corp'],
])('finds %s', (text, hit) => expect(found(text)).toContain(hit));

it('reads the key that a value stands under', () => {
  expect(found('C01X00478', 'passportNumber')).toEqual(['passport C01X00478']);
  expect(found('C01X00478', 'build')).toEqual([]);
});

it.each([
  '4111 1111 1111 1112',
  '110105194912310021',
  'GB83 WEST 1234 5698 7654 32',
  '0.4111111111111111',
  '1700000000000 1700000000',
  '550e8400-e29b-41d4-a716-446655440000',
  'git@github.com:a/b.git logo@2x.png react@18.2.0 postgres://app@db.acme.io/x',
  'version 10.0.1.2, 10.0.0.0/8, 8.8.8.8',
  '2024-01-15 10:20:30 +0800',
  'Copyright 2011 Ann Lane',
  'x = +2147483647',
  'passport.authenticate(), passport@0.7.0, order_id: string',
  'http://host.docker.internal:80',
])('leaves %s alone', (text) => expect(found(text)).toEqual([]));

it('has a bound on every repetition', () => {
  for (const { kind, pattern } of DETECTORS) expect(() => assertBounded({ id: kind, shape: pattern })).not.toThrow();
});

it('masks a stream alike wherever its chunks end', () => {
  const text = data.rules.map((rule) => data.sample(rule).text).join('\n');
  const masked = (size: number) => {
    const stream = createPersonalMasker([], 's2');
    return (
      (text.match(new RegExp(`[^]{1,${size}}`, 'g')) ?? []).map((chunk) => stream.push(chunk)).join('') + stream.end()
    );
  };
  expect(masked(text.length)).not.toBe(text);
  for (const size of [1, 7, 50]) expect(masked(size)).toBe(masked(text.length));
});
