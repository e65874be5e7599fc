import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useId } from 'react';
import { type StageId, stageOf } from '../../../../schema/stages';
import type { Recording } from '../../../../schema/voice';
import { FailureNotice } from '../../../ui/failure-notice';
import { AnswerSound } from './answer-sound';
import { draftsQuery } from './api';
import { DeleteAnswer } from './delete-answer';
import { FinishAnswer } from './finish-answer';

interface Draft extends Pick<Recording, 'answerId' | 'questionId' | 'questionText' | 'stageId'> {
  recording?: Recording;
  text?: string;
}

function Unfinished({ draft, onGone }: { draft: Draft; onGone: () => void }): ReactNode {
  const titleId = useId();
  const { answerId, questionId, recording, text } = draft;
  return (
    <article aria-labelledby={titleId} className="space-y-4 rounded-2xl border border-rule bg-page p-5 sm:p-8">
      <div className="space-y-1">
        <h3 id={titleId} className="text-lead">
          {draft.questionText}
        </h3>
        <p className="text-fine text-faded">{stageOf(draft.stageId).name}</p>
      </div>
      {recording && <AnswerSound recording={recording} text="" />}
      <FinishAnswer questionId={questionId} text={text} onFinished={onGone}>
        <DeleteAnswer answer={{ id: answerId, questionId }} onDeleted={onGone} />
      </FinishAnswer>
    </article>
  );
}

/** Every draft that has words or sound, wherever she began it, so that none is out of her reach. */
export function UnfinishedAnswers({
  recordings,
  onGone,
}: {
  recordings: Recording[];
  onGone: (stageId: StageId) => void;
}): ReactNode {
  const typed = useQuery(draftsQuery);
  const drafts = new Map<string, Draft>(
    recordings.map((recording) => [recording.answerId, { ...recording, recording }]),
  );
  for (const { id, questionId, questionText, questionStageId: stageId, originalTranscript: text } of typed.data ?? []) {
    drafts.set(id, { ...drafts.get(id), answerId: id, questionId, questionText, stageId, text });
  }
  if (drafts.size === 0 && !typed.isError) return null;
  return (
    <section className="min-w-0 space-y-5 md:col-span-2">
      <div>
        <h2 className="text-heading">Not finished yet</h2>
        <p className="text-small text-faded">
          What you have told is saved. A story goes into your book once you finish it.
        </p>
      </div>
      {typed.isError && (
        <FailureNotice title="We could not load your unfinished answers" error={typed.error} onRetry={typed.refetch} />
      )}
      {[...drafts.values()].map((draft) => (
        <Unfinished key={draft.answerId} draft={draft} onGone={() => onGone(draft.stageId)} />
      ))}
    </section>
  );
}
