import { expect, it } from 'vitest';
import * as z from 'zod';
import { policySchema } from './schema.ts';

it('policy.schema.json is current (update it with pnpm generate)', async () => {
  const schema = z.toJSONSchema(policySchema, { target: 'draft-7' });
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot('../../../policy.schema.json');
});
