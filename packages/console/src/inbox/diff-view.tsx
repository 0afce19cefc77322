import { diffLines } from 'diff';
import { useMemo } from 'react';
import { Untrusted } from '../ui/code.tsx';

/** Past this many changed lines, comparing would stall the page, and both texts are shown whole. */
const MAX_EDITS = 1000;

const marked = (sign: string, text: string) => (text ? text.replace(/\n$/, '').replace(/^|(?<=\n)/g, sign) : []);

function patchOf(before: string, after: string): string {
  const changes = diffLines(before, after, { maxEditLength: MAX_EDITS, ignoreNewlineAtEof: true });
  const blocks = changes?.map(({ added, removed, value }) => marked((added && '+') || (removed && '-') || ' ', value));
  return (blocks ?? [marked('-', before), marked('+', after)]).flat().join('\n');
}

/** Lines in a row that start alike. */
const BLOCK = /(?:\+[^\n]*\n?)+|(?:-[^\n]*\n?)+|(?:(?![+-])(?:[^\n]+\n?|\n))+/g;

export function PatchView({ patch }: { patch: string }) {
  return (
    <pre className="code-block diff">
      {[...patch.matchAll(BLOCK)].map(({ 0: text, index }) => {
        const Block = ({ '+': 'ins', '-': 'del' } as const)[text.charAt(0)] ?? 'span';
        return (
          <Block key={index}>
            <Untrusted text={text} />
          </Block>
        );
      })}
    </pre>
  );
}

export function DiffView({ before, after }: { before: string; after: string }) {
  return <PatchView patch={useMemo(() => patchOf(before, after), [before, after])} />;
}
