import { ChevronDown, ChevronUp, Pencil } from 'lucide-react';
import { type ReactNode, useId, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Answer } from '../../../../schema/answers';
import type { Photo } from '../../../../schema/book';
import type { Recording } from '../../../../schema/voice';
import { clock, dayOf } from '../../../lib/figures';
import { useAuthor } from '../../../lib/session';
import { Button } from '../../../ui/button';
import { Notice } from '../../../ui/notice';
import { toast } from '../../../ui/toast';
import { AnswerPhotos } from '../photos/answer-photos';
import { AnswerAudience } from './answer-audience';
import { AnswerEditor } from './answer-editor';
import { AnswerSound } from './answer-sound';
import { DeleteAnswer } from './delete-answer';
import { unsavedEdits } from './edits';

/** A longer answer shows only its opening, in whole words, until she asks for the rest. */
const LONG = 600;
const OPENING = /^.{1,400}(?=\s)|^.{400}/su;

interface CardProps {
  answer: Answer;
  recording: Recording | undefined;
  photos: Photo[];
  onDeleted: () => void;
}

export function AnswerCard({ answer, recording, photos, onDeleted }: CardProps): ReactNode {
  const edits = unsavedEdits(useAuthor().id);
  const [mode, setMode] = useState<'reading' | 'editing' | 'resumed' | 'saved'>(() =>
    edits.get(answer.id) ? 'resumed' : 'reading',
  );
  const [whole, setWhole] = useState(false);
  const editButton = useRef<HTMLButtonElement>(null);
  const titleId = useId();
  const text = answer.originalTranscript;
  const editing = mode === 'editing' || mode === 'resumed';
  const long = text.length > LONG;

  function closeEditor(outcome: 'saved' | 'canceled'): void {
    flushSync(() => setMode(outcome === 'saved' ? 'saved' : 'reading'));
    editButton.current?.focus();
    // The card itself may be gone, if the new words no longer match her search.
    if (outcome === 'saved') toast({ title: 'Response updated' });
  }

  return (
    <article
      aria-labelledby={titleId}
      className="space-y-4 rounded-2xl border border-rule bg-page p-5 shadow-page sm:p-8"
    >
      <div className="space-y-1">
        <h3 id={titleId} className="text-lead">
          {answer.questionText || 'Question not found'}
        </h3>
        <p className="text-fine text-faded">
          {dayOf(answer.createdAt)}
          {!recording &&
            answer.recordingDuration > 0 &&
            ` · Recorded ${clock(answer.recordingDuration).replace(/^0/, '')}`}
        </p>
      </div>
      {!editing && (
        <p className="her-words">
          {long && !whole ? `${text.match(OPENING)?.[0] ?? text} …` : text || 'No transcript available'}
        </p>
      )}
      {recording && <AnswerSound recording={recording} text={text} />}
      <div hidden={editing}>
        <AnswerPhotos answerId={answer.id} photos={photos} />
      </div>
      {editing ? (
        <AnswerEditor answer={answer} takeFocus={mode === 'editing'} onClose={closeEditor} />
      ) : (
        <>
          {mode === 'saved' && <Notice tone="success" title="Your changes are saved" />}
          <div className="flex flex-wrap items-center gap-3 border-t border-rule pt-4">
            <Button ref={editButton} size="small" icon={Pencil} onPress={() => setMode('editing')}>
              Edit
            </Button>
            <AnswerAudience answer={answer} />
            {long && (
              <Button
                look="quiet"
                size="small"
                icon={whole ? ChevronUp : ChevronDown}
                aria-expanded={whole}
                onPress={() => setWhole(!whole)}
              >
                {whole ? 'Show Less' : 'View All'}
              </Button>
            )}
            <DeleteAnswer answer={answer} onDeleted={onDeleted} />
          </div>
        </>
      )}
    </article>
  );
}
