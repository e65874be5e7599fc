import { Eye, EyeOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { m } from '#messages';
import { Button } from './button';
import { AS_TYPED, Field, type InputProps } from './field';

export function PasswordField({ label, hint, error, ...input }: InputProps): ReactNode {
  const [shown, setShown] = useState(false);
  return (
    <Field label={label} hint={hint} error={error}>
      {(control) => (
        <div className="flex flex-wrap gap-x-2 gap-y-1">
          <div className="grow basis-[13rem]">
            <input {...control} {...AS_TYPED} {...input} type={shown ? 'text' : 'password'} />
          </div>
          <Button look="quiet" size="small" icon={shown ? EyeOff : Eye} onPress={() => setShown(!shown)}>
            {shown ? m.field_hide() : m.field_show()}
            <span className="sr-only"> {label}</span>
          </Button>
        </div>
      )}
    </Field>
  );
}
