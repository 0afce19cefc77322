import { expect, it } from 'vitest';
import * as z from 'zod';
import { secretMaker } from '../../../hooks-core/test/secrets/generated.ts';
import { onBothDatabases } from '../../test/api.ts';
import { ALL_ROUTES, bodyOf, pathOf, seed } from '../../test/every-route.ts';
import { placesOf } from '../../test/stored.ts';

const SECRET = secretMaker(1)('ghp_{a36}');

function filled(field) {
  const schema = field.anyOf?.[0] ?? field;
  if (schema.type === 'array') return filled(schema.items ?? {}) && [filled(schema.items ?? {})];
  if (schema.type === 'object') return schema.properties ? undefined : { [SECRET]: SECRET };
  return (schema.type ?? 'string') === 'string' && !schema.enum ? SECRET : undefined;
}

onBothDatabases('a secret', (api) => {
  it('is kept from no field that an agent can write', { timeout: 120_000 }, async () => {
    const ids = await seed(api, 'plain');
    let accepted = 0;
    for (const route of ALL_ROUTES.filter(({ body, admin }) => body && !admin)) {
      const { properties = {} } = z.toJSONSchema(route.body, { io: 'input', unrepresentable: 'any' });
      for (const [name, field] of Object.entries(properties).filter(([, field]) => filled(field))) {
        const body = { ...bodyOf(route, ids, 'plain'), [name]: filled(field) };
        if ((await api.operator.send(route.method, pathOf(route, ids), body)).status < 300) accepted++;
      }
    }
    await api.workspace.guard.watch.save();
    expect(accepted).toBeGreaterThan(50);
    expect(await placesOf(api, SECRET)).toEqual([]);
  });

  it('in an id still tells one session from another', async () => {
    const record = (session_id) =>
      api.member.post('/api/actions', { agent_id: 'a', action_type: 'read', declared_goal: 'look', session_id });
    await Promise.all([record(`${SECRET} 1`), record(`${SECRET} 2`)]);
    expect((await api.member.get(`/api/actions?session_id=${SECRET}%201`)).body.total).toBe(1);
  });
});
