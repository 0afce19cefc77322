import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { answerFor, askingUnder, type Call, hintOf } from '@checkrein/hooks-core';
import { adviceOn, mayHoldMarker, withheldFor } from '@checkrein/hooks-core/output';
import { isBlocking } from '@checkrein/hooks-core/scanning';
import { exactHash } from '@checkrein/sdk/acts';
import type { GatewayExchanges, GatewayRun, GatewayVerb, Reply, StateLayout } from '@checkrein/sdk/local';
import { messageOf } from '@checkrein/sdk/printable';
import { operatorOf } from '../access/principal.ts';
import type { Hold, HookInbox } from '../approvals/hook-inbox.ts';
import { enterHostSession } from '../incognito/hosts.ts';
import { sha256 } from '../ledger/chain.ts';
import { inputOf } from '../ledger/draft.ts';
import { masksPersonalData, Screener } from '../screening/screener.ts';
import { LOCAL_WORKSPACE } from '../storage/sqlite.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { decideOnServer, serverRecordsOf } from './decisions.ts';
import type { HookedCalls } from './hooked-calls.ts';
import type { ServerRecords } from './server-records.ts';
import { findingKey, noteTool, type Objection, objectionToServer, objectionToTool, reportOf } from './standing.ts';

type Given<Verb extends GatewayVerb> = GatewayExchanges[Verb][0];
type Answer<Verb extends GatewayVerb> = Promise<GatewayExchanges[Verb][1]>;

/** MCP clients give up on a request after a minute. */
const ASKING = { prompts: false, maxHoldSeconds: 50 };
const CHANGES = ['write', 'delete', 'discard', 'run'];
const HIDDEN: Objection = { rule: 'mcp-filtered', reason: 'This tool is not open to this agent.' };

const toolName = ({ name }: GatewayRun, tool: string) => `mcp__${name}__${tool}`;

function callOf(run: GatewayRun, tool: string, input: unknown): Call {
  const { name: server, agent, session, cwd } = run;
  return { agent, session, cwd, tool: toolName(run, tool), action: { kind: 'mcp', server, tool, input } };
}

/** The gateway's entrance to the guard, and the user's decisions about its servers. */
export class GatewayService {
  private readonly records: ServerRecords;
  private readonly screener: Screener;

  constructor(
    private readonly layout: StateLayout,
    private readonly workspace: Workspace,
    private readonly inbox: HookInbox,
    private readonly hooked: HookedCalls,
  ) {
    this.screener = new Screener(workspace.guard);
    this.records = serverRecordsOf(workspace);
  }

  /** It never rejects. A failure comes back as its cause, on which the gateway refuses. */
  async answer(verb: string, body: Buffer, hold: Hold): Promise<Reply> {
    try {
      const answer = await this.dispatch(verb, body, hold);
      return { exitCode: 0, stdout: JSON.stringify(answer), stderr: '' };
    } catch (error) {
      return { exitCode: 1, stdout: '', stderr: messageOf(error) };
    }
  }

  private async dispatch(verb: string, body: Buffer, hold: Hold): Promise<object> {
    const given: unknown = JSON.parse(body.toString());
    const { run: from } = given as { run?: GatewayRun };
    if (from) from.session = (await enterHostSession(this.workspace.guard, from, from.pid)).name;
    if (verb === 'call' && mayHoldMarker(body)) return this.writeBack(given as Given<'call'>, hold);
    if (verb === 'call') return this.call(given as Given<'call'>, hold);
    if (verb === 'screen') return this.screen(given as Given<'screen'>);
    if (verb === 'admit') return this.admit(given as Given<'admit'>);
    if (verb === 'review') return this.review(given as Given<'review'>);
    if (verb === 'decide') return this.decide(given as Given<'decide'>);
    if (verb === 'list') return this.records.all().map((record) => reportOf(record));
    if (verb !== 'outcome') throw new Error('unknown request');
    const { run, callId, failed } = given as Given<'outcome'>;
    await this.workspace.guard.snapshots?.ran(run.session, callId);
    await this.inbox.ran(run.session, callId, failed);
    return {};
  }

  private async admit({ run, findings }: Given<'admit'>): Answer<'admit'> {
    const record = this.records.of(run);
    // A look-up that fails or is skipped this time does not clear a package.
    const malware = record.findings.filter(({ category }) => category === 'supply_chain_malware');
    const open = [...malware, ...findings].filter(
      (found) => isBlocking(found) && !record.accepted.includes(findingKey(found)),
    );
    record.findings = [...new Map(open.map((found) => [findingKey(found), found])).values()];
    this.records.save(record);
    const objection = objectionToServer(record);
    return { refusal: objection && (await this.refuse(run, `mcp__${run.name}`, record.target, objection)) };
  }

