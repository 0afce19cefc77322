import { createHmac, createPrivateKey, createPublicKey, generateKeyPairSync, sign, verify } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';

export interface WriterKey {
  /** The Ed25519 public key, so anyone can check a writer's checkpoints. */
  writer: string;
  sign(text: string): string;
  /** Cheap enough for every entry, but only the key's holder can check it. */
  seal(text: string): string;
}

export function keyFrom(pem: string): WriterKey {
  const key = createPrivateKey(pem);
  return {
    writer: String(key.export({ format: 'jwk' }).x),
    sign: (text) => sign(null, Buffer.from(text), key).toString('base64url'),
    seal: (text) => createHmac('sha256', pem).update(text).digest('hex'),
  };
}

export const newPem = () => String(generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' }));

export function readKey(path: string): WriterKey | undefined {
  if (!existsSync(path)) return undefined;
  try {
    return keyFrom(readFileSync(path, 'utf8'));
  } catch (cause) {
    throw new Error(`${path} is not a readable signing key`, { cause });
  }
}

export function createKey(path: string): WriterKey {
  const pem = newPem();
  writeFileSync(`${path}.new`, pem, { mode: 0o600, flush: true });
  renameSync(`${path}.new`, path);
  return keyFrom(pem);
}

export const throwawayKey = (): WriterKey => keyFrom(newPem());

export function isSignedBy(writer: string, text: string, signature: string): boolean {
  try {
    const key = createPublicKey({ key: { kty: 'OKP', crv: 'Ed25519', x: writer }, format: 'jwk' });
    return verify(null, Buffer.from(text), key, Buffer.from(signature, 'base64url'));
  } catch {
    return false;
  }
}
