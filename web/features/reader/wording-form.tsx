import type { ReactNode } from 'react';
import type { Book } from '../../../schema/book';
import { refreshStory } from '../../lib/query-client';
import { Button } from '../../ui/button';
import { ErrorSummary } from '../../ui/error-summary';
import { TextArea, TextField } from '../../ui/field';
import { toast } from '../../ui/toast';
import { useForm } from '../../ui/use-form';
import { changes } from './api';

export function WordingForm({ book, onSaved }: { book: Book; onSaved: () => void }): ReactNode {
  const form = useForm<string>({
    fields: ['title', 'dedication', ...book.chapters.map(({ stageId }) => `chapterTitles.${stageId}`)],
    check: () => [],
    failureTitle: 'Your changes are not saved yet',
    async submit(values) {
      // A title that she did not touch stays the writer's to change.
      const retitled = book.chapters.flatMap(({ stageId, title }) => {
        const typed = values[`chapterTitles.${stageId}`];
        return typed === title ? [] : [[stageId, typed]];
      });
      await changes.wording({
        title: values.title,
        dedication: values.dedication,
        chapterTitles: Object.fromEntries(retitled),
      });
      await refreshStory();
      toast({ title: 'Your changes are saved' });
      onSaved();
    },
  });
  return (
    <form {...form.props} className="space-y-5">
      <ErrorSummary faults={form.faults} />
      <TextField label="Title" defaultValue={book.title} {...form.field('title')} />
      <TextArea
        label="Dedication"
        hint="Who is the book for? You can leave this empty."
        rows={2}
        defaultValue={book.dedication ?? ''}
        {...form.field('dedication')}
      />
      {book.chapters.map(({ stageId, title }, index) => (
        <TextField
          key={stageId}
          label={`Chapter ${index + 1}`}
          defaultValue={title}
          {...form.field(`chapterTitles.${stageId}`)}
        />
      ))}
      <Button type="submit" look="primary" busy={form.sending && 'Saving...'}>
        Save
      </Button>
    </form>
  );
}
