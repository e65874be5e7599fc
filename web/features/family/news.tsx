import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import type { Family } from '../../../schema/family';
import { dayOf } from '../../lib/figures';
import { retryPassing } from '../../lib/query-client';
import { Badge } from '../../ui/badge';
import { Actions, ButtonLink } from '../../ui/button';
import { photoUrl } from '../answering/photos/api';
import { changes, markNewsRead, replyToNote } from './api';
import { CarefulButton } from './careful-button';
import { NoteForm } from './note-form';
import { Rows, Section } from './section';

function Notes({ notes }: Pick<Family, 'notes'>): ReactNode {
  if (notes.length === 0) return null;
  return (
    <Section title="Notes for You">
      <Rows>
        {notes.map(({ id, from, question, text, createdAt, read, reply }) => (
          <li key={id}>
            <div>
              <p className="flex flex-wrap items-center gap-x-3 font-semibold">
                {from} {!read && <Badge tone="accent">New</Badge>}
              </p>
              <p className="text-small text-faded">
                {dayOf(createdAt)} · On your answer to “{question}”
              </p>
            </div>
            <p className="her-words">{text}</p>
            {reply && (
              <p className="rounded-xl bg-linen p-4 whitespace-pre-wrap">
                <span className="block text-fine text-faded">Your reply</span>
                {reply}
              </p>
            )}
            <NoteForm
              keepAs={`reply ${id}`}
              opener={reply ? 'Change Your Reply' : 'Reply'}
              kind="Reply"
              send={(text) => replyToNote(id, text)}
            />
            <CarefulButton
              label="Delete Note"
              about={`from ${from}`}
              title="Delete this note?"
              keepLabel="Keep It"
              confirmLabel="Delete Note"
              change={() => changes.dismiss(id)}
            >
              The note from {from} will be gone for good. Your story stays as it is.
            </CarefulButton>
          </li>
        ))}
      </Rows>
    </Section>
  );
}

function WaitingQuestions({ questions }: Pick<Family, 'questions'>): ReactNode {
  if (questions.length === 0) return null;
  return (
    <Section title="Questions for You" lead="We will ask these next, oldest first. You do not have to answer them.">
      <Rows>
        {questions.map(({ id, from, question, stageId, photoId, heldBack }) => (
          <li key={id}>
            <p className="font-semibold">{from} asks</p>
            <p className="her-words">{question}</p>
            {photoId && (
              <img src={photoUrl(photoId, 'small')} alt={`Sent by ${from}`} className="max-h-56 rounded-lg" />
            )}
            {heldBack && (
              <p className="text-small text-faded">
                This is near a topic that you have ruled out, so we will ask it only if you start it yourself.
              </p>
            )}
            <Actions>
              <ButtonLink href={`/?stage=${stageId}&question=${id}`} look="primary" size="small">
                Start Answering
              </ButtonLink>
              <CarefulButton
                label="I’d Rather Not Answer"
                about={question}
                title="Pass on this question?"
                keepLabel="Keep It for Later"
                confirmLabel="Pass on It"
                change={() => changes.decline(id)}
              >
                We will not ask it again. {from} will see only that you passed on it.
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
    <Section title="Suggested Spellings" lead="Nothing changes until you have looked at it and agreed.">
      <Rows>
        {spellings.map(({ id, from, written, suggested }) => (
          <li key={id}>
            <p>
              {from} thinks “{written}” is spelled <strong>“{suggested}”</strong>.
            </p>
            <Actions>
              <ButtonLink href={`/names?${new URLSearchParams({ from: written, to: suggested })}`} size="small">
                Use This Spelling<span className="sr-only">: {suggested}</span>
              </ButtonLink>
              <CarefulButton
                label="Dismiss"
                about={suggested}
                title="Dismiss this suggestion?"
                keepLabel="Keep It"
                confirmLabel="Dismiss"
                change={() => changes.dismiss(id)}
              >
                It will leave this list. Your stories stay as they are.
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
