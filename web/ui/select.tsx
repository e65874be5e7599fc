import { ChevronDown } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Field } from './field';

interface SelectProps extends Omit<ComponentProps<'select'>, 'children' | 'className'> {
  label: string;
  hint?: ReactNode;
  error?: string;
  options: readonly { value: string; label: string }[];
}

/** For a list too long for `Choices`. */
export function Select({ label, hint, error, options, ...select }: SelectProps): ReactNode {
  return (
    <Field label={label} hint={hint} error={error}>
      {(control) => (
        <div className="relative">
          <select {...control} {...select} className={`${control.className} appearance-none truncate pr-11`}>
            {options.map((option) => (
              <option key={option.value} value={option.value}>
                {option.label}
              </option>
            ))}
          </select>
          <ChevronDown className="pointer-events-none absolute inset-y-0 right-3 my-auto" />
        </div>
      )}
    </Field>
  );
}
