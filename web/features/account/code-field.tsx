import type { ChangeEvent, ComponentProps, ReactNode } from 'react';
import { AS_TYPED, TextField } from '../../ui/field';

interface CodeFieldProps extends Pick<ComponentProps<typeof TextField>, 'label' | 'hint' | 'error' | 'placeholder'> {
  initialCode: string;
  onType?: (code: string) => void;
}

/** Turns what she types into capitals, and leaves the caret where it was. */
export function CodeField({ initialCode, onType, ...field }: CodeFieldProps): ReactNode {
  function onChange({ target }: ChangeEvent<HTMLInputElement>): void {
    const { value, selectionStart, selectionEnd } = target;
    if (value !== value.toUpperCase()) {
      target.value = value.toUpperCase();
      target.setSelectionRange(selectionStart, selectionEnd);
    }
    onType?.(target.value.trim());
  }

  return (
    <TextField
      {...field}
      {...AS_TYPED}
      name="code"
      defaultValue={initialCode.toUpperCase()}
      onChange={onChange}
      autoCapitalize="characters"
      autoComplete="off"
      className="font-semibold placeholder:font-normal sm:tracking-widest"
    />
  );
}
