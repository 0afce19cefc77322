import type { Catalog } from '../program.ts';
import { sqlClient } from './sql-client.ts';
import { type ClientCommands, wordsOf } from './sql-session.ts';

const CONNECTION = '-h,--host= -P,--port= -u,--user= -p,--password=? -S,--socket= -D,--database= --defaults-file=';
const DESTRUCTIVE_ADMIN = /^(?:drop|shutdown|kill|password|old-password|stop-(?:slave|replica))$/i;

const MYSQL_COMMANDS: ClientCommands = {
  pattern: /(?:^[ \t]*|;[ \t]*|(?=\\[Gg]))(\\[!.Ggsq]|(?:source|system)(?=[ \t]))((?<!\\[Gg])[^\n;]*|)/gim,
  handle(session, name, rest) {
    if (/^(?:\\!|system)$/i.test(name)) session.run.shell(rest);
    else if (/^(?:\\\.|source)$/i.test(name)) session.feedFile(wordsOf(rest)[0] ?? '');
  },
};

export const MYSQL_PROGRAMS: Catalog = {
  'mysql|mariadb|mycli|mysqlsh|singlestore': sqlClient('-e,--execute= --init-command=', '--file=', {
    dialect: 'mysql',
    options: CONNECTION,
    commands: MYSQL_COMMANDS,
  }),
  'mysqladmin|mariadb-admin': {
    options: CONNECTION,
    model(run) {
      if (run.operands.some((operand) => DESTRUCTIVE_ADMIN.test(operand))) run.perform('wipe-datastore');
    },
  },
  'mysqlimport|mariadb-import|myloader': { does: 'wipe-datastore', dryRun: '--help --version' },
  dolt: { subcommands: { sql: sqlClient('-q,--query=', '-f,--file=', { dialect: 'mysql' }) } },
};
