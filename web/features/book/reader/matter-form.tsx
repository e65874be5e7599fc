import type { ReactNode } from 'react';
import { m } from '#messages';
import type { BookSoFar } from '../../../../schema/editing';
import { MATTER_PARTS, type MatterPart, WRITTEN_PARTS } from '../../../../schema/matter';
import { matterName } from '../../../../schema/matter-names';
import { refreshStory } from '../../../lib/query-client';
import { useBookOwner } from '../../../lib/session';
import { Button } from '../../../ui/button';
import { TextArea } from '../../../ui/field';
import { Form } from '../../../ui/form';
import { Toggle } from '../../../ui/toggle';
import { useForm } from '../../../ui/use-form';
import { announce, changes } from './api';

const HINTS: Record<MatterPart, string> = {
  foreword: m.matter_form_few_words_before(),
  afterword: m.matter_form_few_words_after(),
  aboutAuthor: m.matter_form_paragraph_about_you(),
  timeline: m.matter_form_made_from_your(),
  family: m.matter_form_made_from_your(),
  index: m.matter_form_with_page_numbers(),
};

/** The front and back of the book. */
export function MatterForm({ book, onSaved }: { book: BookSoFar; onSaved: () => void }): ReactNode {
  const form = useForm<string>({
    keepAs: `matter ${useBookOwner().id}`,
    fields: [...WRITTEN_PARTS, ...MATTER_PARTS.map((part) => `include.${part}`)],
    check: () => [],
    failureTitle: m.matter_form_your_changes_are(),
    async submit(values, _form, touched) {
      const written = WRITTEN_PARTS.filter((part) => touched.includes(part)).map((part) => [part, values[part]]);
      const turned = MATTER_PARTS.filter((part) => touched.includes(`include.${part}`));
      const include = Object.fromEntries(turned.map((part) => [part, values[`include.${part}`] !== '']));
      const saved = await changes.wording({ ...Object.fromEntries(written), include });
      await refreshStory();
      announce(m.matter_form_your_changes_are_saved(), saved);
      onSaved();
    },
  });
  return (
    <Form form={form}>
      {WRITTEN_PARTS.map((part) => (
        <TextArea
          key={part}
          label={matterName(part)}
          hint={HINTS[part]}
          rows={3}
          defaultValue={book.written[part]}
          {...form.field(part)}
        />
      ))}
      <fieldset className="grid min-w-0 gap-2">
        <legend className="mb-2 font-semibold">{m.matter_form_print_these_once()}</legend>
        {MATTER_PARTS.map((part) => (
          <Toggle
            key={part}
            name={`include.${part}`}
            label={matterName(part)}
            hint={WRITTEN_PARTS.some((one) => one === part) ? undefined : HINTS[part]}
            defaultChecked={!book.without.includes(part)}
          />
        ))}
      </fieldset>
      <Button type="submit" look="primary" busy={form.sending && m.saving()}>
        {m.matter_form_save_front_and()}
      </Button>
    </Form>
  );
}
