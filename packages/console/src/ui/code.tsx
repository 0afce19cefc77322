import { piecesOf, type Span } from './pieces.ts';

interface TextProps {
  text: string;
  /** The stretches to highlight. */
  spans?: readonly Span[];
}

/** Any text from an agent goes through this, so that none of it can hide, or reorder what is around it. */
export function Untrusted({ text, spans }: TextProps) {
  return (
    <bdi dir="ltr">
      {piecesOf(text, spans).map(({ start, text, isMarked, isStandIn }) => {
        if (isStandIn) {
          return (
            <span key={start} className="stand-in">
              {text}
            </span>
          );
        }
        return isMarked ? <mark key={start}>{text}</mark> : text;
      })}
    </bdi>
  );
}

/** A command, a path or an id within a line. */
export const Code = (props: TextProps) => (
  <code>
    <Untrusted {...props} />
  </code>
);

/** It wraps and never scrolls, so no part of a command lies out of sight. */
export const CodeBlock = (props: TextProps) => (
  <pre className="code-block">
    <Untrusted {...props} />
  </pre>
);
