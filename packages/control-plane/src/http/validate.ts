import { MAX_NESTING } from '@checkrein/sdk/wire';
import type * as z from 'zod';
import { invalid } from './api-error.ts';
import { respell } from './respell.ts';

const UNSTORABLE = /[\0\p{Cs}]/u;
const MAX_VALUES = 100_000;
const MAX_DETAILS = 20;
const MAX_NAME = 200;

const detail = (path: readonly PropertyKey[], part: string, problem: string) =>
  `${path.map(String).join('.').slice(0, MAX_NAME) || part}: ${problem}`;

/** Databases cut or refuse a NUL, and alter a lone surrogate. On a flaw, the walk's path is left pointing at it. */
function flawIn(value: unknown, walk: { path: string[]; values: number }): string | undefined {
  if (typeof value === 'string') return UNSTORABLE.test(value) ? 'holds a NUL or a lone surrogate' : undefined;
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : 'is too large a number';
  if (typeof value !== 'object' || value === null) return undefined;
  const { path } = walk;
  if (path.length >= MAX_NESTING) return `is nested more than ${MAX_NESTING} deep`;
  walk.values += Array.isArray(value) ? value.length : Object.keys(value).length;
  if (walk.values > MAX_VALUES) return `takes the request past ${MAX_VALUES} values`;
  for (const key of Object.keys(value)) {
    path.push(key);
    const flaw = flawIn(key, walk) ?? flawIn((value as Record<string, unknown>)[key], walk);
    if (flaw) return flaw;
    path.pop();
  }
  return undefined;
}

/** Checks one `part` of a request. @throws a 400 that names each bad field. */
export function validate<T>(schema: z.ZodType<T>, value: unknown, part = 'body'): T {
  const path: string[] = [];
  const flaw = flawIn(value, { path, values: 0 });
  if (flaw) throw invalid(detail(path, part, flaw));
  const result = schema.safeParse(respell(schema, value));
  if (result.success) return result.data;
  throw invalid(...result.error.issues.slice(0, MAX_DETAILS).map((issue) => detail(issue.path, part, issue.message)));
}
