import { type HookEvent, type HostCodec, PayloadError, parsePayload, senderOf } from '@checkrein/hooks-core';
import { mapTexts } from '@checkrein/hooks-core/output';
import { MAX_PAYLOAD_BYTES } from '@checkrein/sdk/local';

const UTF8 = new TextDecoder();

/** Past the limit a tool's arguments can be neither screened nor bound to an approval. */
function refuseTooDeep(input: unknown): void {
  try {
    mapTexts(input, ({ text }) => text);
  } catch (error) {
    throw error instanceof RangeError ? new PayloadError(error.message) : error;
  }
}

/** Some hosts run another host's hooks, so the payload has the last word on who sent it. */
export function decode(installed: HostCodec, body: Buffer, folder?: string): [HostCodec, HookEvent | PayloadError] {
  let codec = installed;
  try {
    if (body.length > MAX_PAYLOAD_BYTES) throw new PayloadError(`it is larger than ${MAX_PAYLOAD_BYTES / 2 ** 20} MB`);
    const payload = parsePayload(UTF8.decode(body));
    codec = senderOf(installed, payload);
    const event = codec.decode(payload, folder);
    if (event.kind === 'pre-tool' && 'input' in event.call.action) refuseTooDeep(event.call.action.input);
    return [codec, event];
  } catch (error) {
    if (error instanceof PayloadError) return [codec, error];
    throw error;
  }
}
