import { createReadStream } from 'node:fs';
import { resolve } from 'node:path';
import type { Readable } from 'node:stream';
import { scanText, type TextKind, type TextScan } from '@checkrein/hooks-core/injection';
import { decodeByMark } from '@checkrein/sdk/world';
import { UsageError } from 'clipanion';
import type { Context } from '../context.ts';
import { counted } from '../report/counted.ts';
import type { ScanReport } from './report.ts';
import { textReport } from './text-report.ts';

const MAX_MEGABYTES = 256;

async function bytesOf(stream: Readable): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    chunks.push(Buffer.from(chunk));
    size += chunk.length;
    if (size > MAX_MEGABYTES * 2 ** 20) throw new Error(`it is larger than ${MAX_MEGABYTES} MB`);
  }
  return Buffer.concat(chunks);
}

/** Whoever wrote the text also chose its byte order mark, and a reader may not heed it. The worse reading counts. */
function scanBytes(bytes: Buffer, options: { source: string; kind: TextKind }): TextScan {
  return [...new Set([decodeByMark(bytes), new TextDecoder().decode(bytes)])]
    .map((text) => scanText(text, options))
    .reduce((worst, scan) => (scan.score > worst.score ? scan : worst));
}

export async function runScanText({ cwd, stdin }: Context, files: string[], kind: TextKind): Promise<ScanReport> {
  if (files.length === 0 && 'isTTY' in stdin && stdin.isTTY) throw new UsageError('Name a file, or pipe the text in.');
  const scans = new Map<string, TextScan>();
  const problems: string[] = [];
  for (const file of files.length > 0 ? new Set(files) : ['-']) {
    const source = file === '-' ? 'stdin' : resolve(cwd, file);
    try {
      scans.set(source, scanBytes(await bytesOf(file === '-' ? stdin : createReadStream(source)), { source, kind }));
    } catch (error) {
      problems.push(`Cannot read ${source}: ${(error as Error).message}.`);
    }
  }
  return textReport(scans, counted(scans.size, 'text'), problems);
}
