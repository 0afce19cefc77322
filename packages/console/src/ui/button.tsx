import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';

interface ButtonProps extends ComponentProps<'button'> {
  tone?: 'plain' | 'primary' | 'danger' | 'ghost';
  icon?: LucideIcon;
  /** The key that does the same. */
  shortcut?: string;
  /** Its change is under way. */
  busy?: boolean;
}

export function Button({ tone = 'plain', icon: Icon, shortcut, busy, className, children, ...rest }: ButtonProps) {
  return (
    <button
      type="button"
      {...rest}
      className={clsx('button', className)}
      data-tone={tone}
      disabled={rest.disabled || busy}
      aria-keyshortcuts={shortcut}
    >
      {Icon && <Icon />}
      {children}
      {shortcut && <kbd aria-hidden>{shortcut}</kbd>}
    </button>
  );
}

export function IconButton({ label, className, ...rest }: ButtonProps & { icon: LucideIcon; label: string }) {
  return <Button tone="ghost" {...rest} className={clsx('square', className)} aria-label={label} title={label} />;
}
