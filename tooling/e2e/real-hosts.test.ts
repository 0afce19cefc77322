import { it } from 'vitest';
import { CLAUDE_CODE } from './harness/claude-code.ts';
import { CODEX } from './harness/codex.ts';
import { GEMINI } from './harness/gemini.ts';
import { expectGuardedRun, machineWith, REAL_HOST_TIMEOUT_MS } from './harness/guarded-run.ts';
import { optionalSuite } from './harness/optional-suite.ts';
import { QWEN } from './harness/qwen.ts';
import { requirementOf } from './harness/real-host.ts';

for (const host of [CLAUDE_CODE, CODEX, GEMINI, QWEN]) {
  optionalSuite(`the real ${host.name}`, requirementOf(host), () => {
    it('runs an everyday call, stops a risky one and runs an approved one once', {
      timeout: REAL_HOST_TIMEOUT_MS,
    }, async () => {
      await expectGuardedRun(host, await machineWith(host));
    });
  });
}
