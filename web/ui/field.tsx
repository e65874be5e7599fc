import { CircleAlert } from 'lucide-react';
import { type ComponentProps, type ReactNode, useId } from 'react';

interface Labelling {
  label: string;
  hint?: ReactNode;
  error?: string;
}

type ControlProps = Pick<ComponentProps<'input'>, 'id' | 'aria-describedby' | 'aria-invalid' | 'className'>;

const CONTROL =
  'block min-h-14 w-full rounded-xl border-2 border-edge bg-page px-4 py-2.5 placeholder:text-faded outline-offset-0 focus:border-ink aria-invalid:border-oxblood';

/** A visible label, hint and error, tied to whichever control it wraps. */
export function Field(props: Labelling & { children: (control: ControlProps) => ReactNode }): ReactNode {
  const { label, hint, error, children } = props;
  const id = useId();
  const describedBy = [hint && `${id}-hint`, error && `${id}-error`].filter(Boolean).join(' ');
  return (
    <div className={error && 'border-l-4 border-oxblood pl-4'}>
      <label htmlFor={id} className="block font-semibold">
        {label}
      </label>
      {hint && (
        <p id={`${id}-hint`} className="text-small text-faded">
          {hint}
        </p>
      )}
      {error && (
        <p id={`${id}-error`} className="mt-1 flex gap-2 text-small font-semibold text-oxblood">
          <CircleAlert className="mt-0.5" /> {error}
        </p>
      )}
      <div className="mt-2">
        {children({
          id,
          'aria-describedby': describedBy || undefined,
          'aria-invalid': error ? true : undefined,
          className: CONTROL,
        })}
      </div>
    </div>
  );
}

export type InputProps = Labelling & ComponentProps<'input'>;

export function TextField({ label, hint, error, className = '', ...input }: InputProps): ReactNode {
  return (
    <Field label={label} hint={hint} error={error}>
      {(control) => <input {...control} {...input} className={`${control.className} ${className}`} />}
    </Field>
  );
}

export const AS_TYPED = { autoCapitalize: 'none', autoCorrect: 'off', spellCheck: false } as const;

export function TextArea(props: Labelling & ComponentProps<'textarea'>): ReactNode {
  const { label, hint, error, className = '', ...textarea } = props;
  return (
    <Field label={label} hint={hint} error={error}>
      {(control) => <textarea {...control} {...textarea} className={`${control.className} ${className}`} />}
    </Field>
  );
}
