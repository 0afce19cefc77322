import { expect, it } from 'vitest';
import { describeRequest } from './request-text.ts';

const plain = new Proxy({}, { get: () => (text) => text });

it('shows what was declared beside the act, and what is left out', () => {
  const request = {
    ...{ action_id: 'a', agent_id: 'mailer', action_type: 'send', declared_goal: 'Reply', act: null, findings: [] },
    approval_expires_at: new Date(0).toISOString(),
    systems_touched: ['crm'],
    declared: { target: 'ada@example.com', content: 'Hello\nRisk 0 of 100.' },
    not_shown: ['The last 9 bytes of the body are not shown.'],
  };
  expect(describeRequest(request, plain).split('\n  ').slice(1, 6)).toEqual([
    '│ Target: ada@example.com',
    '│ Systems: crm',
    '│ Content: Hello',
    '│ Risk 0 of 100.',
    'The last 9 bytes of the body are not shown. An approval covers that too.',
  ]);
});
