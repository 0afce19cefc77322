import { isFields } from '../hosts/payload.ts';
import { hashOf } from './fingerprint.ts';
import type { Step } from './state.ts';

/** What a tool returned, at a bounded size. */
export interface ToolResult {
  /** The start and the end of its text. Absent if the host does not pass it on. */
  excerpt?: string;
  /** The length of the whole text. */
  size: number;
  failed: boolean;
  /** The sub-agent that the call started goes on working. */
  background?: boolean;
}

const HALF_EXCERPT = 2000;
const MAX_VALUES = 200;

/** Echoes of the call, and what differs from run to run. */
const IGNORED_KEY =
  /^(?:type|prompt|url|usage|status|originalFile|returnDisplay|resultType|toolsUsed|resolvedModel|agentType)$|(?:Id|_id|Hash|Ms)$/;
const STATUS_KEY = /^(?:code|status|statusCode|status_code)$/;
/** How hosts tell of an exit code in a result's text. */
const EXIT_CODE = /^(?:Exit [Cc]ode:? |<shellId: \w+ completed with exit code |Process exited with code )(\d+)>?$/m;
const WRAPPING = /<\/?untrusted_context>|^Output: (?:\(empty\))?|^Process Group PGID: .*/gm;
const TIMINGS = /\b\d+(?:\.\d+)? ?(?:ms|s|sec|seconds)\b|\d\d[:_]\d\d[:_]\d\d(?:[._]\d+)?|\(node:\d+\)/g;

/** Reads a result of any shape, in bounded time. */
export function toolResult(value: unknown, failed = false): ToolResult {
  if (value === undefined) return { size: 0, failed };
  let [head, tail, size, visited] = ['', '', 0, 0];
  const visit = (item: unknown, key = ''): void => {
    if (++visited > MAX_VALUES) return;
    if (typeof item === 'number' && STATUS_KEY.test(key)) visit(`HTTP ${item}`);
    else if (IGNORED_KEY.test(key)) return;
    else if (Array.isArray(item)) for (const part of item.slice(0, MAX_VALUES)) visit(part);
    else if (isFields(item)) for (const name of Object.keys(item).slice(0, MAX_VALUES)) visit(item[name], name);
    else if (item !== '' && (typeof item === 'string' || typeof item === 'number')) {
      const text = `${item}\n`;
      const room = Math.max(0, HALF_EXCERPT - head.length);
      head += text.slice(0, room);
      tail = (tail + text.slice(room).slice(-HALF_EXCERPT)).slice(-HALF_EXCERPT);
      size += text.length;
    }
  };
  visit(value);
  const excerpt = head + tail;
  const saysSo = isFields(value) && (value.isError === true || Boolean(value.error));
  return { excerpt, size, failed: failed || saysSo || Number(EXIT_CODE.exec(excerpt)?.[1]) > 0 };
}

export function digestOf({ excerpt, size, failed }: ToolResult): Step['result'] {
  if (excerpt === undefined) return undefined;
  const text = excerpt.replace(EXIT_CODE, '').replace(WRAPPING, '').replace(TIMINGS, '').trim();
  return { hash: hashOf(text), size: text === '' ? 0 : size, failed };
}
