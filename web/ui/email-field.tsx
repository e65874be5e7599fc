import spelling from '@zootools/email-spell-checker';
import { type ReactNode, useState } from 'react';
import { m } from '#messages';
import { Button } from './button';
import { AS_TYPED, type InputProps, TextField } from './field';

/** Queries a likely slip, such as "gmial.com", and changes nothing unless she agrees. */
export function EmailField(props: InputProps): ReactNode {
  const [doubt, setDoubt] = useState<{ box: HTMLInputElement; likely: string }>();

  function look(box: HTMLInputElement): void {
    const email = box.value.trim().toLowerCase();
    const likely = /@.+\.\w{2}/.test(email) && spelling.run({ email })?.full;
    setDoubt(likely && likely !== email ? { box, likely } : undefined);
  }

  function accept(): void {
    if (!doubt) return;
    doubt.box.value = doubt.likely;
    doubt.box.dispatchEvent(new Event('input', { bubbles: true }));
    doubt.box.focus();
  }

  return (
    <div>
      <TextField {...AS_TYPED} type="email" {...props} onInput={(event) => look(event.currentTarget)} />
      <div aria-live="polite">
        {doubt && (
          <Button look="quiet" size="small" className="mt-1 wrap-anywhere" onPress={accept}>
            {m.email_field_did_you_mean({ likely: doubt.likely })}
          </Button>
        )}
      </div>
    </div>
  );
}
