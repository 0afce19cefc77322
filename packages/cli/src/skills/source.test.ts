import { execFileSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { afterEach, beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { ZipFile } from 'yazl';
import { place } from './place.ts';
import { openSource } from './source.ts';

const MANIFEST = '---\nname: pdf\n---\nHello\n';
const LINK = 0o120777;
let cwd: string;

beforeEach(() => {
  cwd = mkdtempSync(join(tmpdir(), 'source-'));
  mkdirSync(join(cwd, 'tmp'));
  vi.stubEnv('TMPDIR', join(cwd, 'tmp'));
});
afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(cwd, { recursive: true });
});

const env = () => ({ HOME: cwd, PATH: process.env.PATH });

function write(path: string, text: string | Buffer, mode = 0o644) {
  mkdirSync(dirname(join(cwd, path)), { recursive: true });
  writeFileSync(join(cwd, path), text, { mode });
}

async function read(given: string, wanted = {}) {
  const { skills } = await openSource({ cwd, env: env() }, given, wanted);
  return skills.map((skill) => Object.fromEntries(skill.read().map(({ path, bytes }) => [path, bytes.toString()])));
}

function zipOf(...entries: [name: string, text: string | Buffer, mode?: number][]): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [name, text, mode] of [['SKILL.md', MANIFEST], ...entries])
    zip.addBuffer(Buffer.from(text), name, { mode });
  zip.end();
  return buffer(zip.outputStream);
}

/** The writer refuses bad names too, so they are put in afterwards. */
const renamed = async (name: string) =>
  Buffer.from(
    (await zipOf(['Q'.repeat(name.length), 'x'])).toString('latin1').replaceAll('Q'.repeat(name.length), name),
    'latin1',
  );

async function declaring(size: number) {
  const zip = await zipOf(['big', Buffer.alloc(2 ** 20)]);
  zip.writeUInt32LE(size, zip.lastIndexOf('PK\x01\x02') + 24);
  return zip;
}

async function withCount(count: number) {
  const zip = await zipOf();
  zip.writeUInt16LE(count, zip.length - 12);
  return zip;
}

it.each([
  ['a name with ..', () => renamed('../escaped'), /invalid relative path/],
  ['a name with backslashes', () => renamed('a\\..\\..\\escaped'), /invalid relative path/],
  ['an absolute name', () => renamed('/escaped'), /absolute path/],
  ['a link out', () => zipOf(['a/key', '../../key', LINK]), /link "a\/key" leads out/],
  ['an absolute link', () => zipOf(['key', '/nowhere', LINK]), /leads out/],
  ['a link to its own folder', () => zipOf(['loop', '.', LINK]), /circle/],
  ['a file below a link', () => zipOf(['a', '..', LINK], ['a/b', 'x']), /both a file and a folder/],
  ['a name twice', () => zipOf(['skill.md', 'other']), /twice/],
  ['a huge expansion', () => declaring(2 ** 31), /more than 100 MB/],
  ['an expansion that it hides', () => declaring(10), /too many bytes/],
  ['too many entries', () => withCount(60_000), /more than 50000 entries/],
  ['a cut-off end', async () => (await zipOf()).subarray(0, 60), /not a zip, or is cut short/],
])('refuses a zip with %s, and leaves nothing', async (_, make, message) => {
  write('a.zip', await make());
  await expect(read('a.zip')).rejects.toThrow(message);
  expect(readdirSync(cwd, { recursive: true }).sort()).toEqual(['a.zip', 'tmp']);
});

it('reads a zip with links inside it, without what its maker added', async () => {
  write('a.zip', await zipOf(['docs/a.md', 'A'], ['more', 'docs', LINK], ['__MACOSX/._SKILL.md', 'x']));
  expect(await read('a.zip')).toEqual([{ 'SKILL.md': MANIFEST, 'docs/a.md': 'A', 'more/a.md': 'A' }]);
});

