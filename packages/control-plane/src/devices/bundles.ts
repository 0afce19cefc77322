import { exactHash } from '@checkrein/sdk/acts';
import type { SignedBundle } from '@checkrein/sdk/wire';
import type { Bundle } from '../team-link/bundle.ts';
import { perWorkspace, type Workspace } from '../workspaces/workspace.ts';
import { newSigningKey, openSigningKey, storedBundle } from './signing-key.ts';

/** An event brings a change sooner. This bounds the wait when one is late or lost. */
export const FRESH_MS = 200;

interface Issued extends Pick<Bundle, 'version' | 'hash'> {
  key: string;
  signed: SignedBundle;
}

export const changesBundle = (event: string): boolean =>
  ['controls.updated', 'policy.updated', 'resync'].includes(event);

/** All that binds a laptop. A grant's example is someone's command, which other laptops need not see. */
export async function contentOf({ guard }: Workspace) {
  const [{ rows, document }, { halts, pauses, presets, grants, domains }] = await Promise.all([
    guard.records.policies.read(),
    guard.records.controls.read(),
  ]);
  const controls = { halts, pauses, presets, domains, grants: grants.map((grant) => ({ ...grant, example: '' })) };
  const content = { rows, document, controls };
  return { ...content, hash: exactHash(content) };
}

/** A workspace's signed bundle. All its servers share the key and the version, through the database. */
class Bundles {
  private known?: { fingerprint: string; issued: Issued };
  private recent?: { at: number; issued: Promise<Issued> };

  constructor(private readonly workspace: Workspace) {
    workspace.events.subscribe(({ name }) => {
      if (changesBundle(name)) this.recent = undefined;
    });
  }

  /** A laptop that `holds` a later version, as after a restore from a backup, makes the server issue a new one. */
  async current(holds = 0): Promise<Issued> {
    const at = performance.now();
    if (!this.recent || at - this.recent.at > FRESH_MS) this.recent = { at, issued: this.issue(0) };
    const issued = await this.recent.issued;
    if (holds <= issued.version || holds >= this.workspace.now().getTime()) return issued;
    this.recent = { at, issued: this.issue(holds) };
    return this.recent.issued;
  }

  private async issue(atLeast: number): Promise<Issued> {
    const { store, guard, now } = this.workspace;
    const { db, workspace } = store;
    for (;;) {
      // Read before the content, so that older content never gets a later version.
      const stored = await storedBundle(this.workspace);
      if (!stored) {
        await db
          .insertInto('device_bundles')
          .values({ workspace_id: workspace, ...newSigningKey(this.workspace), version: 0, hash: '' })
          .onConflict((conflict) => conflict.doNothing())
          .execute();
        continue;
      }
      const [{ halts, pauses, presets, grants, domains }, policies] = await Promise.all([
        guard.records.controls.read(),
        guard.records.policies.fingerprint(),
      ]);
      const fingerprint = JSON.stringify([policies, halts, pauses, presets, domains, grants.map(({ id }) => id)]);
      let { version } = stored;
      const { known } = this;
      if (known?.fingerprint === fingerprint && known.issued.version === version && version >= atLeast)
        return known.issued;

      const content = await contentOf(this.workspace);
      if (content.hash !== stored.hash || version < atLeast) {
        version = Math.max(version + 1, now().getTime());
        const isFirst = await db
          .updateTable('device_bundles')
          .set({ hash: content.hash, version })
          .where((row) => row.and({ workspace_id: workspace, version: stored.version }))
          .returning('version')
          .executeTakeFirst();
        if (!isFirst) continue;
      }
      const key = openSigningKey(this.workspace, stored);
      const payload = JSON.stringify({ workspace, version, ...content } satisfies Bundle);
      const signed = { payload, signature: key.sign(payload) };
      this.known = { fingerprint, issued: { version, hash: content.hash, key: key.writer, signed } };
      return this.known.issued;
    }
  }
}

export const bundlesOf = perWorkspace((workspace) => new Bundles(workspace));
