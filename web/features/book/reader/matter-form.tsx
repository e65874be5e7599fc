import type { ReactNode } from 'react';
import type { BookSoFar } from '../../../../schema/editing';
import { MATTER_PARTS, MATTER_TITLES, type MatterPart, WRITTEN_PARTS } from '../../../../schema/matter';
import { refreshStory } from '../../../lib/query-client';
import { useBookOwner } from '../../../lib/session';
import { Button } from '../../../ui/button';
import { TextArea } from '../../../ui/field';
import { Form } from '../../../ui/form';
import { Toggle } from '../../../ui/toggle';
import { useForm } from '../../../ui/use-form';
import { announce, changes } from './api';

const HINTS: Record<MatterPart, string> = {
  foreword: 'A few words before the first chapter, by you or by someone dear to you.',
  afterword: 'A few words after the last chapter.',
  aboutAuthor: 'A paragraph about you, for the back of the book.',
  timeline: 'Made from your people and years.',
  family: 'Made from your people and years.',
  index: 'With page numbers, in the PDF and the Word file.',
};

/** The front and back of the book. */
export function MatterForm({ book, onSaved }: { book: BookSoFar; onSaved: () => void }): ReactNode {
  const form = useForm<string>({
    keepAs: `matter ${useBookOwner().id}`,
    fields: [...WRITTEN_PARTS, ...MATTER_PARTS.map((part) => `include.${part}`)],
    check: () => [],
    failureTitle: 'Your changes are not saved yet',
    async submit(values, _form, touched) {
      const written = WRITTEN_PARTS.filter((part) => touched.includes(part)).map((part) => [part, values[part]]);
      const turned = MATTER_PARTS.filter((part) => touched.includes(`include.${part}`));
      const include = Object.fromEntries(turned.map((part) => [part, values[`include.${part}`] !== '']));
      const saved = await changes.wording({ ...Object.fromEntries(written), include });
      await refreshStory();
      announce('Your changes are saved', saved);
      onSaved();
    },
  });
  return (
    <Form form={form}>
      {WRITTEN_PARTS.map((part) => (
        <TextArea
          key={part}
          label={MATTER_TITLES[part]}
          hint={HINTS[part]}
          rows={3}
          defaultValue={book.written[part]}
          {...form.field(part)}
        />
      ))}
      <fieldset className="grid min-w-0 gap-2">
        <legend className="mb-2 font-semibold">Print these, once they have something in them</legend>
        {MATTER_PARTS.map((part) => (
          <Toggle
            key={part}
            name={`include.${part}`}
            label={MATTER_TITLES[part]}
            hint={WRITTEN_PARTS.some((one) => one === part) ? undefined : HINTS[part]}
            defaultChecked={!book.without.includes(part)}
          />
        ))}
      </fieldset>
      <Button type="submit" look="primary" busy={form.sending && 'Saving...'}>
        Save the Front and Back
      </Button>
    </Form>
  );
}
