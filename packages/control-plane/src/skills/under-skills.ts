import { answerFor, type HookAnswer, type HookEvent } from '@checkrein/hooks-core';
import { SESSION_RULES } from '@checkrein/hooks-core/session';
import { loadedBy, runsUnhooked } from '@checkrein/hooks-core/skills';
import { fenceOf, movedBy, type Skill, SkillLibrary } from '@checkrein/sdk/skills';
import { realWorld } from '@checkrein/sdk/world';
import type { Guard } from '../guard/guard.ts';
import { screenSkill } from './screen-skill.ts';

const UNCONFINED = 'This skill is untrusted, and has commands that the host would run unchecked.';

async function skillsLoadedBy(guard: Guard, host: string, event: HookEvent): Promise<Skill[]> {
  const { machine } = guard;
  const { session, cwd = machine.home, configFolder } = event;
  const { startFolder, projectRoot } = await guard.sessions.enter(event.cwd ? session : '', cwd);
  const moved = { ...movedBy(machine.env), '.claude': configFolder };
  const library = new SkillLibrary(machine);
  const wanted = loadedBy(event, host, realWorld(machine, projectRoot));
  const skills: Skill[] = [];
  for (const folder of library.loaded(wanted, { home: machine.home, folders: [startFolder, cwd], host, moved }))
    skills.push(await screenSkill(guard, library, folder, { agent: host, session, cwd }));
  return skills;
}

const plain = (name: string) => name.replace(/[^\p{L}\p{N} .:_-]/gu, '');

function noticeOf({ name, level, quarantined_from }: Skill): string {
  const fate = level === 'untrusted' ? ', so the agent may only read until your next message' : '';
  const place = quarantined_from ? ' and in quarantine' : '';
  return `Checkrein: the skill ${plain(name)} is ${level}${place}${fate}. See why with "checkrein skill list".`;
}

/** Answers an event that may load skills. `handle` gives the answer that it would have had anyway. */
export async function underSkills(
  guard: Guard,
  host: string,
  event: HookEvent,
  handle: () => Promise<HookAnswer>,
): Promise<HookAnswer> {
  const skills = await skillsLoadedBy(guard, host, event);
  const { session, cwd = '', subagent } = event;
  // Nothing could keep code that meets no hook to reading.
  const rejected = skills.find(
    ({ level, findings }) => level === 'rejected' || (level === 'untrusted' && runsUnhooked(findings)),
  );
  if (rejected) {
    const { reason, instead } = SESSION_RULES['skill-rejected'];
    const isUntrusted = rejected.level === 'untrusted';
    const entry = await guard.refuse(
      {
        kind: 'screening',
        agent: host,
        session,
        cwd,
        tool: 'skill',
        input: rejected.quarantined_from ?? rejected.folder,
      },
      { rule: 'skill-rejected', reason: isUntrusted ? UNCONFINED : reason, instead },
    );
    return { ...answerFor(entry, entry.id), notice: isUntrusted ? undefined : noticeOf(rejected) };
  }
  const fences = skills
    .map(fenceOf)
    .filter(({ level, tools }) => level === 'untrusted' || (level === 'installed' && tools));
  if (fences.length === 0) return handle();

  const by = event.kind === 'pre-tool' ? event.call : undefined;
  const takeUp = () => guard.watch.note(session, { kind: 'skills', fences, subagent, by });
  // A call that reads a skill may do more in the same breath. A message first ends the skills of the one before.
  if (by) await takeUp();
  const answer = await handle();
  if (!by) await takeUp();
  const notices = [answer.notice, ...skills.filter(({ level }) => level === 'untrusted').map(noticeOf)];
  return { ...answer, notice: notices.filter(Boolean).join('\n') || undefined };
}
