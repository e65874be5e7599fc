import type { ReactNode } from 'react';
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
    failureTitle: 'Your changes are not saved yet',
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
      toast({ title: 'Your changes are saved' });
      onSaved();
    },
  });
  return (
    <Form form={form}>
      <TextField label="Title" defaultValue={book.title} {...form.field('title')} />
      <TextArea
        label="Dedication"
        hint="Who is the book for? You can leave this empty."
        rows={2}
        defaultValue={book.dedication ?? ''}
        {...form.field('dedication')}
      />
      {chapters.map(({ id, title }, index) => (
        <TextField
          key={id}
          label={`Chapter ${index + 1}`}
          defaultValue={title}
          {...form.field(`chapterTitles.${id}`)}
        />
      ))}
      <Button type="submit" look="primary" busy={form.sending && 'Saving...'}>
        Save
      </Button>
    </Form>
  );
}
