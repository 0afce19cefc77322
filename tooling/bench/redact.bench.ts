import assert from 'node:assert/strict';
import { readdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { redact } from '@checkrein/hooks-core';
import { lintSource } from '@secretlint/core';
import { creator } from '@secretlint/secretlint-rule-preset-recommend';
import { CLI, type Machine } from '../e2e/harness/machine.ts';
import { type Benchmark, duration, median, type Row, ratio } from './benchmark.ts';

const MB = 1_000_000;
const PRESET = '@secretlint/secretlint-rule-preset-recommend';
const MODULES = fileURLToPath(new URL('../node_modules', import.meta.url));
const KEY = `ghp_${'a1B2c3D4e5F6'.repeat(3)}`;
const METER = `process.on('exit', () => console.error(process.resourceUsage().maxRSS));`;
/** Each sets off a format again and again, or starts one that never ends. */
const HOSTILE = ['token=', 'password: "', 'eyJ', 'sk-', 'curl ', '://a:', 'key ', '-----BEGIN PRIVATE' + ' KEY-----\n'];

const filled = (text: string, size: number) => text.repeat(Math.ceil(size / text.length)).slice(0, size);

/** The source and docs of installed packages. */
function ordinaryText(): string {
  const folders = ['hono', '@modelcontextprotocol/sdk'].map((name) => realpathSync(join(MODULES, name)));
  const files = folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file)),
  );
  const sources = files.filter((file) => /\.(?:js|ts|md)$/.test(file));
  return sources.map((file) => readFileSync(file, 'latin1')).join('\n');
}

async function timed(rounds: number, run: () => unknown): Promise<number> {
  const times = [];
  for (let round = 0; round < rounds; round++) {
    const started = performance.now();
    await run();
    times.push(performance.now() - started);
  }
  return median(times);
}

const row = (Input: string, ours: number, peer?: number, memory = ''): Row => ({
  Input,
  Checkrein: duration(ours),
  secretlint: peer ? duration(peer) : '',
  Lead: peer ? ratio(peer, ours) : '',
  'Peak memory': memory,
});

async function library(name: string, text: string, rounds: number): Promise<Row> {
  const content = `${text} ${KEY}\n`;
  const source = { content, filePath: 'input.txt', contentType: 'text' } as const;
  const options = { config: { rules: [{ id: PRESET, rule: creator }] } };
  assert.ok(!redact(content).includes(KEY));
  assert.notEqual((await lintSource({ source, options })).messages.length, 0);
  const ours = await timed(rounds, () => Buffer.byteLength(redact(content)));
  return row(`Library, ${name}`, ours, await timed(rounds, () => lintSource({ source, options })));
}

async function command(machine: Machine, name: string, text: string, withPeer = false): Promise<Row> {
  const file = machine.path('~/input.txt');
  writeFileSync(file, text, 'latin1');
  const run = (...args: string[]) =>
    machine.run(['sh', '-c', '"$@" >/dev/null', 'sh', process.execPath, ...args], { timeoutMs: 300_000 });
  let kilobytes = 0;
  const ours = await timed(3, async () => {
    kilobytes = Number((await run('-r', machine.path('~/meter.cjs'), CLI, 'redact', file)).stderr);
    assert.ok(kilobytes > 0);
  });
  const secretlint = join(dirname(fileURLToPath(import.meta.resolve('secretlint/package.json'))), 'bin/secretlint.js');
  const config = JSON.stringify({ rules: [{ id: PRESET }] });
  const lint = async () => {
    const script = `cd "${dirname(MODULES)}" && "$@" <"${file}" >/dev/null`;
    const flags = ['--secretlintrcJSON', config, '--format=mask-result', '--stdinFileName=input.txt'];
    const { stderr } = await machine.run(['sh', '-c', script, 'sh', process.execPath, secretlint, ...flags]);
    assert.equal(stderr, '');
  };
  const peer = withPeer ? await timed(3, lint) : undefined;
  return row(`Command, ${name}`, ours, peer, `${(kilobytes / 1024).toFixed(0)} MB`);
}

export default {
  title: "Redaction, against secretlint's recommended preset",
  async run(machine) {
    machine.write('~/meter.cjs', METER);
    const source = ordinaryText();
    const rows = [
      await library('one command', 'git push origin main && echo', 2001),
      await library('10 kB', filled(source, 10_000), 201),
      await library('10 MB', filled(source, 10 * MB), 3),
      await command(machine, '10 kB', filled(source, 10_000), true),
      await command(machine, '10 MB', filled(source, 10 * MB), true),
      await command(machine, '100 MB', filled(source, 100 * MB)),
      await command(machine, '100 MB on one line', filled(source.replaceAll('\n', ' '), 100 * MB)),
    ];
    const hostile = (size: number) => HOSTILE.map((unit) => filled(unit, size / HOSTILE.length)).join('\n');
    for (const size of [1, 10]) rows.push(await command(machine, `${size} MB, hostile`, hostile(size * MB)));
    return rows;
  },
} satisfies Benchmark;
