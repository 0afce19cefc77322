import { createHmac } from 'node:crypto';
import { Readable } from 'node:stream';
import { expect, it, onTestFinished, vi } from 'vitest';
import { clientOf } from '../../test/api.ts';
import { eachDatabase } from '../../test/databases.ts';
import { onPostgres, startInstances } from '../../test/instances.ts';
import { startService } from '../../test/service.ts';
import { newSecret } from '../access/secret.ts';
import { draftChange } from '../ledger/admin-change.ts';
import { verifyExport } from '../ledger/verify-export.ts';
import { startServer } from '../server/server.ts';

const PATH = '/api/ledger/stream';
const PATIENCE = { timeout: 25_000, interval: 30 };

/** It keeps every body, even one that it then refuses, as a receiver does that fails after its write. */
async function startReceiver() {
  const receiver = { status: 200, maxBytes: Number.POSITIVE_INFINITY, lines: [] as string[] };
  const service = await startService(({ body }, response) => {
    const fits = body.length <= receiver.maxBytes;
    if (fits) receiver.lines.push(...body.trimEnd().split('\n'));
    response.writeHead(fits ? receiver.status : 413, { location: '/sign-in' });
    return {};
  });
  const records = (kind: string) =>
    [...new Set(receiver.lines)].map((line) => JSON.parse(line)).filter(({ record }) => record === kind);
  const verify = (lines = receiver.lines) => verifyExport(Readable.from(lines), [], { stream: true });
  return Object.assign(receiver, service, { records, verify });
}

async function write({ ledger }, count: number) {
  const by = { id: 'operator', name: 'operator' };
  await Promise.all(Array.from({ length: count }, (_, n) => ledger.append(draftChange(by, 'test.write', { n }))));
  await ledger.checkpoint();
}

const until = (operator, expected: object) =>
  vi.waitFor(async () => expect((await operator.get(PATH)).body.stream).toMatchObject(expected), PATIENCE);

vi.setConfig({ testTimeout: 60_000 });
vi.stubEnv('CHECKREIN_ALLOW_HOSTS', '127.0.0.1');

eachDatabase('the ledger stream', (freshDatabase) => {
  it('delivers every entry in order and signed, through failures and a restart', async () => {
    const [databaseUrl, adminKey, receiver] = [await freshDatabase(), newSecret(), await startReceiver()];
    const [first] = await startInstances(databaseUrl, 1, { adminKey });
    await write(first.workspace, 600);
    receiver.status = 302;
    const token = newSecret('path');
    const { signing_secret } = (await first.operator.post(PATH, { url: `${receiver.url}/${token}` })).body;
    await until(first.operator, { state: 'failing', delivered: 0, waiting: 601 });
    expect(receiver.requests.every(({ method }) => method === 'POST')).toBe(true);
    await first.server.close();

    Object.assign(receiver, { status: 200, maxBytes: 150_000 });
    const server = await startServer({ layout: first.layout, adminKey, databaseUrl, host: '127.0.0.1', port: 0 });
    onTestFinished(server.close);
    const operator = clientOf(server.url, adminKey);
    await until(operator, { state: 'current', delivered: 601, waiting: 0, lost: 0, fault: null });

    expect(receiver.records('entry').map(({ seq }) => seq)).toEqual(Array.from({ length: 601 }, (_, n) => n + 1));
    expect(receiver.lines.length).toBeGreaterThan(1000);
    expect(await receiver.verify()).toMatchObject({ ok: true, entries: 601 });
    const forged = receiver.lines.map((line) => line.replace('"decision":"allow"', '"decision":"deny"'));
    expect((await receiver.verify(forged)).ok).toBe(false);
    await expect(receiver.verify([...receiver.lines, forged[0]])).rejects.toThrow(/differs from an earlier/);
    for (const { headers, body } of receiver.requests) {
      const mac = createHmac('sha256', Buffer.from(signing_secret.slice(6), 'base64'));
      mac.update(`${headers['webhook-id']}.${headers['webhook-timestamp']}.${body}`);
      expect(headers['webhook-signature']).toBe(`v1,${mac.digest('base64')}`);
    }
    const shown = JSON.stringify([await operator.get(PATH), await operator.get('/api/vault'), receiver.lines]);
    for (const secret of [token, signing_secret]) expect(shown).not.toContain(secret);
    expect((await operator.delete(PATH)).body).toEqual({ stream: null });
    expect((await operator.get('/api/vault')).body.secrets).toEqual([]);
  });

  it('starts behind a pruned checkpoint, and reports a gap when retention overtakes it', async () => {
    const [[{ operator, workspace }], receiver] = [
      await startInstances(await freshDatabase(), 1),
      await startReceiver(),
    ];
    const prune = () => workspace.ledger.prune({ maxBytes: 0, maxAgeDays: 365 });
    await write(workspace, 10);
    await prune();
    const set = () => operator.post(PATH, { url: receiver.url });
    await set();
    await workspace.ledger.checkpoint();
    await until(operator, { delivered: 2, lost: 0 });
    expect(await receiver.verify()).toMatchObject({ ok: true, entries: 2, pruned: 9 });

    Object.assign(receiver, { maxBytes: 0 });
    await write(workspace, 20);
    await prune();
    Object.assign(receiver, { maxBytes: 1e6 });
    await set();
    await until(operator, { lost: 19 });
    expect(receiver.records('gap')).toMatchObject([{ from: 12, through: 30 }]);
    expect((await receiver.verify()).problems[0].message).toMatch(/12 to 30 were gone/);
  });

  it('refuses a URL or a secret that cannot work', async () => {
    const [{ operator }] = await startInstances(await freshDatabase(), 1);
    for (const body of [
      { url: 'receiver' },
      { url: 'ftp://127.0.0.1' },
      { url: 'http://127.0.0.1', signing_secret: 'x' },
    ])
      expect((await operator.post(PATH, body)).status).toBe(400);
    expect((await operator.get(PATH)).body).toEqual({ stream: null });
  });
});

onPostgres('the ledger stream of two servers', (freshDatabase) => {
  it('is sent by one, and goes on from its cursor when that one stops', async () => {
    const [instances, receiver] = [await startInstances(await freshDatabase()), await startReceiver()];
    const leads = ({ server }) => server.workspaces.cluster.leadership.isHeld;
    await vi.waitFor(() => expect(instances.some(leads)).toBe(true), PATIENCE);
    const [leader, other] = [instances.find(leads), instances.find((instance) => !leads(instance))];
    await other.operator.post(PATH, { url: receiver.url });
    for (const { workspace } of instances) await write(workspace, 50);
    await until(other.operator, { delivered: 101 });
    await leader.server.close();
    await write(other.workspace, 50);
    await until(other.operator, { delivered: 151, waiting: 0 });
    expect(new Set(receiver.lines).size).toBe(receiver.lines.length);
    expect(await receiver.verify()).toMatchObject({ ok: true, entries: 151 });
  });
});
