import { useMutation, useQuery } from '@tanstack/react-query';
import { Languages } from 'lucide-react';
import { type ReactNode, useId, useRef, useState } from 'react';
import { m } from '#messages';
import { primaryLanguage } from '../../../schema/languages';
import { PASSAGE_STATES, type Review, SECOND_LANGUAGES, type StoryInReview } from '../../../schema/translations';
import { ActionButton } from '../../ui/action-button';
import { Badge } from '../../ui/badge';
import { Actions, Button } from '../../ui/button';
import { FailureNotice } from '../../ui/failure-notice';
import { Loaded } from '../../ui/loading';
import { Notice } from '../../ui/notice';
import { chooseLanguage, isTranslating, reviewQuery, translateNow, undoTranslation } from './api';
import { TranslationForm } from './translation-form';
import { languageName } from './wording';

const AT_ONCE = 20;

/** A helper corrects. Choosing the language and undoing are for her and her steward. */
interface Rights {
  mayDecide: boolean;
}

const stateOf = ({ passages }: StoryInReview) =>
  PASSAGE_STATES.find((state) => passages.some((passage) => passage.state === state)) ?? 'done';

function Standing({ story }: { story: StoryInReview }): ReactNode {
  switch (stateOf(story)) {
    case 'changed':
      return <Badge tone="accent">{m.translations_original_has_changed()}</Badge>;
    case 'held':
      return <Badge tone="accent">{m.translations_needs_checking()}</Badge>;
    case 'missing':
      return <Badge>{story.printed ? m.translations_its_heading_is() : m.translations_not_translated_yet()}</Badge>;
    case 'done':
      return <Badge tone="success">{m.translations_translated()}</Badge>;
  }
}

function StoryRow({ story, mayDecide }: Rights & { story: StoryInReview }): ReactNode {
  const [open, setOpen] = useState(false);
  const [opener, titleId] = [useRef<HTMLButtonElement>(null), useId()];
  const typed = story.passages.find(({ correction }) => correction)?.correction;
  const isBlank = story.passages.every(({ state }) => state === 'missing');
  function close(): void {
    setOpen(false);
    opener.current?.focus();
  }
  return (
    <li className="space-y-3 border-t border-rule py-4">
      <p id={titleId} lang={story.passages[0]?.from} className="font-serif text-lead break-words">
        {story.title}
      </p>
      <Standing story={story} />
      {typed && <p className="text-small text-faded">{m.translations_typed_by({ by: typed.by })}</p>}
      <Actions>
        <Button
          ref={opener}
          size="small"
          aria-expanded={open}
          aria-describedby={titleId}
          onPress={() => setOpen(!open)}
        >
          {isBlank ? m.translations_type_its_translation() : m.translations_read_or_correct()}
        </Button>
        {typed && mayDecide && !open && (
          <ActionButton
            about={story.title}
            act={() => undoTranslation(typed.id)}
            done={m.reader_api_that_is_undone()}
            ask={{
              title: m.translations_undo_this_translation(),
              outcome: m.translations_what_was_typed(),
              confirmLabel: m.recent_changes_undo_it(),
            }}
          >
            {m.undo()}
          </ActionButton>
        )}
      </Actions>
      {open && <TranslationForm story={story} onSaved={close} />}
    </li>
  );
}

function Progress({ review }: { review: Review }): ReactNode {
  const { hasModel, stopped, stories } = review;
  const [done, total] = [stories.filter(({ printed }) => printed).length, stories.length];
  const mayRetry =
    hasModel && stories.some((story) => story.passages.some(({ state }) => state === 'held' || state === 'missing'));
  return (
    <>
      <p role="status">
        <b>{m.translations_stories_translated_of({ done, total })}</b>{' '}
        {isTranslating(review) && m.translations_computer_is_at()}
      </p>
      {done < total && <p className="text-faded">{m.book_editor_story_without_whole()}</p>}
      {stopped && hasModel && (
        <Notice title={m.translations_computer_has_stopped()}>
          <p>{stopped === 'allowance' ? m.translations_it_has_done() : m.translations_we_could_not()}</p>
        </Notice>
      )}
      {mayRetry && (
        <Actions>
          <ActionButton act={translateNow} busy={m.translations_translating()}>
            {m.translations_translate_now()}
          </ActionButton>
        </Actions>
      )}
    </>
  );
}

function Edition({ review, mayDecide }: Rights & { review: Review }): ReactNode {
  const { language, bookLanguage, hasModel, stories } = review;
  const [shown, setShown] = useState(AT_ONCE);
  // The order is kept from the first look, so that a story does not move away as it is saved.
  const [pressing] = useState(
    () => new Set(stories.filter((one) => ['changed', 'held'].includes(stateOf(one))).map(({ key }) => key)),
  );
  const inOrder = [...stories].sort((a, b) => Number(pressing.has(b.key)) - Number(pressing.has(a.key)));
  const begin = useMutation({ mutationFn: translateNow });
  const others = SECOND_LANGUAGES.filter((one) => one !== language && one !== primaryLanguage(bookLanguage));
  return (
    <div className="space-y-4">
      <p className="max-w-prose">
        {language
          ? m.translations_this_book_is({ languageName: languageName(language) })
          : m.translations_in_bilingual_book()}{' '}
        {hasModel && m.translations_computer_translates_stories()}
      </p>
      {!hasModel && (
        <Notice title={m.translations_translations_are_typed()}>
          <p>{m.translations_no_computer_translator()}</p>
        </Notice>
      )}
      {mayDecide ? (
        <Actions>
          {others.map((one) => (
            <ActionButton
              key={one}
              look="primary"
              size="regular"
              icon={Languages}
              act={() => chooseLanguage(one).then(() => hasModel && begin.mutate())}
            >
              {m.translations_add_translations_in({ languageName: languageName(one) })}
            </ActionButton>
          ))}
          {language && (
            <ActionButton act={() => chooseLanguage(null)} done={m.translations_translations_are_kept()}>
              {m.translations_keep_to_one()}
            </ActionButton>
          )}
        </Actions>
      ) : (
        !language && <p>{m.translations_only_author_or()}</p>
      )}
      {begin.isError && <FailureNotice title={m.translations_we_could_not_begin()} error={begin.error} />}
      {language && <Progress review={review} />}
      {stories.length > 0 && (
        <ul>
          {inOrder.slice(0, shown).map((story) => (
            <StoryRow key={story.key} story={story} mayDecide={mayDecide} />
          ))}
        </ul>
      )}
      {stories.length > shown && (
        <Button onPress={() => setShown(shown * 4)}>{m.translations_show_more_stories()}</Button>
      )}
    </div>
  );
}

/** The second language, and where each story's translation stands. */
export function Translations({ mayDecide }: Rights): ReactNode {
  return (
    <Loaded
      query={useQuery(reviewQuery)}
      loading={m.translations_finding_translations()}
      failure={m.translations_we_could_not_load()}
    >
      {(review) => <Edition review={review} mayDecide={mayDecide} />}
    </Loaded>
  );
}
