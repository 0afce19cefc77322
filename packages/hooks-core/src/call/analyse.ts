import { isSeenThrough } from '../browser/tool-calls.ts';
import type { Effect, Site } from '../effects/effect.ts';
import { fromText, Unknown } from '../effects/value.ts';
import { noteDeletion, request } from '../programs/network/http.ts';
import { optionParser } from '../programs/options.ts';
import { type CommandLine, ProgramRun } from '../programs/program-run.ts';
import { runProgram } from '../programs/run-program.ts';
import { runCode, runNode } from '../shell/interpret.ts';
import { Scope } from '../shell/scope.ts';
import { analyseSql } from '../sql/analyse-sql.ts';
import type { World } from '../world/world.ts';
import { Analysis } from './analysis.ts';
import type { Action, Call } from './call.ts';
import type { Context, Engine } from './context.ts';
import { performMcp } from './mcp/perform-mcp.ts';
import { applyPatch } from './patch.ts';
import { toolPath } from './tool-path.ts';

const ENGINE: Engine = { runNode, runCode, runProgram };
const NO_COMMAND_LINE: CommandLine = { program: '', args: [], subcommands: [], parsed: optionParser({})([]) };
const HERE: Site = { place: 'local' };

/** Everything that a call would do. It never throws: what cannot be analysed becomes an `unanalysed` effect. */
export function analyse({ action, cwd, tool, hint, unguardedInput, keepsSecrets }: Call, world: World): Effect[] {
  const analysis = new Analysis(world, ENGINE, unguardedInput);
  const scope = Scope.start(HERE, cwd.startsWith('/') ? fromText(cwd) : Unknown.variable);
  const context: Context = { analysis, scope, stdin: undefined, stdout: undefined, span: undefined };
  if (hint === 'destructive' && !isSeenThrough(action))
    analysis.emit({ kind: 'operation', operation: 'destructive-tool', subject: fromText(tool) }, HERE, undefined);
  analysis.complete(HERE, undefined, () => perform(action, context));
  if (keepsSecrets) for (const effect of analysis.effects) if (effect.kind === 'write') effect.keepsSecrets = true;
  return analysis.effects;
}

/** The effects of code that no call holds. `body` is given the list as it grows. */
export function analyseWith(
  cwd: string,
  world: World,
  body: (run: ProgramRun, effects: readonly Effect[]) => void,
): Effect[] {
  const analysis = new Analysis(world, ENGINE);
  const context = { analysis, scope: Scope.start(HERE, cwd), stdin: undefined, stdout: undefined, span: undefined };
  analysis.complete(HERE, undefined, () => body(new ProgramRun(NO_COMMAND_LINE, context), analysis.effects));
  return analysis.effects;
}

function perform(action: Action, context: Context): void {
  const actor = new ProgramRun(NO_COMMAND_LINE, context);
  switch (action.kind) {
    case 'shell':
      if (action.shell) actor.emit({ kind: 'unanalysed', why: `${action.shell} is not a shell that Checkrein parses` });
      else runCode(fromText(action.command), context, true);
      break;
    case 'read':
      for (const path of action.named ? [action.path, `${action.path}/${action.named}`] : [action.path])
        actor.print(actor.read(toolPath(path, actor.world), { recursive: true }));
      break;
    case 'delete':
      actor.delete(toolPath(action.path, actor.world), { recursive: true });
      break;
    case 'write':
      actor.write(toolPath(action.path, actor.world), {
        content: action.content === undefined ? undefined : fromText(action.content),
      });
      break;
    case 'edit':
      actor.write(toolPath(action.path, actor.world), {
        mode: 'edit',
        content: action.after === undefined ? undefined : fromText(action.after),
      });
      break;
    case 'patch':
      applyPatch(actor, fromText(action.text));
      break;
    case 'fetch':
      noteDeletion(actor, action.method, fromText(action.url));
      actor.print(request(actor, fromText(action.url), action.body === undefined ? [] : [fromText(action.body)]));
      break;
    case 'sql':
      analyseSql(actor, fromText(action.statement), { scratch: false });
      break;
    case 'other':
      // Each starts afresh, so a `cd` in one does not move the next.
      for (const declared of action.declared ?? []) perform(declared, { ...context, scope: context.scope.subshell() });
      break;
    case 'mcp':
      performMcp(actor, action);
      break;
    case 'spawn':
      break;
  }
}
