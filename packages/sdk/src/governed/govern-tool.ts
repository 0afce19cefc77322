import type { Origin } from '@checkrein/hooks-core/output';
import { canonicalJson } from '../acts/act-hash.ts';
import type { Act, EffectAct, ToolAct } from '../wire/act.ts';
import type { OutcomeReport } from '../wire/actions.ts';
import type { ToolHits } from '../wire/privacy.ts';
import { NotRunError } from './errors.ts';
import type { Governor, RunOptions } from './governor.ts';

export interface ToolRule<Args> {
  when(args: Args): boolean;
  decision: 'warn' | 'ask' | 'deny';
  /** Shown to the agent and to the person who is asked. */
  reason: string;
}

export interface ToolDeclaration<Args> extends Omit<RunOptions<unknown>, 'signal' | 'acceptEdit' | 'risk_score'> {
  /** The name that policies match with `tool`. */
  name: string;
  /** What the tool does with these arguments. Each effect meets the rules as if the agent had done it directly. */
  effects?(args: Args): EffectAct[];
  /** 0 to 100. Policies on risk see at least this score. */
  risk?: number | ((args: Args) => number);
  /** They add to the policy and cannot loosen it. */
  rules?: ToolRule<Args>[];
  /**
   * Where the result comes from. Secrets are masked in all but `raw`, and `web` and `mcp` get the content boundary.
   * The default is `web` for a tool whose effects fetch a URL.
   */
  output?: 'local' | 'web' | 'mcp' | 'raw';
}

/** Frameworks hand a tool its signal in an argument after the input, under one of these two names. */
const signalIn = (context: unknown[]): AbortSignal | undefined =>
  context
    .flatMap((item) => [Object(item).abortSignal, Object(item).signal])
    .find((value) => value instanceof AbortSignal);

/** A tool in the style of MCP returns its failure. */
function returnedFailure(settled: PromiseSettledResult<unknown>): OutcomeReport | undefined {
  if (settled.status === 'rejected' || Object(settled.value).isError !== true) return undefined;
  return { status: 'failed', error_message: 'The tool returned an error.' };
}

function originOf({ effects = [] }: ToolAct): Origin {
  const methods = effects.flatMap((effect) => (effect.kind === 'http' ? (effect.request.method ?? 'GET') : []));
  if (methods.length === 0) return 'local';
  return effects.length === methods.length && methods.every((method) => /^get$/i.test(method)) ? 'web' : 'mixed';
}

function includesAll(approved: unknown[] = [], needed: unknown[] = []): boolean {
  const known = new Set(approved.map(canonicalJson));
  return needed.every((item) => known.has(canonicalJson(item)));
}

/**
 * Wraps a tool's function, keeping its signature. A refusal is thrown as a `NotRunError`,
 * which agent frameworks pass to the model as the tool's error.
 */
export function governTool<Args, Context extends unknown[], Result>(
  governor: Governor,
  declaration: ToolDeclaration<NoInfer<Args>>,
  execute: (args: Args, ...context: Context) => Result | PromiseLike<Result>,
): (args: Args, ...context: [...Context, ...unknown[]]) => Promise<Result> {
  const { name, effects, risk, rules = [], output, ...options } = declaration;
  if (execute.constructor.name.endsWith('GeneratorFunction')) {
    throw new TypeError(`The tool ${name} is a generator, which would do its work after its outcome was recorded.`);
  }
  const riskOf = (args: Args) => (typeof risk === 'function' ? risk(args) : risk);

  function actOf(args: Args): ToolAct {
    const concerns = rules.filter((rule) => rule.when(args)).map(({ decision, reason }) => ({ decision, reason }));
    return { kind: 'tool', name, arguments: args, effects: effects?.(args), ...(concerns.length > 0 && { concerns }) };
  }

  /** Edited arguments may have effects, break rules or bear a risk that the guard has not seen. */
  function wasJudgedWhole(edited: Act, asked: Args): edited is ToolAct {
    if (edited.kind !== 'tool' || edited.name !== name) return false;
    const args = edited.arguments as Args;
    const real = actOf(args);
    const isNoRiskier = (riskOf(args) ?? 0) <= (riskOf(asked) ?? 0);
    return isNoRiskier && includesAll(edited.effects, real.effects) && includesAll(edited.concerns, real.concerns);
  }

  function run(asked: Args, act: ToolAct, context: unknown[]): Promise<Result> {
    let args = asked;
    return governor.runGoverned<Result>(act, () => execute(args, ...(context as unknown as Context)), {
      outcomeOf: returnedFailure,
      ...options,
      risk_score: riskOf(asked),
      signal: signalIn(context),
      acceptEdit(edited) {
        if (!wasJudgedWhole(edited, asked)) return false;
        args = edited.arguments as Args;
        return true;
      },
    });
  }

  return async (asked, ...context) => {
    const act = actOf(asked);
    if (output === 'raw') return run(asked, act, context);
    const { refusePlaceholders, refuseStandIns, screenError, screenResult } = await import('./tool-output.ts');
    refusePlaceholders(asked);
    const policy = (await governor.contentPolicy?.()) ?? [];
    await refuseStandIns(act, policy, options.cwd);
    const { agent_id, session_id, onWarning } = options;
    const record = (findings: ToolHits['findings']) =>
      governor.recordHits?.({ tool: name, agent_id, session_id, findings });
    const screening = { tool: name, origin: output ?? originOf(act), policy, onWarning, record };
    const result = await run(asked, act, context).catch(async (error) => {
      throw error instanceof NotRunError ? error : await screenError(error, screening);
    });
    return screenResult(result, screening);
  };
}
