import { createHash, createPublicKey, generateKeyPair } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { asIncognito } from '../acts/incognito.ts';
import { signBody } from '../acts/signature.ts';
import { createKeyFile } from '../local/key-file.ts';

/** The agent for which a client speaks, and the keys with which it signs. */
export class Identity {
  readonly #privateKey: string | undefined;

  /** @param folder Holds the keys that `publicKey` makes. A given `privateKey` is used in their place. */
  constructor(
    readonly agentId: string,
    private readonly folder: string,
    privateKey?: string,
    private readonly job?: string,
    /** The session of the calls that name none, if all calls are incognito. */
    private readonly incognitoSession?: string,
  ) {
    this.#privateKey = privateKey;
  }

  /** Fills in the agent. */
  named<Body extends { agent_id?: string }>(body: Body): Body & { agent_id: string } {
    return { ...body, agent_id: body.agent_id ?? this.agentId };
  }

  /** Puts a request of an incognito client in an incognito session. */
  inSession<Body extends object>(body: Body & { session_id?: string }): Body {
    const { incognitoSession } = this;
    return incognitoSession ? { ...body, session_id: asIncognito(body.session_id ?? incognitoSession) } : body;
  }

  get isIncognito(): boolean {
    return this.incognitoSession !== undefined;
  }

  /** Fills in the agent. If it has a key, each call of the result signs afresh, since the server refuses a replay. */
  signed(body: { agent_id?: string; job?: string }): () => object {
    const named = this.named(this.inSession(this.job ? { ...body, job: this.job } : body));
    const key = this.#keyOf(named.agent_id);
    return () => (key ? signBody(named, key) : named);
  }

  /** The agent's public key. The pair is made once and then kept, so pairing again cannot lock the agent out. */
  async publicKey(agentId: string): Promise<string> {
    const key = this.#ownKey(agentId) ?? (await this.#makeKey(agentId));
    return createPublicKey(key).export({ type: 'spki', format: 'pem' }).toString();
  }

  /** The hash keeps apart ids that a file name cannot, such as those that differ in case. */
  keyPath(agentId: string): string {
    const hash = createHash('sha256').update(agentId).digest('hex').slice(0, 12);
    return join(this.folder, `${agentId.replace(/[^\w-]/g, '_')}.${hash}.pem`);
  }

  #ownKey(agentId: string): string | undefined {
    if (this.#privateKey && agentId === this.agentId) return this.#privateKey;
    const path = this.keyPath(agentId);
    return existsSync(path) ? readFileSync(path, 'utf8') : undefined;
  }

  /** `parent:child` signs with its parent's key unless it has its own. */
  #keyOf(agentId: string): string | undefined {
    const parent = agentId.slice(0, Math.max(0, agentId.lastIndexOf(':')));
    return this.#ownKey(agentId) ?? (parent ? this.#keyOf(parent) : undefined);
  }

  async #makeKey(agentId: string): Promise<string> {
    const { privateKey } = await promisify(generateKeyPair)('rsa', { modulusLength: 2048 });
    const path = this.keyPath(agentId);
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    createKeyFile(path, privateKey.export({ type: 'pkcs8', format: 'pem' }));
    return readFileSync(path, 'utf8');
  }
}
