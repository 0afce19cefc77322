import { discardCopy, leftCopies, mergeBack } from '@checkrein/sdk/isolation';
import { UsageError } from 'clipanion';
import type { Context } from '../context.ts';
import { localTime } from '../ledger/entry.ts';
import { jsonLine, printable } from '../report/printable.ts';
import { mergeLines, NOT_MERGED } from './merge-text.ts';

interface MergeFlags {
  id: string | undefined;
  discard: boolean;
  json: boolean;
}

export async function runMerge(context: Context, { id, discard, json }: MergeFlags): Promise<number> {
  const print = (value: object, lines: string[], otherwise: string) =>
    context.stdout.write(json ? jsonLine(value) : `${lines.map(printable).join('\n') || otherwise}\n`);
  const left = leftCopies(context);
  if (id === undefined) {
    if (discard) throw new UsageError('--discard needs the id of a copy.');
    const copies = left.map(({ id, root, folder, madeAt }) => ({
      id,
      root,
      folder,
      at: new Date(madeAt).toISOString(),
    }));
    const lines = copies.map(({ id, at, root, folder }) => `${id}  ${localTime(at)}  ${root}  in ${folder}`);
    print({ copies }, lines, 'No isolated run has left work.');
    return 0;
  }
  const copy = left.find((one) => one.id === id);
  if (!copy) throw new Error(`no ended run has the id ${JSON.stringify(id)}. Run "checkrein merge" for the list.`);
  if (discard) {
    discardCopy(copy);
    print({ discarded: id }, [], `Deleted the copy ${id}.`);
    return 0;
  }
  const result = await mergeBack(copy);
  print(result, mergeLines(copy, result), 'There was nothing left to merge.');
  return result.conflicts.length > 0 ? NOT_MERGED : 0;
}
