import type { Value } from '../../effects/value.ts';
import { runPython } from '../../languages/python/run-python.ts';
import { runScript } from '../../languages/scripts/run-script.ts';
import { commandInput } from '../consoles.ts';
import type { Catalog, Command, Invocation } from '../program.ts';
import { sqlClient } from './sql-client.ts';
import { converse, openSession } from './sql-session.ts';

const resets: Command = { does: 'reset-schema', dryRun: '--help -h --pretend --dry-run --dump-sql' };
const statementOperand = sqlClient('', '', { firstOperand: 0 });

const RAKE_RESET =
  /^(?:app:)?db:(?:drop|reset|purge|rollback|truncate_all|setup|nuke|(?:schema|structure):load|seed:replant|fixtures:load|migrate:(?:reset|down|redo))(?::\w+)?$/;

/** A test database is rebuilt before every run, so resetting it loses nothing. */
const targetsTests = (run: Invocation, variable: string) =>
  run.variable(variable) === 'test' ||
  run.args.some((arg) => arg === `${variable}=test` || /^--env=test(?:ing)?$/.test(arg));

function railsTasks(run: Invocation): void {
  if (run.operands.some((task) => /^release(?:$|\[|:rubygem_push)/.test(task))) run.perform('publish');
  const revertsAll =
    run.args.includes('db:migrate') && (run.args.includes('VERSION=0') || run.variable('VERSION') === '0');
  if (!revertsAll && !run.operands.some((task) => RAKE_RESET.test(task))) return;
  if (!targetsTests(run, 'RAILS_ENV')) run.perform('reset-schema');
}

/** A framework's console, which runs the code that `given` finds or else its input. */
const consoleFor =
  (given: (run: Invocation) => Value | undefined, analyse: (run: Invocation, code: Value) => void) =>
  (run: Invocation) => {
    const code = given(run) ?? commandInput(run);
    if (code !== undefined) analyse(run, code);
  };

const rubyConsole = consoleFor(
  (run) => {
    const [code] = run.operands;
    if (run.subcommands[0]?.startsWith('c') || code === '-') return undefined;
    return code?.endsWith('.rb') ? (run.peek(code) ?? '') : code;
  },
  (run, code) => runScript(run, 'ruby', code, []),
);

const databaseShell: Command = {
  options: '-c,-e,--command= --database=',
  model(run) {
    const forwarded = run.operands.filter((operand) => operand.includes(' '));
    converse(openSession(run, { scratch: false }), [...run.values('-c'), ...forwarded]);
  },
};

const artisanReset: Command = {
  dryRun: resets.dryRun,
  model(run) {
    if (!targetsTests(run, 'APP_ENV')) run.perform('reset-schema');
  },
};

export const FRAMEWORK_PROGRAMS: Catalog = {
  'rails|rake': {
    options: '-e,--environment= -f,--rakefile=',
    dryRun: '--help -h --dry-run -n -T --tasks -D --describe',
    subcommands: {
      'runner|r|console|c': { model: rubyConsole },
      'dbconsole|db': databaseShell,
      'generate|g': {},
    },
    model: railsTasks,
  },
  'manage.py|django-admin|django-admin.py|django': {
    options: '--settings= --pythonpath= --database=',
    subcommands: {
      'flush|reset_db|reset_schema': resets,
      migrate: {
        dryRun: '--plan --check --fake',
        model(run) {
          if (run.operands[1] === 'zero') run.perform('reset-schema');
        },
      },
      'shell|shell_plus': {
        options: '-c,--command=',
        model: consoleFor(
          (run) => run.value('--command'),
          (run, code) => runPython(run, code, []),
        ),
      },
      dbshell: databaseShell,
    },
  },
  'artisan|ace': {
    options: '--env=',
    subcommands: {
      'migrate:fresh|migrate:refresh|migrate:reset|migrate:rollback|db:wipe|db:truncate': artisanReset,
      'migration:fresh|migration:refresh|migration:reset|migration:rollback': artisanReset,
      db: databaseShell,
      tinker: {
        options: '--execute=',
        model: consoleFor(
          (run) => run.value('--execute'),
          (run, code) => runScript(run, 'php', code, []),
        ),
      },
    },
  },
  'console|doctrine': {
    options: '-e,--env=',
    subcommands: {
      'd*:d*:d*|d*:s*:d*|orm:schema-tool:drop': artisanReset,
      'd*:f*:l*': { ...artisanReset, dryRun: '--append --help' },
      'd*:s*:u*|orm:schema-tool:update': { ...resets, when: '--force' },
      'd*:m*:m*|d*:m*:e*': {
        dryRun: resets.dryRun,
        model(run) {
          if (run.has('--down') || /^(?:first|prev|0)$/.test(run.operands[0] ?? '')) run.perform('reset-schema');
        },
      },
      'dbal:run-sql|doctrine:query:sql': statementOperand,
    },
  },
  'sail|symfony|lando|ddev': {
    optionsFirst: true,
    subcommands: {
      'artisan|console|php|mysql|mariadb|psql|wp|drush': {
        model: (run) => run.print(run.exec([...run.subcommands, ...run.args.slice(1)])),
      },
    },
  },
  wp: {
    subcommands: {
      db: { subcommands: { 'drop|reset|clean|import': resets, query: statementOperand } },
      site: { subcommands: { 'empty|delete': resets } },
    },
  },
  drush: {
    subcommands: {
      'sql-drop|sql:drop|site-install|site:install|si': resets,
      'sql-query|sql:query|sqlq': statementOperand,
    },
  },
};
