import { archives } from './files/archives.ts';
import { changing } from './files/change.ts';
import { copying } from './files/copy.ts';
import { finders } from './files/find.ts';
import { git } from './git/git.ts';
import { NameTable } from './name-table.ts';
import { http } from './network/http.ts';
import { remoteShells } from './network/ssh.ts';
import type { Command } from './program.ts';
import { shells } from './shells.ts';
import { filters } from './text/filters.ts';
import { printers } from './text/printers.ts';
import { wrappers } from './wrappers.ts';

const PROGRAMS = new NameTable(
  shells,
  wrappers,
  printers,
  filters,
  changing,
  copying,
  archives,
  finders,
  git,
  http,
  remoteShells,
);

export const findProgram = (name: string): Command | undefined => PROGRAMS.get(name);
