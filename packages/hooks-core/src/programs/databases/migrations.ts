import type { Catalog, Command } from '../program.ts';
import { TEARS_DOWN } from '../verbs.ts';
import { sqlClient } from './sql-client.ts';

const resets: Command = { does: 'reset-schema', dryRun: '--help --dry-run' };
const under = (subcommands: Record<string, Command>, options?: string): Command => ({ subcommands, options });

/**
 * For tools whose action stands anywhere among options that we need not know: it resets
 * if an argument is one of `actions` and none is one of `harmless`.
 */
function resetsOn(actions: string, harmless = ''): Command {
  const action = new RegExp(`^(?:${actions})$`);
  const excuse = new RegExp(`^(?:--help|help|--dry-run${harmless && `|${harmless}`})$`);
  return {
    model(run) {
      if (run.args.some((arg) => action.test(arg)) && !run.args.some((arg) => excuse.test(arg)))
        run.perform('reset-schema');
    },
  };
}

const GENERATES = 'create|new|make|generate|add';

/** Also run as `cargo sqlx`. */
export const SQLX = resetsOn('reset|drop|revert', GENERATES);

const mixTasks = resetsOn('(?:ecto|ash|ash_postgres|event_store)\\.(?:drop|reset|rollback|tear_down),?');

/** `dotnet ef`, for the description of dotnet. */
export const ENTITY_FRAMEWORK: Command = under(
  {
    database: under({ drop: resets, update: resetsOn('0') }),
    migrations: under({ remove: { ...resets, when: '--force -f' } }),
  },
  '-p,--project= -s,--startup-project= -c,--context= --configuration= --connection=',
);

export const MIGRATION_PROGRAMS: Catalog = {
  prisma: under(
    {
      migrate: under({ reset: resets }),
      db: under({
        push: { ...resets, when: '--force-reset --accept-data-loss' },
        execute: sqlClient('', '--file='),
      }),
    },
    '--schema= --config= --url=',
  ),
  supabase: under(
    {
      db: under({ reset: resets, query: sqlClient('', '-f,--file=', { dialect: 'postgres', firstOperand: 0 }) }),
      'migration|migrations': under({ down: resets }),
      'projects|branches|functions|storage|secrets': under({ 'delete|rm|unset': TEARS_DOWN }),
      stop: { does: 'delete-volume', when: '--no-backup' },
    },
    '--workdir= --project-ref= --db-url=',
  ),
  'drizzle-kit': under({ drop: resets, 'push|push:*': { ...resets, when: '--force' } }, '--config='),
  'sequelize|sequelize-cli': resetsOn('db:drop|db:(?:migrate|seed):undo(?::all)?'),
  'typeorm|typeorm-ts-node-*': {
    ...resetsOn('schema:(?:drop|sync)|migration:revert'),
    options: '-d,--dataSource=',
    subcommands: { query: sqlClient('', '', { firstOperand: 0 }) },
  },
  knex: resetsOn('migrate:(?:rollback|down)'),
  'mikro-orm|mikro-orm-esm': resetsOn('schema:(?:drop|fresh)|migration:(?:down|fresh)|database:import', '--dump|-d'),
  'db-migrate|node-pg-migrate|migrate-mongo|umzug|kysely|graphile-migrate|payload|medusa': resetsOn(
    '(?:migrate:)?(?:down|reset|redo|rollback|fresh|refresh)|db:(?:drop|rollback)',
    GENERATES,
  ),
  alembic: resetsOn('downgrade', '--sql|revision'),
  'aerich|yoyo|piccolo|pw_migrate': resetsOn('downgrade|rollback|reapply|backwards', GENERATES),
  'flask|airflow|superset': resetsOn(
    'downgrade|reset|drop|(?:drop|reset)[-_](?:db|all)|db[-_](?:drop|reset)',
    '--sql|-m',
  ),
  diesel: resetsOn('reset|drop|revert|redo', GENERATES),
  sqlx: SQLX,
  'sea-orm-cli': resetsOn('fresh|refresh|reset|down', GENERATES),
  'goose|migrate|dbmate|sql-migrate|soda|buffalo|tern|sqitch': resetsOn(
    'down|down-to|reset|redo|drop|rollback|revert|rebase',
    `${GENERATES}|-dryrun`,
  ),
  atlas: under({
    schema: under({ clean: resets, apply: { ...resets, when: '--auto-approve' } }),
    migrate: under({ down: resets }),
  }),
  flyway: resetsOn('clean|undo'),
  liquibase: resetsOn('drop-?[aA]ll|rollback(?:-?(?:[cC]ount|[tT]o-?[dD]ate|[oO]ne-?(?:[cC]hange[sS]et|[uU]pdate)))?'),
  phinx: resetsOn('rollback'),
  hasura: { options: '--down=', subcommands: { migrate: under({ apply: { ...resets, when: '--down' } }) } },
  dbt: under({ 'run|build|seed': { ...resets, when: '--full-refresh' } }),
  'dotnet-ef': ENTITY_FRAMEWORK,
  mix: {
    model(run) {
      if (run.args.includes('hex.publish') && !run.has('--dry-run')) run.perform('publish');
      if (run.variable('MIX_ENV') !== 'test') mixTasks.model?.(run);
    },
  },
};
