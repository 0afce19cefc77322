import { beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { clientOf, onBothDatabases } from '../../test/api.ts';
import { actionOf, addPolicy, allow, historyOf, recorded, requestFor, shell } from '../../test/governed.ts';
import { startModel } from '../../test/model.ts';
import { answerRequest } from '../approvals/answer.ts';
import { draftEntry } from '../ledger/draft.ts';

const PUSH = 'git push --force origin topic';
const DROP = 'psql -c "DROP TABLE users"';

onBothDatabases('people', (api) => {
  let [ada, ben, cy, adasAgent, bensAgent]: ReturnType<typeof clientOf>[] = [];
  let dropRule: string;

  async function keyOf(owner: string | undefined, role: string, name?: string, by = api.operator) {
    const { body } = await by.post('/api/keys', { owner, role, name });
    return clientOf(api.url, body.key, body.id);
  }
  async function person(name: string, fields = {}) {
    expect((await api.operator.post('/api/people', { name, ...fields })).status).toBe(201);
    return keyOf(name, 'approver');
  }
  async function policy(approvers: object) {
    expect((await api.operator.post('/api/policy', { text: JSON.stringify({ approvers }) })).status).toBeLessThan(300);
  }
  const ask = (agent, command = PUSH, fields = {}) => recorded(agent, requestFor(command, fields), 'require_approval');
  const refusalOf = async (reply) => (await reply).body.approvers?.refusal ?? (await reply).status;
  const inChat = (id: string, action: string, decision = 'allow') =>
    answerRequest(api.workspace, { id, name: 'nick' }, action, { decision }).then(
      () => 'answered',
      (error) => error.fields.approvers?.refusal ?? error.message,
    );

  beforeAll(async () => {
    ada = await person('Ada', { groups: ['Eng'], chat: ['slack:UADA'] });
    ben = await person('Ben', { groups: ['eng', 'dba'], chat: ['telegram:42'] });
    cy = await person('Cy');
    [adasAgent, bensAgent] = [await keyOf('ada', 'member'), await keyOf('Ben', 'member')];
    dropRule = (await actionOf(api, await ask(adasAgent, DROP))).findings[0].rule;
  });

  it("let only the group, and never the owner, override the reviewer's denial", async () => {
    vi.stubEnv('CHECKREIN_ALLOW_HOSTS', '127.0.0.1');
    onTestFinished(async () => {
      vi.unstubAllEnvs();
      await api.admin.delete('/api/reviewer');
    });
    await policy({ default: 'eng', ownerMayApprove: false });
    await api.admin.post('/api/reviewer', (await startModel('openai', 'deny')).settings);
    const request = requestFor('git stash clear', { user_messages: ['Clear the stash.'] });
    const { action_id: id } = (await adasAgent.post('/api/guard?record=true', request)).body;
    expect([await refusalOf(allow(ada, id)), await refusalOf(allow(cy, id))]).toEqual(['owner', 'group']);
    expect((await allow(ben, id)).status).toBe(200);
    expect((await historyOf(api, id)).at(-1).event).toBe('overrode the reviewer');
    await policy({});
  });

  it("names a draft's groups that nobody is in", async () => {
    const text = 'approvers: { default: eng, rules: { git-force-push: egn } }';
    expect((await api.admin.post('/api/policy/preview', { text })).body.empty_groups).toEqual(['egn']);
  });

  it('lets an approver answer under their name, and change nothing else', async () => {
    const id = await ask(adasAgent);
    expect((await cy.get('/api/inbox')).body.requests.at(-1).approvers).toBeNull();
    expect((await allow(cy, id)).body.action.approved_by).toBe('Cy');
    expect((await historyOf(api, id)).at(-1).by).toEqual({ id: cy.id, name: 'Cy' });
    for (const path of ['keys', 'people', 'policy', 'policies', 'guard', 'controls/pause', 'controls/grant', 'invites'])
      expect((await cy.post(`/api/${path}`, {})).status, path).toBe(403);
    expect((await cy.get('/api/me')).body).toMatchObject({ role: 'approver', person: 'Cy' });
  });

  it('refuses a second person of one name or chat identity, and an owner who is not listed', async () => {
    for (const body of [{ name: ' ADA ' }, { name: 'Ａda' }, { name: 'Dee', chat: ['slack:UADA'] }])
      expect((await api.operator.post('/api/people', body)).status).toBe(409);
    expect((await api.operator.post('/api/people', { name: 'Operator' })).status).toBe(400);
    expect((await api.operator.post('/api/keys', { owner: 'Nobody' })).body.details[0]).toMatch(/no listed person/);
  });

  describe('groups', () => {
    beforeAll(() => policy({ default: 'eng', rules: { [dropRule]: 'dba' }, agents: { release: 'shippers' } }));

    it('says who can approve, to the caller and on the card', async () => {
      const id = await ask(adasAgent, DROP);
      const { status, body } = await allow(ada, id);
      expect([status, body.error]).toEqual([403, 'This takes a member of dba. Who can approve: Ben']);
      const card = (await ada.get('/api/inbox')).body.requests.find(({ action }) => action.action_id === id);
      expect(card.approvers).toEqual({ groups: [['dba']], owner: null, people: ['Ben'], more: 0, refusal: 'group' });
      expect(await refusalOf(allow(api.operator, id))).toBe('unnamed');
      expect(await refusalOf(allow(ada, id, { always: 'exact' }))).toBe('group');
      expect(await refusalOf(api.admin.post('/api/controls/grant', { id, grain: 'exact' }))).toBe('unnamed');
      expect(await inChat('slack:UADA', id)).toBe('group');
      expect(await inChat('slack:USTRANGER', id)).toBe('unnamed');
      expect(await inChat('telegram:42', id)).toBe('answered');
      expect((await historyOf(api, id)).at(-1).by).toEqual({ id: 'telegram:42', name: 'Ben' });
    });

    it('lets any approver deny', async () => {
      const { body } = await cy.post(`/api/approvals/${await ask(adasAgent, DROP)}`, { decision: 'deny' });
      expect(body.action.denied_by).toBe('Cy');
    });

    it('judges an edit by the rules of both texts', async () => {
      expect(await refusalOf(allow(ada, await ask(bensAgent), { act: shell(DROP) }))).toBe('group');
      expect(await refusalOf(allow(ada, await ask(bensAgent, DROP), { act: shell('ls') }))).toBe('group');
      expect(await refusalOf(allow(ben, await ask(adasAgent), { act: shell(DROP) }))).toBe(200);
    });

    it("adds a declared agent's group, and lets only a key's name replace the default", async () => {
      await api.operator.patch('/api/people/cy', { groups: ['shippers'] });
      const declared = await ask(adasAgent, PUSH, { agent_id: 'Release/sub' });
      expect((await allow(cy, declared)).body.approvers).toMatchObject({ groups: [['shippers'], ['eng']], people: [] });
      const disguised = await ask(await keyOf('Ada', 'member', 'release'));
      expect(await refusalOf(allow(ben, disguised))).toBe('group');
      expect(await refusalOf(allow(cy, disguised))).toBe(200);
    });

    it("holds for a plan's steps, and for lifting their denial", async () => {
      const steps = [PUSH, DROP].map((command) => ({ action_type: 'apply', step_goal: command, act: shell(command) }));
      const { body } = await adasAgent.post('/api/plans', { agent_id: 'planner', declared_goal: 'Ship', steps });
      const review = (by, fields) => refusalOf(by.post(`/api/plans/${body.plan.plan_id}`, fields));
      const card = (await ada.get('/api/inbox')).body.plans[0];
      expect(card.steps.map(({ approvers }) => approvers.refusal)).toEqual([null, 'group']);
      expect(await review(ada, { verdict: 'approve' })).toBe('group');
      expect(await review(ada, { verdict: 'deny', step_overrides: { [body.steps[1].step_id]: 'approve' } })).toBe(
        'group',
      );
      expect(await review(ada, { verdict: 'approve', step_overrides: { [body.steps[1].step_id]: 'deny' } })).toBe(200);
      expect(await review(ada, { verdict: 'revoke' })).toBe('group');
      expect(await review(ben, { verdict: 'revoke' })).toBe(200);
    });
  });

  describe('the owner rule', () => {
    beforeAll(() => policy({ ownerMayApprove: false }));

    it('holds against a second key, a chat, a key of nobody and a declared id', async () => {
      const adasAdminKey = await keyOf('Ada', 'admin');
      const minted = await keyOf(undefined, 'member', undefined, adasAdminKey);
      for (const agent of [adasAgent, minted]) {
        const id = await ask(agent, PUSH, { agent_id: `ben-${agent.id}`, agent_name: 'Ben' });
        for (const by of [ada, adasAdminKey]) expect(await refusalOf(allow(by, id))).toBe('owner');
        expect(await refusalOf(adasAdminKey.post('/api/controls/grant', { id, grain: 'exact' }))).toBe('owner');
        expect(await inChat('slack:UADA', id)).toBe('owner');
        expect(await refusalOf(allow(api.admin, id))).toBe('unnamed');
        expect((await allow(ben, id, { always: 'exact' })).body.error).toMatch(/takes an admin/);
        expect(await refusalOf(allow(ben, id))).toBe(200);
      }
    });

    it("keeps a plan's steps from the agents of whoever approved it", async () => {
      await addPolicy(api, 'require_approval', { action_types: ['apply'] });
      const request = requestFor('./release.sh');
      const step = { action_type: 'apply', step_goal: request.declared_goal, act: request.act };
      const { body } = await adasAgent.post('/api/plans', { ...request, act: undefined, steps: [step] });
      expect(await refusalOf(ben.post(`/api/plans/${body.plan.plan_id}`, { verdict: 'approve' }))).toBe(200);
      expect((await bensAgent.post('/api/guard', request)).body.decision).toBe('require_approval');
      expect((await adasAgent.post('/api/guard', request)).body.decision).toBe('allow');
    });
  });

  it("bars a laptop's owner, and takes no other spelling of them in an invite", async () => {
    expect((await api.operator.post('/api/invites', { owner: 'Ada L.' })).status).toBe(400);
    const invite = (await api.operator.post('/api/invites', { owner: 'ada' })).body.code;
    const authorization = `Bearer device_${'a'.repeat(48)}`;
    const laptop = (path: string, body: object) =>
      api.as(undefined).send('POST', `/api/device/${path}`, body, { authorization });
    await laptop('pair', { invite, name: 'laptop', version: '1' });
    const entry = draftEntry({
      kind: 'call',
      agent: 'Ben',
      session: 's',
      cwd: '/p',
      tool: 'Bash',
      input: PUSH,
      decision: 'ask',
      findings: [],
    });
    const request = JSON.stringify({ act: shell(PUSH), declared_goal: PUSH });
    expect((await laptop('ask', { id: 'act_laptop', entry: JSON.stringify(entry), request })).status).toBe(200);
    expect(await refusalOf(allow(ada, 'act_laptop'))).toBe('owner');
    expect(await refusalOf(allow(ben, 'act_laptop'))).toBe(200);
  });

  it('ends all that a removed person had, at once', async () => {
    const dee = await person('Dee', { chat: ['feishu:ou_dee'] });
    const agent = await keyOf('Dee', 'member');
    const invite = (await api.operator.post('/api/invites', { owner: 'dee' })).body.code;
    const laptop = (path: string, body: object) =>
      api.as(undefined).send('POST', `/api/device/${path}`, body, { authorization: `Bearer device_${'d'.repeat(48)}` });
    expect((await laptop('pair', { invite, name: 'laptop', version: '1' })).status).toBe(200);
    const link = (await api.operator.post('/api/people/Dee/link')).body.console_url.split('=')[1];
    const session = await api.as(undefined).post('/api/console/session', { link });
    const headers = {
      cookie: session.headers.get('set-cookie').split(';')[0],
      'x-checkrein-proof': session.body.proof,
    };
    const inConsole = async (path: string) => (await api.as(undefined).send('GET', path, undefined, headers)).status;
    expect([await inConsole('/api/inbox'), await inConsole('/api/keys')]).toEqual([200, 403]);
    expect((await dee.get('/api/inbox')).status).toBe(200);

    const { body } = await api.operator.delete('/api/people/dee');
    expect(body).toEqual({ name: 'Dee', keys_revoked: 3, laptops_revoked: 1 });
    expect(await inConsole('/api/inbox')).toBe(401);
    for (const client of [dee, agent]) expect((await client.get('/api/me')).status).toBe(401);
    expect((await laptop('leave', {})).status).toBe(401);
    expect(await inChat('feishu:ou_dee', await ask(adasAgent), 'deny')).toBe('Dee was removed from the team');

    await person('DEE');
    expect((await dee.get('/api/me')).status).toBe(401);
  });
});
