import { adminClient } from '../access/admin-client.ts';
import type { Context } from '../context.ts';

export async function runRestore(context: Context): Promise<void> {
  const { privacy } = await adminClient(context, { json: false });
  for await (const text of privacy.restoreStream(context.stdin.setEncoding('utf8')))
    await new Promise((done) => context.stdout.write(text, done));
}
