import { type ReactNode, useRef, useState } from 'react';
import { m } from '#messages';
import type { Mismatch, PassageInReview, StoryInReview } from '../../../schema/translations';
import { ApiError, failedWith } from '../../lib/api-error';
import { refreshStory } from '../../lib/query-client';
import { Actions, Button } from '../../ui/button';
import { TextArea } from '../../ui/field';
import { Form } from '../../ui/form';
import { Notice } from '../../ui/notice';
import { toast } from '../../ui/toast';
import { type FormState, useForm } from '../../ui/use-form';
import { saveTranslation } from './api';
import { describe, languageName } from './wording';

const CHARACTERS_A_ROW = 30;

interface PassageProps {
  passage: PassageInReview;
  /** Its place among the story's paragraphs. */
  number: number;
  field: ReturnType<FormState<string>['field']>;
}

function labelFor({ kind, into }: PassageInReview, number: number): string {
  const language = languageName(into);
  if (kind === 'text') return m.translation_form_paragraph_in({ number, language });
  return kind === 'title' ? m.translation_form_title_in({ language }) : m.translation_form_question_in({ language });
}

function PassageField({ passage, number, field }: PassageProps): ReactNode {
  const { kind, original, from, into, state, text, earlier, mismatches } = passage;
  return (
    <div className="space-y-3 border-t border-rule pt-4">
      <p lang={from} dir="auto" className="her-words">
        {original}
      </p>
      {state === 'changed' && (
        <Notice title={m.translations_original_has_changed()}>
          <p>{m.translation_form_somebody_had_typed()}</p>
          {earlier && (
            <p lang={into} className="font-serif">
              {earlier}
            </p>
          )}
        </Notice>
      )}
      <TextArea
        {...field}
        error={field.error ?? (mismatches.map(describe).join(' ') || undefined)}
        label={labelFor(passage, number)}
        lang={into}
        dir="auto"
        defaultValue={text}
        rows={kind === 'title' ? 2 : Math.min(12, 3 + Math.floor(original.length / CHARACTERS_A_ROW))}
      />
    </div>
  );
}

export function TranslationForm({ story, onSaved }: { story: StoryInReview; onSaved: () => void }): ReactNode {
  // What they translate must not change under them. If it has, the save is refused, and then they are shown it.
  const [opened, setOpened] = useState<StoryInReview | null>(story);
  const { key, passages } = opened ?? story;
  const [doubted, setDoubted] = useState<Map<string, Mismatch[]> | null>(null);
  const confirming = useRef(false);
  const nameOf = (at: number): string => `${passages[at]?.kind}-${at}`;
  const fields = passages.map((_, at) => nameOf(at));
  const form = useForm({
    keepAs: `translation ${key} ${passages[0]?.into}`,
    fields,
    failureTitle: m.translation_form_translation_is_not(),
    check: (values) => [
      fields.every((name) => !values[name]?.trim()) && {
        field: fields[0],
        title: m.translation_form_there_is_nothing(),
        message: m.translation_form_type_translation(),
      },
    ],
    submit: async (values) => {
      const typed = passages
        .map(({ original }, at) => ({ original, text: values[nameOf(at)]?.trim() ?? '' }))
        .filter(({ text }) => text);
      const reply = await saveTranslation({ story: key, passages: typed, confirmed: confirming.current }).catch(
        async (error: unknown) => {
          if (failedWith(error, 'edit_conflict')) await refreshStory().then(() => setOpened(null));
          throw error;
        },
      );
      if (!reply.saved) {
        setDoubted(new Map(reply.mismatches.map(({ original, found }) => [original, found])));
        throw new ApiError(400, { code: 'invalid_input', message: m.translation_form_differs() });
      }
      await refreshStory();
      toast({ title: m.translation_form_translation_is_saved() });
      onSaved();
    },
  });
  const submitting = (confirmed: boolean) => () => {
    confirming.current = confirmed;
  };
  const firstParagraph = passages.findIndex(({ kind }) => kind === 'text');

  return (
    <Form form={form} onInput={() => setDoubted(null)}>
      {passages.map((passage, at) => (
        <PassageField
          key={nameOf(at)}
          passage={doubted ? { ...passage, mismatches: doubted.get(passage.original) ?? [] } : passage}
          number={at - firstParagraph + 1}
          field={form.field(nameOf(at))}
        />
      ))}
      <Actions>
        <Button type="submit" look="primary" busy={form.sending && m.saving()} onPress={submitting(false)}>
          {m.translation_form_save_translation()}
        </Button>
        {doubted && (
          <Button type="submit" onPress={submitting(true)}>
            {m.translation_form_it_is_right()}
          </Button>
        )}
      </Actions>
    </Form>
  );
}
