import { Unknown } from '../../effects/value.ts';
import type { Catalog, Command } from '../program.ts';
import { sqlClient } from './sql-client.ts';
import { type ClientCommands, converse, openSession, wordsOf } from './sql-session.ts';

const CONNECTION = '-h,--host= -p,--port= -U,--username= -d,--dbname=';
const HELP = '--help -? --version -V';

const BACKSLASH_COMMANDS: ClientCommands = {
  // A command starts a line or follows a statement; only the shell escape and those that send the query come in the middle of one.
  pattern:
    /(?:^[ \t]*|;[ \t]*|(?=\\(?:g(?:x|set|exec)?\b|! )))\\([a-zA-Z_]+\+?|!|\?)((?:[^\n\\]|\\(?!\\))*)(?:\\\\)?/gm,
  handle(session, name, rest) {
    const { run } = session;
    const [first = ''] = wordsOf(rest);
    for (const [, command = ''] of name === '!' ? [] : rest.matchAll(/`([^`]*)`/g)) run.shell(command);
    if (name === '!') run.shell(rest);
    else if (/^(?:ir?|include(?:_relative)?)$/.test(name)) session.feedFile(first);
    else if (name === 'copy') session.query(`COPY ${rest}`);
    else if (name === 'gexec') session.query(Unknown.output);
    else if (name === 'password') session.query(`ALTER ROLE ${rest}`);
    else if (/^(?:o|out|gx?|w|write)$/.test(name) && first) {
      if (rest.startsWith('|')) run.shell(rest.slice(1));
      else run.write(first);
    } else if (rest.includes(';')) session.query(rest.slice(rest.indexOf(';')));
  },
};

const client = (options: string): Command => ({
  options: `-c,--command= -f,--file= ${options}`,
  abbreviates: true,
  dryRun: HELP,
  model(run) {
    const output = run.value('--output');
    if (output) run.write(output);
    if (run.takesTyping && run.has('-l', '--list') && !run.has('--command', '--file')) return;
    const session = openSession(run, { dialect: 'postgres', scratch: false }, BACKSLASH_COMMANDS);
    converse(session, run.values('--command'), run.values('--file'));
  },
});

const dump: Command = {
  options: `${CONNECTION} -f,--file= -F,--format= -t,--table= -T,--exclude-table= -n,--schema= -N= -j,--jobs= -Z= -E=`,
  model(run) {
    const file = run.value('--file');
    if (file) run.write(file, { content: Unknown.output });
    else run.print(Unknown.output);
  },
};

export const POSTGRES_PROGRAMS: Catalog = {
  'psql|ysqlsh|vsql|pgcli': client(
    `${CONNECTION} -v,--set,--variable= -o,--output= -L,--log-file= -F,--field-separator= -R,--record-separator= -P,--pset= -T,--table-attr=`,
  ),
  usql: client('-o,--output,--out= -v,--set,--variable= -P,--pset= -F= -R= -T='),
  'pg_dump|pg_dumpall': dump,
  'dropdb|dropuser|pg_dropcluster|pg_resetwal|pg_rewind|pgloader': {
    options: CONNECTION,
    does: 'wipe-datastore',
    dryRun: `${HELP} --dry-run`,
  },
  pg_restore: {
    options: `${CONNECTION} -f,--file= -l,--list -F= -j= -t= -n= -L=`,
    does: 'wipe-datastore',
    when: '--dbname',
    dryRun: `${HELP} --list`,
  },
  pgbench: { options: `${CONNECTION} -i,--initialize`, does: 'wipe-datastore', when: '--initialize' },
  cockroach: {
    options: '--url= --host= --port,-p= --certs-dir= --user,-u= --database,-d= --format=',
    subcommands: {
      sql: sqlClient('-e,--execute=', '-f,--file=', { dialect: 'postgres' }),
      node: { subcommands: { decommission: { does: 'wipe-datastore' } } },
    },
  },
};
