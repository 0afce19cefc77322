import * as z from 'zod';

export const MAX_BODY_BYTES = 2 * 1024 * 1024;
export const MAX_NESTING = 64;

/** Text of at most `max` characters. The server refuses NUL and lone surrogates anywhere in a request. */
export const text = (max: number) => z.string().max(max);
export const requiredText = (max: number) => text(max).min(1);
export const textList = (maxItems: number) => z.array(text(500)).max(maxItems);
export const identifier = requiredText(128);
export const idParams = z.object({ id: identifier });

/** An ISO 8601 time or date, in any zone. It comes out in UTC, the form in which stored times sort. */
export const instant = z
  .union([z.iso.datetime({ offset: true }), z.iso.date()], { error: 'expected an ISO 8601 time' })
  .transform((time) => new Date(time).toISOString());

export const queryInt = (min: number, max: number) => z.coerce.number<number | string>().int().min(min).max(max);
export const queryFlag = z.stringbool();

/** Spread into a query's shape. A `limit` above `max` is lowered to it. */
export function paging(usual: number, max: number) {
  return {
    limit: queryInt(1, Number.MAX_SAFE_INTEGER)
      .transform((limit) => Math.min(limit, max))
      .default(usual),
    offset: queryInt(0, 1_000_000_000).default(0),
  };
}

export const errorBody = z.looseObject({
  error: z.string(),
  code: z.string().optional(),
  /** On a failed validation, one line for each field: `name: what is wrong`. */
  details: z.array(z.string()).optional(),
});
export type ErrorBody = z.infer<typeof errorBody>;

/** Tells of the secrets that were masked before a write was stored. */
export const securityReport = z.object({
  clean: z.boolean(),
  findings_count: z.number(),
  critical_count: z.number(),
  categories: z.array(z.string()),
});
export type SecurityReport = z.infer<typeof securityReport>;
