import { type ComponentProps, cloneElement, type ReactElement, type ReactNode, useId } from 'react';

interface FieldProps {
  label: string;
  hint?: ReactNode;
  error?: ReactNode;
  /** One `input`, `textarea` or `select`. */
  children: ReactElement<ComponentProps<'input'>>;
}

export function Field({ label, hint, error, children }: FieldProps) {
  const id = useId();
  const note = error || hint;
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {cloneElement(children, {
        id,
        'aria-invalid': Boolean(error),
        'aria-describedby': note ? `${id}-note` : undefined,
      })}
      {note && (
        <div id={`${id}-note`} className={error ? 'field-error' : 'muted'} role={error ? 'alert' : undefined}>
          {note}
        </div>
      )}
    </div>
  );
}

/** A checkbox, or with `type="radio"` one choice of several. */
export function Choice({ label, hint, ...input }: ComponentProps<'input'> & { label: string; hint?: ReactNode }) {
  return (
    <label className="choice">
      <input type="checkbox" {...input} />
      <span>
        {label}
        {hint && <span className="muted">{hint}</span>}
      </span>
    </label>
  );
}
