// The protobuf frames of Feishu's long connection.
import { RecentMap } from '@checkrein/sdk/world';
import { PbfReader, PbfWriter } from 'pbf';

const FIELD = { sequence: 1, log: 2, service: 3, method: 4, header: 5, payload: 8 };
const MAX_PARTS = 16;
const MAX_UNFINISHED = 8;

export interface Frame {
  headers: Map<string, string>;
  payload: Uint8Array;
  /** Its fields but the payload, as they came. An answer repeats them, and the ids would not fit a number. */
  envelope: Uint8Array[];
}

export function readFrame(bytes: Uint8Array): Frame {
  const frame: Frame = { headers: new Map(), payload: new Uint8Array(), envelope: [] };
  const reader = new PbfReader(bytes);
  while (reader.pos < bytes.length) {
    const start = reader.pos;
    const tag = reader.readVarint();
    if (tag >> 3 === FIELD.payload) {
      frame.payload = reader.readBytes();
      continue;
    }
    if (tag >> 3 === FIELD.header) {
      const [, key = '', value = ''] = reader.readMessage<string[]>((field, texts) => {
        texts[field] = reader.readString();
      }, []);
      frame.headers.set(key, value);
    } else reader.skip(tag);
    frame.envelope.push(bytes.subarray(start, reader.pos));
  }
  return frame;
}

function writeHeader([key, value]: [string, string], writer: PbfWriter): void {
  writer.writeStringField(1, key);
  writer.writeStringField(2, value);
}

export function pingFrame(service: number): Uint8Array {
  const writer = new PbfWriter();
  for (const field of [FIELD.sequence, FIELD.log, FIELD.method]) writer.writeVarintField(field, 0);
  writer.writeVarintField(FIELD.service, service);
  writer.writeMessage(FIELD.header, writeHeader, ['type', 'ping']);
  return writer.finish();
}

export function receiptFor({ envelope }: Frame): Uint8Array {
  const writer = new PbfWriter();
  writer.writeMessage(FIELD.header, writeHeader, ['biz_rt', '0']);
  writer.writeBytesField(FIELD.payload, Buffer.from('{"code":200}'));
  return Buffer.concat([...envelope, writer.finish()]);
}

/** A large event comes in parts, in any order. The function returns its text with the last of them. */
export function partJoiner(): (frame: Frame) => string | undefined {
  const unfinished = new RecentMap<string, (Uint8Array | undefined)[]>(MAX_UNFINISHED);
  return ({ headers, payload }) => {
    const [id, count, place] = [
      headers.get('message_id') ?? '',
      Number(headers.get('sum')),
      Number(headers.get('seq')),
    ];
    if (!(count <= MAX_PARTS && place >= 0 && place < count)) return undefined;
    const parts = unfinished.get(id) ?? Array.from({ length: count });
    parts[place] = payload;
    unfinished.set(id, parts);
    if (!parts.every((part) => part !== undefined)) return undefined;
    unfinished.delete(id);
    return Buffer.concat(parts).toString();
  };
}
