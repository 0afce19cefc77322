import type { Action, Call } from '../call/call.ts';
import { commandLine, type Evidence, gatherEvidence, oneLine } from '../decision/evidence.ts';
import type { Effect } from '../effects/effect.ts';
import { hostOf, type Need, needOf } from '../permissions/capability.ts';
import { anyCaseGlob, escapeGlob, exactGlob } from '../policy/patterns/glob.ts';
import { isSkillTool } from './may-load.ts';

/** A list is written for one host and read by all, so each name stands for its kind of tool. */
const SHELL = /^(?:bash|shell|run_shell_command|shelltool)$/i;
const WRITES = /^(?:write|edit|multiedit|notebookedit|write_?file|replace|create|apply_patch)$/i;
const FETCHES = /^web_?fetch$/i;

interface Entry {
  tool: string;
  /** What stands in its parentheses. */
  scope?: string;
}

function entryOf(text: string): Entry {
  const [, tool = text, scope] = /^([^(]+)\((.*)\)$/s.exec(text) ?? [];
  return { tool, scope: scope && /^:?\*$/.test(scope) ? undefined : scope?.trim() };
}

const starsOnly = (pattern: string) => pattern.split('*').map(escapeGlob).join('*');
const unquoted = (text: string) => oneLine(text.replace(/["']/g, ''));

/** `git diff:*` and `git diff *` both take `git diff` with any arguments or none. */
function takesCommand(scope: string, command: string): boolean {
  const pattern = starsOnly(unquoted(scope));
  const stem = pattern.replace(/[: ]\*$/, '');
  const forms = stem === pattern ? [pattern] : [stem, stem.endsWith('/') ? `${stem}*` : `${stem} *`];
  return forms.some((form) => exactGlob(form)(unquoted(command)));
}

function takesPath(scope: string, path: string): boolean {
  const pattern = starsOnly(scope.replace(/^(?:~|\.)?\/+/, '').replace(/\*\*\/?/g, '*'));
  return exactGlob(`*/${pattern}`)(path);
}

function takesNeed({ tool, scope }: Entry, { capability, subject }: Need): boolean {
  if (capability === 'file-write' || capability === 'file-delete')
    return WRITES.test(tool) && (!scope || takesPath(scope, subject));
  const isHost = (glob: string) => anyCaseGlob(glob.replace(/^domain:/, ''))(hostOf(subject));
  return capability === 'net-fetch' && FETCHES.test(tool) && (!scope || isHost(scope));
}

function takesWholeCall({ tool, scope }: Entry, call: Call): boolean {
  const { action } = call;
  if (action.kind === 'shell' && SHELL.test(tool)) return !scope;
  const names = action.kind === 'mcp' ? [`mcp__${action.server}__${action.tool}`, `mcp__${action.server}`] : [];
  return !scope && [call.tool, ...names].some(anyCaseGlob(starsOnly(tool)));
}

const placeOf = ({ effect: { span } }: Evidence) => `${span?.start} ${span?.end}`;

/** The commands of a call that a pattern takes. All that such a command goes on to do is taken with it. */
function takenPlaces(action: Action, evidence: readonly Evidence[], entries: readonly Entry[]): Set<string> {
  const scopes = entries.flatMap(({ tool, scope }) => (SHELL.test(tool) && scope) || []);
  const [seen, taken] = [new Set<string>(), new Set<string>()];
  for (const one of evidence) {
    const { effect } = one;
    if (action.kind !== 'shell' || effect.kind !== 'run' || seen.has(placeOf(one))) continue;
    seen.add(placeOf(one));
    const written = effect.span ? [action.command.slice(effect.span.start, effect.span.end)] : [];
    const spellings = effect.altered ? written : [...written, commandLine(effect)];
    if (scopes.some((scope) => spellings.some((command) => takesCommand(scope, command)))) taken.add(placeOf(one));
  }
  return taken;
}

const staysLocal = ({ reads, capability, subject }: Need) =>
  reads && capability !== 'net-fetch' && !(capability === 'tool' && /web_?search/i.test(subject));

/** What a call needs beyond reading on this machine and the listed tools, if anything. */
export function beyondTools(call: Call, effects: readonly Effect[], tools: readonly string[]): Need | undefined {
  const entries = tools.map(entryOf);
  if (isSkillTool(call) || entries.some((entry) => takesWholeCall(entry, call))) return undefined;
  const evidence = gatherEvidence(effects);
  const taken = takenPlaces(call.action, evidence, entries);
  for (const one of evidence) {
    const need = !taken.has(placeOf(one)) && needOf(one, call);
    if (need && !staysLocal(need) && !entries.some((entry) => takesNeed(entry, need))) return need;
  }
  return undefined;
}
