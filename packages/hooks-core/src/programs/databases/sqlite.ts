import { derivedFrom, Unknown } from '../../effects/value.ts';
import { type Dialect, isScratchFile } from '../../sql/analyse-sql.ts';
import type { Catalog, Command } from '../program.ts';
import { type ClientCommands, converse, openSession, wordsOf } from './sql-session.ts';

const DOT_COMMANDS: ClientCommands = {
  pattern: /^[ \t]*\.([a-z]+)(.*)/gm,
  handle(session, name, rest) {
    const { run, database } = session;
    const path = wordsOf(rest).findLast((word) => !word.startsWith('-')) ?? '';
    // The shell accepts any clear prefix of a command.
    const is = (...commands: string[]) => name.length > 2 && commands.some((command) => command.startsWith(name));
    if (is('shell', 'system') || name === 'sh') run.shell(rest);
    else if (is('read')) session.feedFile(path);
    else if (is('import', 'restore'))
      run.emit({ kind: 'sql', statement: `.${name} ${rest}`, access: 'write', scratch: database.scratch });
    else if (is('open')) database.scratch &&= isScratchFile(run, path);
    else if (is('output', 'once', 'backup', 'save') && path && path !== 'stdout') {
      if (/^['"]?\|/.test(rest)) run.shell(rest.replace(/^['"]?\||['"]$/g, ''));
      else run.write(path, { content: Unknown.output });
    }
  },
};

const fileClient = (dialect: Dialect, options: string): Command => ({
  options: `-cmd= -init= -separator= -newline= -nullvalue= -vfs= -mmap= -maxsize= -lookaside== -pagecache== ${options}`,
  singleDash: true,
  dryRun: '-help -version',
  model(run) {
    const [file = '', ...statements] = run.operands;
    // A database that is opened read-only refuses every write, so it has as little to lose as a scratch one.
    const scratch = run.has('-readonly') || /[?&]mode=ro\b/.test(file) || isScratchFile(run, file);
    const session = openSession(run, { dialect, scratch }, DOT_COMMANDS);
    for (const path of run.values('-init')) session.feedFile(path);
    for (const command of run.values('-cmd')) session.feed(command);
    converse(session, [...statements, ...run.values('-c')], run.values('-f'));
    if (file && !file.includes(':')) run.print(derivedFrom(run.read(file)));
  },
});

const changesFile: Command = {
  model(run) {
    const scratch = isScratchFile(run, run.operands[0] ?? '');
    run.emit({ kind: 'sql', statement: run.args.join(' '), access: 'write', scratch });
  },
};

export const SQLITE_PROGRAMS: Catalog = {
  'sqlite3|sqlite|sqlcipher|litecli|libsql': fileClient('sqlite', '-c,-e,--execute= -f='),
  duckdb: fileClient('postgres', '-c,-s= -f='),
  'sqlite-utils': {
    options: '-p,--param== --attach==',
    subcommands: {
      'drop-*|insert*|upsert|transform|convert|bulk|rename-table': changesFile,
      query: fileClient('sqlite', '-c= -f='),
    },
    model(run) {
      const [file = '', statement] = run.operands;
      if (statement && file.includes('.'))
        openSession(run, { dialect: 'sqlite', scratch: isScratchFile(run, file) }).query(statement);
    },
  },
};
