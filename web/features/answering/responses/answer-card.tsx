import { ChevronDown, ChevronUp, Pencil } from 'lucide-react';
import { type ReactNode, useId, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { m } from '#messages';
import type { Answer } from '../../../../schema/answers';
import type { Photo } from '../../../../schema/book';
import { shownQuestion } from '../../../../schema/stored-questions';
import type { Recording } from '../../../../schema/voice';
import { clock, dayOf } from '../../../lib/figures';
import { useAuthor } from '../../../lib/session';
import { Button } from '../../../ui/button';
import { Notice } from '../../../ui/notice';
import { toast } from '../../../ui/toast';
import { StrikeOut } from '../../bring/recording/strike-out';
import { StoryLanguage } from '../language/story-language';
import { AnswerPhotos } from '../photos/answer-photos';
import { AnswerAudience } from './answer-audience';
import { AnswerEditor } from './answer-editor';
import { AnswerSound } from './answer-sound';
import { setLanguage } from './api';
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
    if (outcome === 'saved') toast({ title: m.answer_card_response_updated() });
  }

  return (
    <article
      aria-labelledby={titleId}
      className="space-y-4 rounded-2xl border border-rule bg-page p-5 shadow-page sm:p-8"
    >
      <div className="space-y-1">
        <h3 id={titleId} className="text-lead">
          {shownQuestion(answer.questionText) || m.answer_card_question_not_found()}
        </h3>
        <p className="text-fine text-faded">
          {dayOf(answer.createdAt)}
          {!recording &&
            answer.recordingDuration > 0 &&
            ` · ${m.answer_card_recorded({ clock: clock(answer.recordingDuration).replace(/^0/, '') })}`}
        </p>
      </div>
      {!editing && (
        <p className="her-words" lang={text ? answer.language : undefined}>
          {long && !whole ? `${text.match(OPENING)?.[0] ?? text} …` : text || m.answer_card_no_transcript_available()}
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
          {mode === 'saved' && <Notice tone="success" title={m.answer_card_your_changes_are()} />}
          <div className="flex flex-wrap items-center gap-3 border-t border-rule pt-4">
            <Button ref={editButton} size="small" icon={Pencil} onPress={() => setMode('editing')}>
              {m.answer_card_edit()}
            </Button>
            <AnswerAudience answer={answer} />
            <StoryLanguage language={answer.language} onChoose={(language) => setLanguage(answer, language)} />
            {recording && answer.questionOrigin === 'brought' && <StrikeOut answer={answer} recording={recording} />}
            {long && (
              <Button
                look="quiet"
                size="small"
                icon={whole ? ChevronUp : ChevronDown}
                aria-expanded={whole}
                onPress={() => setWhole(!whole)}
              >
                {whole ? m.answer_card_show_less() : m.answer_card_view_all()}
              </Button>
            )}
            <DeleteAnswer answer={answer} onDeleted={onDeleted} />
          </div>
        </>
      )}
    </article>
  );
}
