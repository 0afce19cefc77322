import * as z from 'zod';
import { secureFetch } from '../outbound/index.ts';
import { exposesKey, reviewerEndpoint } from '../wire/reviewer.ts';
import type { Send } from './model-client.ts';

const optionsSchema = reviewerEndpoint
  .extend({ key: z.string().trim().optional() })
  .strict()
  .refine(({ key, url }) => !(key && url && exposesKey(url)), 'a key needs an https URL, or one on this machine');

/** The model that a program names in its `option`. */
export function ownEndpoint(option: string, given: unknown): z.infer<typeof optionsSchema> {
  const { data, error } = optionsSchema.safeParse(given);
  if (error) throw new TypeError(`${option}: ${z.prettifyError(error)}`);
  return data;
}

/** The program itself names the endpoint, so it may be a private host. */
export const sendToOwn: Send = (request) =>
  secureFetch({ ...request, maxRedirects: 0 }, { loopback: true, hosts: [new URL(request.url).hostname] });
