import type { ReactNode } from 'react';
import { m } from '#messages';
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
      required('from', from, m.spelling_form_name_as_it()),
      required('to', to, m.spelling_form_right_spelling()),
    ],
    submit: async (respelling) => {
      const places = await findPlaces(respelling);
      if (places.length > 0) onFound({ ...respelling, places });
    },
    failureTitle: m.spelling_form_we_could_not(),
  });
  return (
    <Form form={form}>
      <TextField
        label={m.spelling_form_how_it_is()}
        hint={m.spelling_form_choose_name_below()}
        defaultValue={start.from}
        {...AS_TYPED}
        {...form.field('from')}
      />
      <TextField
        label={m.spelling_form_right_spelling_2()}
        ref={start.from ? focusOnArrival : undefined}
        defaultValue={start.to}
        {...AS_TYPED}
        autoCapitalize="words"
        {...form.field('to')}
      />
      <div aria-live="polite">{form.sent && <Notice>{m.spelling_form_we_found_nothing()}</Notice>}</div>
      <Button type="submit" look="primary" busy={form.sending && m.spelling_form_looking()}>
        {m.spelling_form_show_me_where()}
      </Button>
    </Form>
  );
}