  private async review({ run, tools }: Given<'review'>): Answer<'review'> {
    const record = this.records.of(run);
    const hashes = tools.map(exactHash);
    const changed = tools.map((tool, at) => noteTool(record, tool, hashes[at] ?? ''));
    if (changed.includes(true)) this.records.save(record);
    return Promise.all(
      tools.map(async ({ name }, at) => {
        const shown = record.rejectedTools.includes(name) ? undefined : record.pins.get(name)?.tool;
        this.hooked.noteHint(run, name, hintOf(shown?.annotations));
        const objection = objectionToTool(record, name, hashes[at]);
        if (objection && changed[at]) await this.refuse(run, toolName(run, name), hashes[at] ?? '', objection);
        return { shown, refusal: objection && [objection.reason, objection.instead].join(' ').trim() };
      }),
    );
  }

  private async call(
    { run, tool, hash, hidden, input }: Given<'call'>,
    hold: Hold,
    keepsSecrets?: boolean,
  ): Answer<'call'> {
    const call = { ...callOf(run, tool, input), keepsSecrets };
    const refusal = async () => {
      const record = this.records.of(run);
      const objection = objectionToServer(record) ?? (hidden ? HIDDEN : objectionToTool(record, tool, hash));
      return objection && this.refuse(run, toolName(run, tool), inputOf(call.action), objection, 'call');
    };
    const refused = await refusal();
    if (refused) return { refusal: refused };

    const { guard } = this.workspace;
    call.hint = hintOf(this.records.of(run).pins.get(tool)?.tool.annotations);
    // The daemon may have restarted since the review.
    this.hooked.noteHint(run, tool, call.hint);
    const callId = randomUUID();
    const judged = await guard.evaluate(call, { callId });
    const loss = masksPersonalData(judged) && (await this.screener.keepPersonalData(judged));
    if (loss) return { refusal: answerFor(loss, loss.id).message };
    const approval = this.hooked.takeApproval(call);
    const evaluation = approval ? judged.given(approval) : await this.inbox.review(judged, ASKING, hold);
    if (evaluation.decision === 'ask') {
      const asking = askingUnder(evaluation.setting.policy, ASKING);
      const { decision, message } = await this.inbox.settle(evaluation, { asking, callId, hold });
      // The user may have rejected the server while the call was held.
      return { refusal: decision === 'deny' ? message : await refusal(), callId };
    }
    const entry = evaluation.draft();
    await guard.records.append(entry);
    const { decision, message } = answerFor(entry, entry.id);
    if (decision === 'deny') return { refusal: message };
    // A snapshot wants to know when the files have changed. Other calls are spared the second request.
    const changesFiles = evaluation.judgement.effects.some(({ kind }) => CHANGES.includes(kind));
    return { warning: message || undefined, callId: changesFiles ? callId : undefined };
  }

  private async writeBack(given: Given<'call'>, hold: Hold): Answer<'call'> {
    const { refusal, input, keepsSecrets } = await this.screener.writeBack(
      callOf(given.run, given.tool, given.input),
      given.input,
      true,
    );
    if (refusal) return { refusal: answerFor(refusal, refusal.id).message };
    const answer = await this.call(given, hold, keepsSecrets);
    return answer.refusal ? answer : { ...answer, input };
  }

  private async screen({ run, tool, input, leaves }: Given<'screen'>): Answer<'screen'> {
    const { agent, session, cwd } = run;
    const of = callOf(run, tool ?? 'resource', input);
    // A resource is often a file.
    const origin = tool === undefined ? 'mixed' : undefined;
    const isClosed = Object(this.records.of(run).pins.get(tool ?? '')?.tool.annotations).openWorldHint === false;
    const screened = await this.screener.output(
      { agent, session, cwd },
      { leaves, of, origin, isClosed, canReplace: true },
    );
    if (screened.refusal) return { refusal: withheldFor(screened.refusal) };
    const isChanged = screened.texts.some((text, at) => text !== leaves[at]?.text);
    return { texts: isChanged ? screened.texts : undefined, advice: adviceOn(screened) };
  }

  private async decide({ adminKey, ...decision }: Given<'decide'>): Answer<'decide'> {
    if (sha256(adminKey) !== sha256(readFileSync(this.layout.adminKey, 'utf8').trim()))
      throw new Error('only the user decides about MCP servers.');
    return decideOnServer(this.workspace, operatorOf(LOCAL_WORKSPACE), decision);
  }

  private async refuse(
    { agent, session, cwd }: GatewayRun,
    tool: string,
    input: string,
    objection: Objection,
    kind: 'call' | 'config-change' = 'config-change',
  ): Promise<string> {
    const entry = await this.workspace.guard.refuse({ kind, agent, session, cwd, tool, input }, objection);
    return answerFor(entry, entry.id).message;
  }
}
