import { cpSync, lstatSync, mkdirSync, mkdtempSync, readlinkSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isWithin } from '@checkrein/hooks-core';
import { MANIFEST, readManifest, type TrustLevel } from '@checkrein/hooks-core/skills';
import type { Skill } from '../wire/skills.ts';
import { list, readText, realPath } from '../world/disk.ts';
import { inspect } from './inspect.ts';
import { manifestIn, skillRoots, skillsAt, type Whereabouts } from './places.ts';
import { isThere, type SkillRecord, SkillRecords } from './records.ts';

const MAX_QUARANTINED = 500;

function move(from: string, to: string): void {
  try {
    renameSync(from, to);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EXDEV') throw error;
    cpSync(from, to, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });
    rmSync(from, { recursive: true });
  }
}

function namesOf({ folder, quarantine }: Pick<SkillRecord, 'folder' | 'quarantine'>): string[] {
  const own = readManifest(readText(join(folder, manifestIn(folder) ?? MANIFEST)) ?? '').name;
  return [basename(quarantine?.from ?? folder), own].flatMap((name) => name?.toLowerCase() ?? []);
}

/** Hosts take a skill's folder name or its own name, with or without its plugin's in front. */
const isAmong = (name: string, known: readonly string[]) =>
  [name, name.slice(name.lastIndexOf(':') + 1)].some((form) => known.includes(form.toLowerCase()));

/** The skills of one machine. */
export class SkillLibrary {
  readonly records: SkillRecords;
  private readonly home: string;
  private readonly quarantineFolder: string;

  constructor({ home, stateFolder }: { home: string; stateFolder: string }) {
    this.home = home;
    this.records = new SkillRecords(join(stateFolder, 'skills'));
    this.quarantineFolder = join(stateFolder, 'quarantine');
  }

  inspect(folder: string): Promise<Skill> {
    return inspect(this.records.of(folder), this.home);
  }

  /** The folders of all that hosts would find here, and of all that were seen before. */
  folders(where: Whereabouts): string[] {
    const seen = this.records.all().map(({ folder }) => folder);
    return [...new Set([...skillsAt(where), ...seen])];
  }

  async list(where: Whereabouts): Promise<Skill[]> {
    const skills: Skill[] = [];
    for (const folder of this.folders(where)) skills.push(await this.inspect(folder));
    return skills.sort((a, b) => a.name.localeCompare(b.name));
  }

  /** Every skill of that name, wherever it was seen. */
  named(name: string, where: Whereabouts): string[] {
    return this.folders(where).filter((folder) => isAmong(name, namesOf(this.records.of(folder))));
  }

  /** The folders that a host would load. A host may remember a skill that has since gone into quarantine. */
  loaded({ names, manifests }: Record<'names' | 'manifests', readonly string[]>, where: Whereabouts): string[] {
    if (names.length + manifests.length === 0) return [];
    const roots = skillRoots(where);
    const present = skillsAt(where);
    const read = present.filter((folder) => manifests.includes(realPath(join(folder, MANIFEST))));
    const called = names.length > 0 ? present.map((folder) => ({ folder, known: namesOf({ folder }) })) : [];
    const named = names.flatMap((name) => {
      const found = called.flatMap(({ folder, known }) => (isAmong(name, known) ? folder : []));
      if (found.length > 0) return found;
      const wasHere = ({ quarantine }: SkillRecord) =>
        roots.some((root) => quarantine && isWithin(quarantine.from, root));
      return this.records
        .all()
        .flatMap((record) => (wasHere(record) && isAmong(name, namesOf(record)) ? record.folder : []));
    });
    return [...new Set([...read, ...named])];
  }

  /** A free place in quarantine. */
  cellFor(name: string): string {
    if ((list(this.quarantineFolder)?.length ?? 0) >= MAX_QUARANTINED)
      throw new Error(`the quarantine is full. Delete some of ${this.quarantineFolder}`);
    mkdirSync(this.quarantineFolder, { recursive: true, mode: 0o700 });
    return join(mkdtempSync(join(this.quarantineFolder, 'skill-')), name);
  }

  /** Moves a skill to where no host finds it. Of a symlink, only the link moves. Returns its new folder. */
  quarantine(from: string): string {
    const record = this.records.of(from);
    if (record.quarantine) return from;
    const link = lstatSync(from).isSymbolicLink() ? readlinkSync(from) : undefined;
    const folder = this.cellFor(basename(from));
    // The record comes first, so that no crash leaves files whose origin is unknown.
    this.records.save({ ...record, folder, quarantine: { from, link } });
    try {
      if (link === undefined) move(from, folder);
      else {
        symlinkSync(realPath(from), folder);
        rmSync(from);
      }
    } catch (error) {
      if (!isThere(folder)) this.clearCell(folder);
      throw error;
    }
    this.records.remove(from);
    return folder;
  }

  /** Keeps a person's word, and moves the skill into or out of quarantine. Returns its folder. */
  decide({ folder, digest }: Skill, level: TrustLevel): string {
    const record = { ...this.records.of(folder), decision: { level, digest }, screened: digest };
    const { quarantine } = record;
    if (!quarantine || level === 'rejected') {
      this.records.save(record);
      return level === 'rejected' ? this.quarantine(folder) : folder;
    }
    const { from, link } = quarantine;
    if (isThere(from)) throw new Error(`another skill is now at ${from}. Move it away first`);
    this.records.save({ ...record, folder: from, quarantine: undefined });
    mkdirSync(dirname(from), { recursive: true });
    if (link === undefined) move(folder, from);
    else symlinkSync(link, from);
    this.clearCell(folder);
    return from;
  }

  private clearCell(folder: string): void {
    this.records.remove(folder);
    rmSync(dirname(folder), { recursive: true, force: true });
  }
}
