import type { ReactNode } from 'react';
import { m } from '#messages';
import { refreshStory } from '../../../lib/query-client';
import { useBookOwner } from '../../../lib/session';
import { Button } from '../../../ui/button';
import { TextField } from '../../../ui/field';
import { Form } from '../../../ui/form';
import { useForm } from '../../../ui/use-form';
import { announce } from './api';

interface TitleFormProps {
  /** Tells this form's unsaved typing from another's. */
  name: string;
  label: string;
  hint?: string;
  title?: string;
  button: string;
  done: string;
  save: (title: string) => Promise<{ changeId: string | null }>;
  onSaved: () => void;
}

/** Asks for the title of a story or of a new chapter. */
export function TitleForm({ name, label, hint, title, button, done, save, onSaved }: TitleFormProps): ReactNode {
  const form = useForm({
    keepAs: `title ${useBookOwner().id} ${name}`,
    fields: ['title'],
    check: () => [],
    failureTitle: m.title_form_that_is_not(),
    async submit(values) {
      const saved = await save(values.title);
      await refreshStory();
      announce(done, saved);
      onSaved();
    },
  });
  return (
    <Form form={form} className="space-y-3">
      <TextField label={label} hint={hint} defaultValue={title} {...form.field('title')} />
      <Button type="submit" busy={form.sending && m.saving()}>
        {button}
      </Button>
    </Form>
  );
}
