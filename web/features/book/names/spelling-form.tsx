import type { ReactNode } from 'react';
import type { Respelling } from '../../../../schema/requests/names';
import { Button } from '../../../ui/button';
import { AS_TYPED, TextField } from '../../../ui/field';
import { Form } from '../../../ui/form';
import { Notice } from '../../../ui/notice';
import { required, useForm } from '../../../ui/use-form';
import { findPlaces } from './api';
import { type Found, focusOnArrival } from './place-choice';

export function SpellingForm({ start, onFound }: { start: Respelling; onFound: (found: Found) => void }): ReactNode {
  const form = useForm({
    keepAs: `respelling ${start.from}`,
    fields: ['from', 'to'],
    check: ({ from, to }) => [
      required('from', from, 'the name as it is written now'),
      required('to', to, 'the right spelling'),
    ],
    submit: async (respelling) => {
      const places = await findPlaces(respelling);
      if (places.length > 0) onFound({ ...respelling, places });
    },
    failureTitle: 'We could not look for that name',
  });
  return (
    <Form form={form}>
      <TextField
        label="How it is written now"
        hint="Choose a name below, or type it here, even if it came out as two words."
        defaultValue={start.from}
        {...AS_TYPED}
        {...form.field('from')}
      />
      <TextField
        label="The right spelling"
        ref={start.from ? focusOnArrival : undefined}
        defaultValue={start.to}
        {...AS_TYPED}
        autoCapitalize="words"
        {...form.field('to')}
      />
      <div aria-live="polite">
        {form.sent && <Notice>We found nothing to change. Check how the name is written in your responses.</Notice>}
      </div>
      <Button type="submit" look="primary" busy={form.sending && 'Looking...'}>
        Show Me Where
      </Button>
    </Form>
  );
}
