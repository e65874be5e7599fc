import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { m } from '#messages';
import type { Family } from '../../../schema/family';
import { shownQuestion } from '../../../schema/stored-questions';
import { dayOf } from '../../lib/figures';
import { retryPassing } from '../../lib/query-client';
import { Badge } from '../../ui/badge';
import { Actions, ButtonLink } from '../../ui/button';
import { rich } from '../../ui/rich';
import { photoUrl } from '../answering/photos/api';
import { changes, markNewsRead, replyToNote } from './api';
import { CarefulButton } from './careful-button';
import { NoteForm } from './note-form';
import { Rows, Section } from './section';

function Notes({ notes }: Pick<Family, 'notes'>): ReactNode {
  if (notes.length === 0) return null;
  return (
    <Section title={m.family_news_notes_for_you()}>
      <Rows>
        {notes.map(({ id, from, question, text, createdAt, read, reply }) => (
          <li key={id}>
            <div>
              <p className="flex flex-wrap items-center gap-x-3 font-semibold">
                {from} {!read && <Badge tone="accent">{m.family_news_new()}</Badge>}
              </p>
              <p className="text-small text-faded">
                {m.family_news_on_your_answer({ day: dayOf(createdAt), question: shownQuestion(question) })}
              </p>
            </div>
            <p className="her-words">{text}</p>
            {reply && (
              <p className="rounded-xl bg-linen p-4 whitespace-pre-wrap">
                <span className="block text-fine text-faded">{m.family_news_your_reply()}</span>
                {reply}
              </p>
            )}
            <div className="flex flex-wrap gap-3 [&>form]:w-full">
              <NoteForm
                keepAs={`reply ${id}`}
                opener={reply ? m.family_news_change_your_reply() : m.family_news_reply_2()}
                kind="Reply"
                send={(text) => replyToNote(id, text)}
              />
              <CarefulButton
                label={m.family_news_delete_note()}
                about={m.family_news_from({ from })}
                title={m.family_news_delete_this_note()}
                keepLabel={m.family_keep_it()}
                confirmLabel={m.family_news_delete_note()}
                change={() => changes.dismiss(id)}
              >
                {m.family_news_note_from_will({ from })}
              </CarefulButton>
            </div>
          </li>
        ))}
      </Rows>
    </Section>
  );
}

function WaitingQuestions({ questions }: Pick<Family, 'questions'>): ReactNode {
  if (questions.length === 0) return null;
  return (
    <Section title={m.family_news_questions_for_you()} lead={m.family_news_we_will_ask()}>
      <Rows>
        {questions.map(({ id, from, question, stageId, photoId, heldBack }) => (
          <li key={id}>
            <p className="font-semibold">{m.family_news_asks({ from })}</p>
            <p className="her-words">{question}</p>
            {photoId && (
              <img
                src={photoUrl(photoId, 'small')}
                alt={m.family_news_sent_by({ from })}
                className="max-h-56 rounded-lg"
              />
            )}
            {heldBack && <p className="text-small text-faded">{m.family_news_this_is_near()}</p>}
            <Actions>
              <ButtonLink href={`/?stage=${stageId}&question=${id}`} look="primary" size="small">
                {m.family_news_start_answering()}
              </ButtonLink>
              <CarefulButton
                label={m.family_news_id_rather_not()}
                about={question}
                title={m.family_news_pass_on_this()}
                keepLabel={m.family_news_keep_it_for()}
                confirmLabel={m.family_news_pass_on_it()}
                change={() => changes.decline(id)}
              >
                {m.family_news_we_will_not({ from })}
              </CarefulButton>
            </Actions>
          </li>
        ))}
      </Rows>
    </Section>
  );
}

function Spellings({ spellings }: Pick<Family, 'spellings'>): ReactNode {
  if (spellings.length === 0) return null;
  return (
    <Section title={m.family_news_suggested_spellings()} lead={m.family_news_nothing_changes_until()}>
      <Rows>
        {spellings.map(({ id, from, written, suggested }) => (
          <li key={id}>
            <p>
              {rich(m.family_news_thinks_is_spelled, {
                from,
                written,
                marked: <strong>{m.family_news_quoted({ suggested })}</strong>,
              })}
            </p>
            <Actions>
              <ButtonLink href={`/names?${new URLSearchParams({ from: written, to: suggested })}`} size="small">
                {m.family_news_use_this_spelling()}
                <span className="sr-only">: {suggested}</span>
              </ButtonLink>
              <CarefulButton
                label={m.family_news_dismiss()}
                about={suggested}
                title={m.family_news_dismiss_this_suggestion()}
                keepLabel={m.family_keep_it()}
                confirmLabel={m.family_news_dismiss()}
                change={() => changes.dismiss(id)}
              >
                {m.family_news_it_will_leave()}
              </CarefulButton>
            </Actions>
          </li>
        ))}
      </Rows>
    </Section>
  );
}

/** All that family has sent. Showing it clears the mark in the top bar. */
export function News({ family }: { family: Family }): ReactNode {
  const { mutate: markRead } = useMutation({ mutationFn: markNewsRead, retry: retryPassing });
  useEffect(() => {
    if (family) markRead();
  }, [family, markRead]);
  return (
    <>
      <WaitingQuestions questions={family.questions} />
      <Notes notes={family.notes} />
      <Spellings spellings={family.spellings} />
    </>
  );
}
