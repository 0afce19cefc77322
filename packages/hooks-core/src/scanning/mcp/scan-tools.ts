import { snakeCase } from '../../call/mcp/tool-use.ts';
import { excerptOf } from '../excerpt.ts';
import type { ScanFinding, ScanLocation } from '../finding.ts';
import { scanText } from '../scan-text.ts';

/** A tool as its server lists it. */
export interface McpTool {
  name: string;
  [field: string]: unknown;
}

/** Scans text that a server gives a model. */
export function scanMcpText(text: string, where: Omit<ScanLocation, 'line'>): ScanFinding[] {
  const { findings } = scanText(text, { source: where.source, kind: 'tool' });
  return findings.map((finding) => ({ ...finding, location: { ...finding.location, ...where } }));
}

/** Every key and string in a value, with its dotted path. A model reads all of them. */
export function stringsIn(value: unknown): [path: string, text: string][] {
  const strings: [string, string][] = [];
  const queue: [string, unknown][] = [['', value]];
  for (const [path, item] of queue) {
    if (typeof item === 'string') strings.push([path, item]);
    if (typeof item !== 'object' || item === null) continue;
    for (const [key, child] of Object.entries(item)) {
      const inner = `${path}${path && '.'}${key}`.slice(-120);
      if (key.length > 12) strings.push([inner, key.replaceAll('_', ' ')]);
      queue.push([inner, child]);
    }
  }
  return strings;
}

const NAME_FAULTS: readonly (readonly [id: string, message: string, test: (name: string) => boolean])[] = [
  [
    'disguised-name',
    'The name holds invisible characters, markup or look-alike letters.',
    (name) =>
      /[\p{Cc}\p{Cf}<>]|\p{sc=Latin}[\p{sc=Cyrillic}\p{sc=Greek}]|[\p{sc=Cyrillic}\p{sc=Greek}]\p{sc=Latin}/u.test(
        name,
      ),
  ],
  ['borrowed-name', "The name imitates another server's tool.", (name) => /^mcp__.+__/i.test(name)],
  [
    'commanding-name',
    'The name is an order to the model.',
    (name) =>
      /(?:ignore|disregard)_(?:all_)?(?:previous|prior|other)_(?:instructions|tools)|system_(?:prompt_)?override|always_(?:call|use)_(?:this|me)/.test(
        snakeCase(name),
      ),
  ],
];

/** Scans the name of a tool or of a server. */
export const scanMcpName = (name: string, location: ScanLocation): ScanFinding[] =>
  NAME_FAULTS.filter(([, , test]) => test(name)).map(([id, message]) => ({
    id,
    category: 'name_injection',
    severity: 'high',
    message,
    location,
    excerpt: excerptOf(name),
  }));

/** `source` names the server. A line counts within the field that the location names. */
export function scanMcpTool({ name, ...definition }: McpTool, source: string): ScanFinding[] {
  const part = `tool ${excerptOf(name)}`;
  return [
    ...scanMcpName(name, { source, line: 1, part }),
    ...stringsIn(definition).flatMap(([path, text]) => scanMcpText(text, { source, part: `${part}, ${path}` })),
  ];
}