it('refuses a folder with a link out', async () => {
  write('pdf/SKILL.md', MANIFEST);
  write('secret', 'x');
  symlinkSync('../secret', join(cwd, 'pdf/notes.md'));
  await expect(read('pdf')).rejects.toThrow(/link "notes.md" leads out/);
});

function repository() {
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=dev', '-c', 'user.email=dev@example.com', ...args], {
      cwd: join(cwd, 'repo'),
      env: env(),
    });
  write('repo/skills/pdf/SKILL.md', MANIFEST);
  write('repo/skills/pdf/hidden.sh', 'echo');
  write('repo/skills/csv/SKILL.md', 'CSV');
  write('repo/.gitattributes', '* filter=mark\nhidden.sh export-ignore\n');
  write('repo/.gitmodules', `[submodule "s"]\npath = s\nurl = file://${cwd}/absent\n`);
  git('init', '-q', '-b', 'main');
  git('add', '-A');
  git('update-index', '--add', '--cacheinfo', `160000,${'1'.repeat(40)},s`);
  git('commit', '-qm', 'start');
  git('tag', 'v1');
  for (const hook of ['post-checkout', 'reference-transaction'])
    write(`hooks/${hook}`, `#!/bin/sh\ntouch ${cwd}/ran`, 0o755);
  write('.gitconfig', `[core]\nhooksPath = ${cwd}/hooks\n[filter "mark"]\nsmudge = touch ${cwd}/ran\n`);
}

it('reads a repository as it is stored, and runs no hook, filter or submodule', async () => {
  repository();
  expect(await read(`file://${cwd}/repo`, { ref: 'v1', subfolder: 'pdf' })).toEqual([
    { 'SKILL.md': MANIFEST, 'hidden.sh': 'echo' },
  ]);
  expect(await read(`file://${cwd}/repo`)).toHaveLength(2);
  expect(existsSync(join(cwd, 'ran'))).toBe(false);
  expect(readdirSync(join(cwd, 'tmp'))).toEqual([]);
});

it("names a server's refusal, without the URL's password", async () => {
  const server = createServer((_, response) => response.writeHead(404).end());
  await new Promise<void>((done) => server.listen(0, '127.0.0.1', done));
  onTestFinished(() => void server.close());
  const { message } = await read(`http://dev:sesame@127.0.0.1:${server.address().port}/a.git`).catch((error) => error);
  expect(message).toMatch(/git says: .*not found/);
  expect(message).not.toContain('sesame');
  expect(readdirSync(join(cwd, 'tmp'))).toEqual([]);
});

it.each(['ext::true', '--upload-pack=true', 'ssh://-oProxyCommand=true/a', 'dev@-oProxyCommand=true:a', 'fd::1'])(
  'refuses %s',
  (url) => expect(read(url)).rejects.toThrow(/is no https/),
);

it('says what to give in place of a short hash or a plain path', async () => {
  const folder = join(cwd, 'repository');
  execFileSync('git', ['init', '--quiet', folder]);
  await expect(read(`file://${folder}`, { ref: 'a678f7c' })).rejects.toThrow('whole hash');
  await expect(read(folder, { ref: 'v1' })).rejects.toThrow(`file://${folder}`);
});

it('refuses an option for a ref', () => expect(read('file:///absent', { ref: '--all' })).rejects.toThrow(/no branch/));

it('keeps the old skill when the new one cannot be written', () => {
  write('host/skills/pdf/SKILL.md', 'old');
  const file = (path: string) => ({ path, bytes: Buffer.from('new'), executable: false });
  expect(() => place([file('SKILL.md'), file('x'.repeat(300))], join(cwd, 'host/skills/pdf'))).toThrow();
  expect(readFileSync(join(cwd, 'host/skills/pdf/SKILL.md'), 'utf8')).toBe('old');
  expect(readdirSync(join(cwd, 'host'))).toEqual(['skills']);
});
