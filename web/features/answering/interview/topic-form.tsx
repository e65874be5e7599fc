import type { ReactNode } from 'react';
import { m } from '#messages';
import { Button } from '../../../ui/button';
import { TextField } from '../../../ui/field';
import { Form } from '../../../ui/form';
import { useForm } from '../../../ui/use-form';
import { avoid } from './api';

/** Rules out a name or topic in her own words. */
export function TopicForm({ label, onAdded }: { label: string; onAdded?: () => void }): ReactNode {
  const form = useForm({
    keepAs: 'topic',
    fields: ['value'],
    check: () => [],
    failureTitle: m.could_not_save(),
    submit: async ({ value }, element) => {
      await avoid({ kind: 'subject', value });
      element.reset();
      onAdded?.();
    },
  });
  return (
    <Form form={form} className="space-y-3">
      <TextField {...form.field('value')} label={label} hint={m.topic_form_word_or_two()} />
      <Button type="submit" busy={form.sending && m.saving()}>
        {m.topic_form_leave_this_alone()}
      </Button>
    </Form>
  );
}
