import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readFileSync } from 'node:fs';
import { request } from 'node:https';
import { text } from 'node:stream/consumers';
import { expect, it, onTestFinished } from 'vitest';
import { CLI, type Machine } from './harness/machine.ts';
import { testMachine } from './harness/test-machine.ts';

const PATIENT = { timeout: 20_000 };

function newPair(machine: Machine, name: string) {
  const [cert, key] = [machine.path(`~/${name}.crt`), machine.path(`~/${name}.key`)];
  const subject = ['-subj', `/CN=${name}`, '-addext', 'subjectAltName=IP:127.0.0.1'];
  execFileSync('openssl', ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', ...subject, '-out', cert, '-keyout', key], {
    stdio: 'pipe',
  });
  return { cert, key, ca: readFileSync(cert) };
}

async function send(url: string, options, body?: object) {
  const sent = request(url, { agent: false, method: body ? 'POST' : 'GET', ...options }).end(JSON.stringify(body));
  const [response] = await once(sent, 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

it('speaks only TLS 1.3, takes a new certificate on SIGHUP, drains, and logs no secret', async () => {
  const machine = testMachine();
  const [first, second] = [newPair(machine, 'first'), newPair(machine, 'second')];
  const refusal = async (cert: string, key: string) =>
    (await machine.cli('serve', '--tls-cert', cert, '--tls-key', key)).stderr;
  expect(await refusal(first.cert, second.key)).toContain('is not the key of');
  expect(await refusal(first.key, first.cert)).toContain('holds no certificate');

  const adminKey = crypto.randomUUID();
  const flags = ['--port', '0', '--tls-cert', first.cert, '--tls-key', first.key, '--drain', '600', '--log-requests'];
  const child = spawn(process.execPath, [CLI, 'serve', ...flags], {
    env: { ...machine.env, CHECKREIN_ADMIN_KEY: adminKey },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  let log = '';
  child.stderr.on('data', (chunk) => {
    log += chunk;
  });
  const url = /https:\S+/.exec(String(await once(child.stdout, 'data')))[0];
  const headers = {
    'x-api-key': adminKey,
    'content-type': 'application/json',
    accept: 'application/json, text/event-stream',
  };
  const trusting = { ca: first.ca, headers };
  expect((await send(`${url}/readyz`, trusting)).status).toBe(200);
  await expect(send(`${url}/readyz`, { ...trusting, maxVersion: 'TLSv1.2' })).rejects.toThrow('protocol version');
  const signedIn = await send(`${url}/api/console/session?word=${adminKey}`, trusting, { key: adminKey });
  expect(signedIn.headers['set-cookie'][0]).toMatch(/^__Host-.*Secure/);
  const params = { name: 'dashclaw_guard', arguments: { action_type: 'review', declared_goal: 'read', risk_score: 1 } };
  const called = await send(`${url}/api/mcp`, trusting, { jsonrpc: '2.0', id: 1, method: 'tools/call', params });
  expect(called.body).toContain('allow');

  copyFileSync(second.cert, first.cert);
  child.kill('SIGHUP');
  await expect.poll(() => log, PATIENT).toContain('kept the old certificate');
  expect((await send(`${url}/livez`, trusting)).status).toBe(200);
  copyFileSync(second.key, first.key);
  child.kill('SIGHUP');
  await expect.poll(() => log, PATIENT).toContain('read the certificate again');

  child.kill('SIGTERM');
  await expect.poll(() => log, PATIENT).toContain('shutting down');
  const statusOf = async (path: string) => (await send(`${url}${path}`, { ca: second.ca, headers })).status;
  expect(await Promise.all(['/readyz', '/livez', '/api/controls'].map(statusOf))).toEqual([503, 200, 200]);
  child.kill('SIGTERM');
  await once(child, 'close');
  const lines = log
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines).toContainEqual(expect.objectContaining({ message: 'request', route: '/api/controls', status: 200 }));
  expect(log).not.toContain(adminKey);
});
