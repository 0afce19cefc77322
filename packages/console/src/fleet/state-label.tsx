import './fleet.css';
import { useMessages } from '../i18n/i18n.ts';
import { StatusDot } from '../ui/badge.tsx';
import { messages } from './messages.ts';

export type ShownState = keyof typeof messages.states.en;

export function StateLabel({ state }: { state: ShownState }) {
  return (
    <span className="state" data-state={state}>
      <StatusDot state={state} />
      {useMessages(messages).states[state]}
    </span>
  );
}
