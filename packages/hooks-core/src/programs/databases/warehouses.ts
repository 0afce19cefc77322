import type { Catalog, Command } from '../program.ts';
import { sqlClient } from './sql-client.ts';
import { type ClientCommands, wordsOf } from './sql-session.ts';

const wipes: Command = { does: 'wipe-datastore', dryRun: '--help --dry-run' };

const SQLCMD_COMMANDS: ClientCommands = {
  pattern: /^[ \t]*(go\b|:?!!|:\w+)(.*)/gim,
  handle(session, name, rest) {
    if (name.endsWith('!!')) session.run.shell(rest);
    else if (name.toLowerCase() === ':r') session.feedFile(wordsOf(rest)[0] ?? '');
  },
};

const clickhouse = sqlClient('-q,--query=', '--queries-file=', {
  options: '-h,--host= --port= -u,--user= -d,--database=',
});

/** `wrangler d1`, for the description of wrangler. */
export const D1: Command = {
  subcommands: {
    execute: sqlClient('--command=', '--file=', { dialect: 'sqlite' }),
    delete: wipes,
    'time-travel': { subcommands: { restore: wipes } },
  },
};

export const WAREHOUSE_PROGRAMS: Catalog = {
  'clickhouse-client': clickhouse,
  clickhouse: { subcommands: { client: clickhouse } },
  'sqlcmd|mssql-cli': sqlClient('-Q,--query= -q=', '-i,--input-file=', {
    options: '-S= -U= -P= -d= -H= -o= -s= -h= -w= -v= -l= -t=',
    commands: SQLCMD_COMMANDS,
  }),
  'sqlplus|isql': sqlClient('', ''),
  'cqlsh|ycqlsh': sqlClient('-e,--execute=', '-f,--file=', { options: '-u= -p= -k=' }),
  snowsql: sqlClient('-q,--query=', '-f,--filename=', { options: '-a= -u= -d= -s= -r= -w= -c= -o= -D=' }),
  snow: { subcommands: { sql: sqlClient('-q,--query=', '-f,--filename='), object: { subcommands: { drop: wipes } } } },
  'trino|presto|hive|beeline|spark-sql': sqlClient('-e,--execute=', '-f,--file=', { options: '-u= -n= -p=' }),
  bq: {
    options: '--project_id= --dataset_id= --location= --format=',
    subcommands: {
      query: sqlClient('', '', {
        firstOperand: 0,
        options: '-n,--max_rows= --destination_table= --parameter= --label=',
      }),
      'rm|truncate': wipes,
      load: { ...wipes, when: '--replace' },
      cp: { ...wipes, options: '-f,--force', when: '--force' },
    },
  },
  turso: {
    subcommands: {
      'db|group': { subcommands: { shell: sqlClient('', '', { dialect: 'sqlite', firstOperand: 1 }), destroy: wipes } },
    },
  },
  influx: {
    ...sqlClient('-execute=', ''),
    singleDash: true,
    subcommands: { delete: wipes, restore: wipes, 'bucket|org': { subcommands: { delete: wipes } } },
  },
  'cypher-shell': {
    model(run) {
      const code = [...run.operands, run.stdin ?? ''].join('\n').replace(/'[^']*'|"[^"]*"/g, '');
      if (/\b(?:delete|drop)\s/i.test(code)) run.perform('wipe-datastore');
    },
  },
  nodetool: {
    options: '-h= -p= -u=',
    subcommands: { 'decommission|removenode|assassinate|clearsnapshot|drain': wipes },
  },
  etcdctl: {
    options: '--endpoints= --user= --cacert= --cert= --key=',
    subcommands: {
      del: { ...wipes, when: '--prefix --from-key' },
      'snapshot|member': { subcommands: { 'restore|remove': wipes } },
    },
  },
  'kafka-topics|kafka-topics.sh|kafka-consumer-groups|kafka-consumer-groups.sh': {
    ...wipes,
    when: '--delete --execute',
  },
  'kafka-delete-records|kafka-delete-records.sh': wipes,
  celery: {
    options: '-A,--app= -b,--broker= --workdir= --config=',
    subcommands: { purge: wipes },
  },
  'nats|pulsar-admin': {
    options: '-s,--server= --context= --admin-url=',
    subcommands: {
      'stream|str|s|topics|namespaces': { subcommands: { 'purge|rm|del|delete|truncate|clear-backlog': wipes } },
    },
  },
  'hdfs|hadoop': {
    model(run) {
      const removesTree = run.args.includes('-rm') && run.args.some((arg) => /^-(?:[rR]|skipTrash)$/.test(arg));
      if (removesTree || run.args.some((arg) => /^-(?:rmr|format)$/.test(arg))) run.perform('wipe-datastore');
    },
  },
  mlflow: { subcommands: { gc: wipes } },
  dvc: { dryRun: '--dry', subcommands: { gc: { does: 'wipe-datastore', when: '-c --cloud' }, destroy: wipes } },
  convex: { subcommands: { import: { ...wipes, when: '--replace --replace-all' } } },
  'rabbitmqctl|rabbitmqadmin': {
    options: '-n= -p,--vhost=',
    subcommands: { 'reset|force_reset|purge*|delete*': wipes },
  },
};
