import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMessages } from '../i18n/i18n.ts';
import { messages } from './messages.ts';

export type Tone = 'neutral' | 'accent' | 'success' | 'warning' | 'danger';

export function Badge({
  tone = 'neutral',
  icon: Icon,
  children,
}: {
  tone?: Tone;
  icon?: LucideIcon;
  children: ReactNode;
}) {
  return (
    <span className="badge" data-tone={tone}>
      {Icon && <Icon />}
      {children}
    </span>
  );
}

export const DECISION_TONES = { allow: 'neutral', warn: 'accent', ask: 'warning', deny: 'danger' } as const;

export function DecisionBadge({ decision }: { decision: keyof typeof DECISION_TONES }) {
  return <Badge tone={DECISION_TONES[decision]}>{useMessages(messages)[decision]}</Badge>;
}

/** Only a colour, so put the state in words beside it. */
export const StatusDot = ({ state }: { state: string }) => <span className="dot" data-state={state} />;

/** A shortcut's keys, from tinykeys' spelling. */
export const Keys = ({ keys }: { keys: string }) =>
  keys.split(' ').map((key) => <kbd key={key}>{key.replace('[Shift]+', '')}</kbd>);
