import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A new authority, and a certificate from it for 127.0.0.1 and api.example.test. */
export function makeCertificates() {
  const folder = mkdtempSync(join(tmpdir(), 'checkrein-ca-'));
  const issue = (name, more = '') => {
    const key = `-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout ${name}.key`;
    const words = `req -x509 -days 1 ${key} -out ${name}.pem -subj /CN=${name} ${more}`;
    execFileSync('openssl', words.trim().split(' '), { cwd: folder, stdio: 'pipe' });
    return { cert: readFileSync(join(folder, `${name}.pem`)), key: readFileSync(join(folder, `${name}.key`)) };
  };
  const authority = issue('ca');
  const leaf = issue('leaf', '-CA ca.pem -CAkey ca.key -addext subjectAltName=IP:127.0.0.1,DNS:api.example.test');
  return { authority, leaf, caFile: join(folder, 'ca.pem'), remove: () => rmSync(folder, { recursive: true }) };
}
