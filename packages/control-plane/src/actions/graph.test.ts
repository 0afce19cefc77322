import { randomUUID } from 'node:crypto';
import { Checkrein } from '@checkrein/sdk';
import { INCOGNITO_PREFIX } from '@checkrein/sdk/acts';
import { expect, it } from 'vitest';
import { onBothDatabases } from '../../test/api.ts';
import { MINUTE, requestFor } from '../../test/governed.ts';

onBothDatabases("an action's graph", (api) => {
  const create = async (declared_goal: string, fields = {}) =>
    (await api.member.post('/api/actions', requestFor('ls', { declared_goal, ...fields }))).body.action_id;

  async function graphOf(id: string) {
    const graph = await new Checkrein({ url: api.url, key: api.member.key, home: api.layout.home }).actions.graph(id);
    const labels = new Map(graph.nodes.map((node) => [node.id, node.label]));
    expect(labels.size).toBe(graph.nodes.length);
    const links = graph.edges.map(
      ({ source, label, target }) => `${labels.get(source)} ${label} ${labels.get(target)}`,
    );
    return { ...graph, links: links.sort() };
  }

  it("holds its ancestors, children and assumptions, and its agent's other actions of the hour", async () => {
    const agent_id = `agent-${randomUUID()}`;
    await create('old', { agent_id });
    api.advance(61 * MINUTE);
    const parent = await create('parent', { agent_id, parent_action_id: await create('grandparent') });
    const id = await create('root', { agent_id, parent_action_id: parent });
    await create('child', { parent_action_id: id });
    await create('next', { agent_id });
    await create('stranger');
    await api.member.post('/api/assumptions', { action_id: id, assumption: 'premise' });
    const { rootActionId, nodes, links, truncated } = await graphOf(id);
    expect(links).toEqual([
      'grandparent spawned parent',
      'parent spawned root',
      'premise unresolved root',
      'root correlated next',
      'root spawned child',
    ]);
    expect(nodes.filter(({ isRoot }) => isRoot)).toMatchObject([{ id: `action:${rootActionId}`, agentId: agent_id }]);
    expect(truncated).toBe(false);
  });

  it('survives parents that are missing or form a circle', async () => {
    const [a, b] = [`act_${randomUUID()}`, `act_${randomUUID()}`];
    await create('a', { action_id: a, parent_action_id: b });
    expect((await graphOf(a)).links).toEqual([]);
    await create('b', { action_id: b, parent_action_id: a });
    expect((await graphOf(a)).links).toEqual(['a spawned b', 'b spawned a']);
  });

  it('says when it cuts a long line of ancestors', async () => {
    let id: string | undefined;
    for (let depth = 0; depth < 52; depth++) id = await create(`step ${depth}`, { parent_action_id: id });
    const { nodes, truncated } = await graphOf(id);
    expect([nodes.length, truncated]).toEqual([51, true]);
  });

  it('leaves out incognito actions', async () => {
    const agent_id = `agent-${randomUUID()}`;
    const id = await create('root', { agent_id });
    const session_id = `${INCOGNITO_PREFIX}${randomUUID()}`;
    expect(await create('unseen', { agent_id, session_id, parent_action_id: id })).toBeDefined();
    expect((await graphOf(id)).nodes).toHaveLength(1);
  });
});
