import { type HookEvent, type HostCodec, PayloadError, parsePayload, senderOf } from '@checkrein/hooks-core';
import { MAX_PAYLOAD_BYTES } from '@checkrein/sdk/local';

const UTF8 = new TextDecoder();

/** Some hosts run another host's hooks, so the payload has the last word on who sent it. */
export function decode(installed: HostCodec, body: Buffer, folder?: string): [HostCodec, HookEvent | PayloadError] {
  let codec = installed;
  try {
    if (body.length > MAX_PAYLOAD_BYTES) throw new PayloadError(`it is larger than ${MAX_PAYLOAD_BYTES / 2 ** 20} MB`);
    const payload = parsePayload(UTF8.decode(body));
    codec = senderOf(installed, payload);
    return [codec, codec.decode(payload, folder)];
  } catch (error) {
    if (error instanceof PayloadError) return [codec, error];
    throw error;
  }
}
