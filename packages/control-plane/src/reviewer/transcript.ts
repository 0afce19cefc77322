import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { MAX_MESSAGES } from '@checkrein/hooks-core/review';
import { userMessageIn } from '@checkrein/hooks-core/transcripts';

const MAX_BYTES = 16 * 1024 * 1024;

/** The user's latest messages in a host's transcript. One that cannot be read has none, which leaves more to a person. */
export async function userMessagesIn(path: string): Promise<string[]> {
  let messages: string[] = [];
  try {
    const file = await stat(path);
    if (!file.isFile()) return [];
    const input = createReadStream(path, { start: Math.max(0, file.size - MAX_BYTES) });
    for await (const line of createInterface({ input })) {
      const message = userMessageIn(line.trim());
      if (message && message !== messages.at(-1)) messages = [...messages, message].slice(-MAX_MESSAGES);
    }
    return messages;
  } catch {
    return [];
  }
}
