import { scanTextInSlices } from '@checkrein/hooks-core/injection';
import { worstFirst } from '@checkrein/hooks-core/scanning';
import { type TextScanReport, textScanReport, textScanRequest } from '@checkrein/sdk/wire';
import { pause } from '@checkrein/sdk/world';
import { type Domain, defineRoute, reply } from '../http/route.ts';
import { categoriesOf, injectionFindings } from './injection.ts';
import { recordScreening } from './record.ts';

export const screeningDomain: Domain = {
  routes: [
    defineRoute({
      method: 'post',
      path: '/api/security/prompt-injection',
      summary: 'Scan a text for prompt injection',
      body: textScanRequest,
      responses: { 200: textScanReport },
      async handle({ workspace, principal, body }) {
        const source = body.source || 'text';
        const { score, verdict, findings } = await scanTextInSlices(
          body.text,
          { source: 'text', kind: body.kind },
          pause,
        );
        const clean = verdict === 'clean';
        if (!clean && body.store) {
          await recordScreening(workspace.ledger, {
            agent: body.agent_id ?? principal.id,
            session: body.session_id,
            what: 'text',
            source,
            // The caller gets advice, and nothing has been stopped.
            findings: injectionFindings(worstFirst(findings), 'warn'),
          });
        }
        return reply({
          clean,
          score,
          risk_level: worstFirst(findings)[0]?.severity ?? 'none',
          recommendation: clean ? 'allow' : verdict,
          findings_count: findings.length,
          critical_count: findings.filter(({ severity }) => severity === 'critical').length,
          categories: categoriesOf(findings),
          findings,
          source: body.source ?? null,
        } satisfies TextScanReport);
      },
    }),
  ],
};
