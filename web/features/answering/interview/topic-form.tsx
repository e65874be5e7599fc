import type { ReactNode } from 'react';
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
    failureTitle: 'We could not save that',
    submit: async ({ value }, element) => {
      await avoid({ kind: 'subject', value });
      element.reset();
      onAdded?.();
    },
  });
  return (
    <Form form={form} className="space-y-3">
      <TextField {...form.field('value')} label={label} hint="A word or two is best, such as “Frank” or “the war”." />
      <Button type="submit" busy={form.sending && 'Saving...'}>
        Leave This Alone
      </Button>
    </Form>
  );
}
