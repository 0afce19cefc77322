import assert from 'node:assert/strict';
import { runChaos } from '../e2e/harness/team-chaos.ts';
import { type Benchmark, duration, median } from './benchmark.ts';

export default {
  title: 'Two servers, one Postgres and 20 daemons, each killed and restarted under load',
  async run() {
    const { kills, haltMs, ...found } = await runChaos({ daemons: 20, rounds: 4, pauseMs: 2000, seed: 11 });
    const { lost, doubled, gaps, usedTwice, ranUnapproved, verifies } = found;
    assert(verifies && lost + doubled + gaps + usedTwice + ranUnapproved === 0, JSON.stringify(found));
    const figures = {
      'Kills of servers, the database, daemons': `${kills.servers}, ${kills.databases}, ${kills.daemons}`,
      'Replies dropped': kills.replies,
      'Calls acknowledged': found.acknowledged,
      'Lost, doubled': `${lost}, ${doubled}`,
      'Approvals used, used twice': `${found.approvalsUsed}, ${usedTwice}`,
      'Halt in force: median, slowest': `${duration(median(haltMs))}, ${duration(Math.max(...haltMs))}`,
    };
    return Object.entries(figures).map(([Measure, value]) => ({ Measure, Result: String(value) }));
  },
} satisfies Benchmark;
