import type { Catalog } from '../program.ts';
import { FRAMEWORK_PROGRAMS } from './frameworks.ts';
import { MIGRATION_PROGRAMS } from './migrations.ts';
import { MONGO_PROGRAMS } from './mongo.ts';
import { MYSQL_PROGRAMS } from './mysql.ts';
import { POSTGRES_PROGRAMS } from './postgres.ts';
import { REDIS_PROGRAMS } from './redis.ts';
import { SQLITE_PROGRAMS } from './sqlite.ts';
import { WAREHOUSE_PROGRAMS } from './warehouses.ts';

export const DATABASE_PROGRAMS: Catalog = {
  ...POSTGRES_PROGRAMS,
  ...MYSQL_PROGRAMS,
  ...SQLITE_PROGRAMS,
  ...WAREHOUSE_PROGRAMS,
  ...REDIS_PROGRAMS,
  ...MONGO_PROGRAMS,
  ...MIGRATION_PROGRAMS,
  ...FRAMEWORK_PROGRAMS,
};
