import type { ReactNode } from 'react';
import { m } from '#messages';
import type { BookSoFar } from '../../../../schema/editing';
import { refreshStory } from '../../../lib/query-client';
import { useBookOwner } from '../../../lib/session';
import { Button } from '../../../ui/button';
import { TextArea, TextField } from '../../../ui/field';
import { Form } from '../../../ui/form';
import { toast } from '../../../ui/toast';
import { useForm } from '../../../ui/use-form';
import { changes } from './api';
import { chaptersInUse } from './chapter-list';

export function WordingForm({ book, onSaved }: { book: BookSoFar; onSaved: () => void }): ReactNode {
  const chapters = chaptersInUse(book);
  const form = useForm<string>({
    keepAs: `wording ${useBookOwner().id}`,
    fields: ['title', 'dedication', ...chapters.map(({ id }) => `chapterTitles.${id}`)],
    check: () => [],
    failureTitle: m.matter_form_your_changes_are(),
    // Only what she has touched is sent, so that an older tab cannot undo a newer one.
    async submit(values, _form, touched) {
      const retitled = chapters.flatMap(({ id }) => {
        const field = `chapterTitles.${id}`;
        return touched.includes(field) ? [[id, values[field]]] : [];
      });
      await changes.wording({
        ...(touched.includes('title') && { title: values.title }),
        ...(touched.includes('dedication') && { dedication: values.dedication }),
        chapterTitles: Object.fromEntries(retitled),
      });
      await refreshStory();
      toast({ title: m.matter_form_your_changes_are_saved() });
      onSaved();
    },
  });
  return (
    <Form form={form}>
      <TextField label={m.wording_form_title()} defaultValue={book.title} {...form.field('title')} />
      <TextArea
        label={m.wording_form_dedication()}
        hint={m.wording_form_who_is_book()}
        rows={2}
        defaultValue={book.dedication ?? ''}
        {...form.field('dedication')}
      />
      {chapters.map(({ id, title }, index) => (
        <TextField
          key={id}
          label={m.wording_form_chapter({ index: index + 1 })}
          defaultValue={title}
          {...form.field(`chapterTitles.${id}`)}
        />
      ))}
      <Button type="submit" look="primary" busy={form.sending && m.saving()}>
        {m.save()}
      </Button>
    </Form>
  );
}
