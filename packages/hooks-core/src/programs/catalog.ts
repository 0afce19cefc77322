import { CONSOLES } from './consoles.ts';
import { DATABASE_PROGRAMS } from './databases/catalog.ts';
import { ARCHIVE_PROGRAMS } from './files/archives.ts';
import { FILE_PROGRAMS } from './files/change.ts';
import { COPY_PROGRAMS } from './files/copy.ts';
import { FIND_PROGRAMS } from './files/find.ts';
import { GIT_PROGRAMS } from './git/git.ts';
import { OTHER_VERSION_CONTROL } from './git/other-vcs.ts';
import { INFRASTRUCTURE_PROGRAMS } from './infrastructure.ts';
import { INTERPRETERS } from './interpreters.ts';
import { NameTable } from './name-table.ts';
import { NETWORK_PROGRAMS } from './network/http.ts';
import { SSH_PROGRAMS } from './network/ssh.ts';
import type { Command } from './program.ts';
import { SHELL_PROGRAMS } from './shells.ts';
import { FILTERS } from './text/filters.ts';
import { PRINTERS } from './text/printers.ts';
import { WRAPPERS } from './wrappers.ts';

const PROGRAMS = new NameTable(
  SHELL_PROGRAMS,
  WRAPPERS,
  PRINTERS,
  FILTERS,
  FILE_PROGRAMS,
  COPY_PROGRAMS,
  ARCHIVE_PROGRAMS,
  FIND_PROGRAMS,
  GIT_PROGRAMS,
  OTHER_VERSION_CONTROL,
  NETWORK_PROGRAMS,
  SSH_PROGRAMS,
  INFRASTRUCTURE_PROGRAMS,
  DATABASE_PROGRAMS,
  INTERPRETERS,
  CONSOLES,
);

export const findProgram = (name: string): Command | undefined => PROGRAMS.get(name);
