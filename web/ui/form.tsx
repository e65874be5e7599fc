import type { ComponentProps, ReactNode } from 'react';
import { ErrorSummary } from './error-summary';
import type { FormState } from './use-form';

type FormProps = ComponentProps<'form'> & { form: Omit<FormState<string>, 'field'> };

/** A form from `useForm`, with its faults and any kept typing shown above its fields. */
export function Form({ form, children, ...rest }: FormProps): ReactNode {
  return (
    <form className="space-y-5" {...rest} {...form.props}>
      <ErrorSummary faults={form.faults} />
      {form.kept}
      {children}
    </form>
  );
}
