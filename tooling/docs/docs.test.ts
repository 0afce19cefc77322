import { SEATBELT_RULES } from '@checkrein/hooks-core';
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
