import type { UseQueryResult } from '@tanstack/react-query';
import { CircleAlertIcon, CircleCheckIcon, InfoIcon, type LucideIcon, TriangleAlertIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { ApiError } from '../api/client.ts';
import { useMessages } from '../i18n/i18n.ts';
import type { Tone } from './badge.tsx';
import { Button } from './button.tsx';
import { messages } from './messages.ts';

export function useErrorText(): (error: Error) => string {
  const t = useMessages(messages);
  return (error) => (error instanceof ApiError && error.status === 0 ? t.unreachable : error.message);
}

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  /** What to do about it. */
  children: ReactNode;
  action?: ReactNode;
}

export function EmptyState({ icon: Icon, title, children, action }: EmptyProps) {
  return (
    <div className="empty">
      <Icon />
      <strong>{title}</strong>
      <div className="muted">{children}</div>
      {action}
    </div>
  );
}

export function ErrorState({ error, retry }: { error: Error; retry(): void }) {
  const t = useMessages(messages);
  return (
    <EmptyState icon={CircleAlertIcon} title={t.failed} action={<Button onClick={() => retry()}>{t.retry}</Button>}>
      {useErrorText()(error)}
    </EmptyState>
  );
}

export const Loading = () => <div className="loading" role="progressbar" aria-label={useMessages(messages).loading} />;

/** Shows a reading's data, or else that it loads or failed. Data that was read once stays through a failure. */
export function Loaded<Data>({ from, children }: { from: UseQueryResult<Data>; children(data: Data): ReactNode }) {
  if (from.data !== undefined) return children(from.data);
  return from.error ? <ErrorState error={from.error} retry={from.refetch} /> : <Loading />;
}

const NOTICE_ICONS = {
  neutral: InfoIcon,
  accent: InfoIcon,
  success: CircleCheckIcon,
  warning: TriangleAlertIcon,
  danger: CircleAlertIcon,
};

export function Notice({
  tone = 'neutral',
  action,
  children,
}: {
  tone?: Tone;
  action?: ReactNode;
  children: ReactNode;
}) {
  const Icon = NOTICE_ICONS[tone];
  return (
    <div className="notice" data-tone={tone}>
      <Icon />
      <div>{children}</div>
      {action}
    </div>
  );
}
