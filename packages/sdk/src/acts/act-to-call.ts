import type { Action, Call } from '@checkrein/hooks-core';
import type { Act } from '../wire/act.ts';
import type { Proposal } from '../wire/guard.ts';

// `=` is left out, or a first word such as `A=b` would read as an assignment.
const PLAIN_WORD = /^[\w@%+:,./-]+$/;
const quoted = (word: string) => `'${word.replaceAll("'", String.raw`'\''`)}'`;
const KEYWORD = /^(?:if|then|elif|else|fi|case|esac|for|select|while|until|do|done|in|function|time|coproc)$/;

/** The shell text that runs exactly these words. */
export function commandOfArgv(argv: readonly string[]): string {
  const isPlain = (word: string, at: number) =>
    at === 0 ? PLAIN_WORD.test(word) && !KEYWORD.test(word) : PLAIN_WORD.test(word.replaceAll('=', '-'));
  return argv.map((word, at) => (isPlain(word, at) ? word : quoted(word))).join(' ');
}

export function actionOf(act: Act): Action {
  switch (act.kind) {
    case 'shell':
      return { kind: 'shell', command: act.command };
    case 'argv':
      return { kind: 'shell', command: commandOfArgv(act.argv) };
    case 'http': {
      const { url, method, body_excerpt } = act.request;
      return { kind: 'fetch', url, method: method.toUpperCase(), body: body_excerpt ?? undefined };
    }
    case 'sql':
      return { kind: 'sql', statement: act.statement };
    case 'file': {
      const { path, operation, content_excerpt } = act.file;
      if (operation === 'read' || operation === 'delete') return { kind: operation, path };
      return { kind: 'write', path, content: content_excerpt ?? undefined };
    }
    case 'tool': {
      if (!act.spawn || act.effects?.length)
        return { kind: 'other', input: act.arguments, declared: act.effects?.map(actionOf) };
      const { task, ...child } = act.spawn;
      return { kind: 'spawn', ...child, prompt: task };
    }
  }
}

function toolOf({ act, tool, action_type }: Proposal): string {
  if (act?.kind === 'tool') return act.name;
  return typeof tool?.name === 'string' ? tool.name : (act?.kind ?? action_type);
}

/** The Call that the engine judges for a request. `defaultCwd` stands in when the request names no folder. */
export function callOf(proposal: Proposal, defaultCwd: string): Call {
  const { agent_id = '', session_id = '', cwd = defaultCwd, act } = proposal;
  return {
    agent: agent_id,
    session: session_id,
    job: proposal.job,
    subagent: proposal.subagent_id === undefined ? undefined : { id: proposal.subagent_id },
    cwd,
    tool: toolOf(proposal),
    action: act ? actionOf(act) : { kind: 'other', input: undefined },
    intent: {
      // `auto` leaves the type to the act, as a hook does.
      type: act && proposal.action_type === 'auto' ? undefined : proposal.action_type,
      goal: proposal.declared_goal,
      risk: proposal.risk_score,
      reversible: proposal.reversible,
      systems: proposal.systems_touched,
      target: proposal.target,
      writePaths: proposal.write_paths,
      content: proposal.content,
      sourceOfTruth: proposal.source_of_truth,
      intel: proposal.intel,
      tool: proposal.tool,
      metadata: proposal.metadata,
      concerns: act?.kind === 'tool' ? act.concerns : undefined,
    },
  };
}
