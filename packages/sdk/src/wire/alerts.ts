import * as z from 'zod';

export const alertRecord = z.object({
  id: z.string(),
  kind: z.string().describe('Such as `failed-sign-ins`.'),
  subject: z.string().describe('What it is about, such as an address. A kind has one alert for each subject.'),
  severity: z.enum(['warning', 'critical']),
  text: z.object({ en: z.string(), zh: z.string() }),
  created_at: z.string(),
  dismissed_at: z.string().nullable(),
});

export const alertQuery = z.object({ status: z.enum(['open', 'all']).default('open') });
export const alertList = z.object({ alerts: z.array(alertRecord).describe('Newest first.') });

export type AlertRecord = z.infer<typeof alertRecord>;
export type AlertQuery = z.input<typeof alertQuery>;
export type AlertList = z.infer<typeof alertList>;
