import { readFileSync } from 'node:fs';
import { SEATBELT_RULES } from '@checkrein/hooks-core';
import { parsePolicy } from '@checkrein/hooks-core/policy';
import { HOSTS } from '@checkrein/install';
import { expect, it } from 'vitest';
import { hostsPage } from './hosts-page.ts';
import { rulesPage } from './rules-page.ts';

it('docs/rules.md is current (update it with pnpm generate)', async () => {
  await expect(rulesPage(SEATBELT_RULES)).toMatchFileSnapshot('../../docs/rules.md');
});

it('docs/hosts.md is current (update it with pnpm generate)', async () => {
  await expect(hostsPage(HOSTS)).toMatchFileSnapshot('../../docs/hosts.md');
});

const policyPage = readFileSync(new URL('../../docs/policy.md', import.meta.url), 'utf8');

it.each(Array.from(policyPage.matchAll(/```yaml\n(.*?)```/gs), ([, yaml]) => yaml))(
  'policy example %# loads',
  (yaml) => {
    expect(parsePolicy(yaml, { home: '/home/ann', cwd: '/home/ann/shop' })).toEqual({ document: expect.anything() });
  },
);
