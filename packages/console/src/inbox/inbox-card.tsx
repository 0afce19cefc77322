import './inbox.css';
import { CircleCheckIcon, CircleSlashIcon, InfoIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMessages } from '../i18n/i18n.ts';
import { Code, Untrusted } from '../ui/code.tsx';
import { withStandIns } from '../ui/pieces.ts';
import { RelativeTime } from '../ui/time.tsx';
import type { Answer, Standing } from './answers.ts';
import { messages } from './messages.ts';

/** What the page tells each card. */
export interface CardState {
  id: string;
  /** Absent while it can be answered. */
  standing?: Standing;
  answer: Answer;
  isSelected?: boolean;
  onSelect?(): void;
}

interface CardProps {
  state: CardState;
  agent: string;
  folder?: string | null;
  at: string;
  isRisky?: boolean;
  /** Before the agent's name. */
  lead?: ReactNode;
  badges: ReactNode;
  actions: ReactNode;
  /** Beside the actions. */
  aside?: ReactNode;
  children: ReactNode;
}

export const isSettled = (standing?: Standing): standing is Exclude<Standing, 'sending'> =>
  standing !== undefined && standing !== 'sending';

function OutcomeNote({ standing }: { standing: Exclude<Standing, 'sending'> }) {
  const isRefused = standing === 'denied' || standing === 'rejected';
  const isOthers = standing === 'lost' || standing === 'elsewhere' || standing === 'pairingOver';
  const Icon = (isRefused && CircleSlashIcon) || (isOthers && InfoIcon) || CircleCheckIcon;
  return (
    <p data-tone={(isRefused && 'danger') || (isOthers && 'accent') || 'success'}>
      <Icon />
      {useMessages(messages)[standing]}
    </p>
  );
}

/** The frame of a request, a plan or a pairing. Once settled it keeps its size, with a note over its buttons. */
export function InboxCard({ state, agent, folder, at, isRisky, lead, badges, actions, aside, children }: CardProps) {
  const { id, standing, isSelected, onSelect } = state;
  return (
    <article
      id={id}
      className="card request"
      tabIndex={-1}
      aria-label={withStandIns(agent)}
      aria-current={isSelected}
      data-risky={isRisky}
      data-settled={isSettled(standing)}
      onFocus={onSelect}
    >
      <header>
        {lead}
        <h2>
          <Untrusted text={agent} />
        </h2>
        <span className="request-folder muted">{folder && <Code text={folder} />}</span>
        {badges}
        <span className="muted">
          <RelativeTime at={at} />
        </span>
      </header>
      <fieldset className="request-body stack" disabled={standing !== undefined}>
        {children}
      </fieldset>
      <footer>
        <fieldset className="row" disabled={standing !== undefined}>
          {actions}
        </fieldset>
        <div className="request-aside muted">{aside}</div>
        <div className="request-outcome" role="status">
          {isSettled(standing) && <OutcomeNote standing={standing} />}
        </div>
      </footer>
    </article>
  );
}
