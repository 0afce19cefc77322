import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type ControlState, NO_CONTROLS } from '@checkrein/hooks-core';
import { versionOf, writeWhole } from './disk.ts';

/** Some lists of the state, parsed once for each change of their file. */
class Part {
  private known = { version: '', lists: {} as Partial<ControlState> };

  constructor(private readonly path: string) {}

  read(): Partial<ControlState> {
    const version = versionOf(this.path);
    if (version !== this.known.version) this.known = { version, lists: version ? this.parse() : {} };
    return this.known.lists;
  }

  write(lists: Partial<ControlState>): void {
    writeWhole(this.path, JSON.stringify(lists));
    this.known = { version: 'written', lists };
  }

  private parse(): Partial<ControlState> {
    try {
      const lists = JSON.parse(readFileSync(this.path, 'utf8'));
      if (!Object.values(lists).every(Array.isArray)) throw new Error('it holds something other than lists');
      return lists;
    } catch (cause) {
      throw new Error(`${this.path} is damaged. Delete it, and set again what it held`, { cause });
    }
  }
}

/**
 * This machine's controls. They are files so that whatever judges without the daemon honours them.
 * Halts have their own, since the command line writes it when the daemon cannot.
 */
export class ControlFiles {
  private readonly halts: Part;
  private readonly others: Part;

  constructor(stateFolder: string) {
    this.halts = new Part(join(stateFolder, 'halts.json'));
    this.others = new Part(join(stateFolder, 'controls.json'));
  }

  /** @throws if a file is damaged, so that a halt is never lost in silence. */
  read(): ControlState {
    return { ...NO_CONTROLS, ...this.others.read(), ...this.halts.read() };
  }

  change(update: (state: ControlState) => Partial<ControlState>): void {
    const { halts, ...others } = update(this.read());
    if (halts) this.halts.write({ halts });
    if (Object.keys(others).length > 0) this.others.write({ ...this.others.read(), ...others });
  }
}
