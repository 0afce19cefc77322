import { isAbsolute } from 'node:path';
import { AUDIT_INSTRUCTIONS, isAbove, levelFor } from '@checkrein/hooks-core/skills';
import { isThere, manifestIn, movedBy, SkillLibrary } from '@checkrein/sdk/skills';
import type { PlaceQuery, Skill, SkillAudit, SkillAuditRequest, SkillTrust } from '@checkrein/sdk/wire';
import { ApiError, invalid } from '../http/api-error.ts';
import { recordChange } from '../ledger/admin-change.ts';
import type { Signer } from '../ledger/entry.ts';
import { reviewerOf } from '../reviewer/referrals.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { screenSkill } from './screen-skill.ts';

/** A server has none: skills lie on its members' machines. */
export async function listSkills({ guard: { machine } }: Workspace, { cwd }: PlaceQuery): Promise<Skill[]> {
  if (machine.remote) return [];
  if (cwd && !isAbsolute(cwd)) throw invalid('cwd: must be an absolute path');
  return new SkillLibrary(machine).list({ home: machine.home, folders: cwd ? [cwd] : [], moved: movedBy(machine.env) });
}

function libraryWith({ guard: { machine } }: Workspace, folder: string): SkillLibrary {
  if (machine.remote) throw new ApiError(409, "Skills lie on each member's machine. Ask the daemon there");
  if (!isAbsolute(folder) || !manifestIn(folder)) throw invalid('folder: holds no SKILL.md');
  return new SkillLibrary(machine);
}

export async function rescanSkill(workspace: Workspace, by: Signer, folder: string): Promise<Skill> {
  const skill = await screenSkill(workspace.guard, libraryWith(workspace, folder), folder, { agent: by.id });
  workspace.events.publish('skill.updated', { change: 'skill.scan' });
  return skill;
}

export async function trustSkill(workspace: Workspace, by: Signer, wish: SkillTrust): Promise<Skill> {
  const { folder, level, force } = wish;
  const library = libraryWith(workspace, folder);
  const skill = await library.inspect(folder);
  const { name, digest, score, quarantined_from: from } = skill;
  if (wish.digest && wish.digest !== digest) throw new ApiError(409, `${name} has changed. Review it again`);
  const scanned = levelFor(skill.findings);
  const isForced = scanned !== 'installed' && isAbove(level, scanned);
  if (isForced && !force)
    throw new ApiError(409, `Its findings make ${name} ${scanned}. Force it, if you accept them`, {
      needs_force: true,
    });
  if (from && level !== 'rejected' && isThere(from))
    throw new ApiError(409, `Another skill is now at ${from}. Move it away first`);
  // The ledger comes first, so that no skill is ever forced on without a trace.
  const subject = { name, folder: from ?? folder, level, score, digest };
  await recordChange(workspace, by, isForced ? 'skill.force' : 'skill.trust', subject);
  return library.inspect(library.decide(skill, level));
}

export async function auditSkill(workspace: Workspace, request: SkillAuditRequest): Promise<SkillAudit> {
  const reviewer = await reviewerOf(workspace);
  if (!reviewer) return { outcome: 'unavailable', reason: 'no model is set. Set one with "checkrein reviewer set".' };
  const { outcome, reason } = await reviewer.consult(AUDIT_INSTRUCTIONS, JSON.stringify(request));
  return {
    outcome: outcome === 'allow' || outcome === 'deny' || outcome === 'unsure' ? outcome : 'unavailable',
    reason,
  };
}
