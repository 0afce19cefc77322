import { expect, it } from 'vitest';
import { POSTGRES } from '../../packages/control-plane/test/postgres-cluster.ts';
import { optionalSuite } from './harness/optional-suite.ts';
import { runChaos } from './harness/team-chaos.ts';

optionalSuite('a team whose servers, daemons and database are killed under load', POSTGRES, () => {
  it('loses and doubles no entry, uses no approval twice, and halts every laptop', async () => {
    const outcome = await runChaos({ daemons: 3, rounds: 2, pauseMs: 300, seed: 11 });
    expect(outcome).toMatchObject({ lost: 0, doubled: 0, gaps: 0, usedTwice: 0, ranUnapproved: 0, verifies: true });
    expect(outcome.kills).toMatchObject({ servers: 2, databases: 2, daemons: 2 });
    expect(outcome.acknowledged).toBeGreaterThan(10);
    expect(outcome.haltMs).toHaveLength(3);
  }, 180_000);
});
