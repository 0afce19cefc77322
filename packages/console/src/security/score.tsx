import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useMessages } from '../i18n/i18n.ts';
import { Badge, type Tone } from '../ui/badge.tsx';
import { messages } from './messages.ts';

interface ScoreProps {
  /** Absent until it is known. */
  score: number | undefined;
  tone: Tone;
  title: string;
  /** The score in a word. */
  level: string;
  /** Makes the whole card a link. */
  href?: string;
  children: ReactNode;
  actions?: ReactNode;
}

/** A score from 0 to 100 in a ring, and what it means. */
export function ScoreCard({ score, tone, title, level, href, children, actions }: ScoreProps) {
  const t = useMessages(messages);
  return (
    <section className="card score" data-tone={tone}>
      <svg viewBox="0 0 64 64" role="img" aria-label={t.outOf(score ?? 0)} aria-hidden={score === undefined}>
        <circle cx="32" cy="32" r="28" />
        {Boolean(score) && <circle cx="32" cy="32" r="28" pathLength="100" strokeDasharray={`${score} 100`} />}
        <text x="32" y="32">
          {score ?? '–'}
        </text>
      </svg>
      <div>
        <h2 className="row">
          {href ? (
            <Link className="row-link" href={href}>
              {title}
            </Link>
          ) : (
            title
          )}
          {score !== undefined && <Badge tone={tone}>{level}</Badge>}
        </h2>
        <div className="muted">{children}</div>
      </div>
      {actions && <div className="row">{actions}</div>}
    </section>
  );
}
