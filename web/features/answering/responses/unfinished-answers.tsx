import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useId } from 'react';
import { m } from '#messages';
import { stageName } from '../../../../schema/stage-names';
import type { StageId } from '../../../../schema/stages';
import { shownQuestion } from '../../../../schema/stored-questions';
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
          {shownQuestion(draft.questionText)}
        </h3>
        <p className="text-fine text-faded">{stageName(draft.stageId)}</p>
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
        <h2 className="text-heading">{m.unfinished_answers_not_finished_yet()}</h2>
        <p className="text-small text-faded">{m.unfinished_answers_what_you_have()}</p>
      </div>
      {typed.isError && (
        <FailureNotice title={m.unfinished_answers_we_could_not()} error={typed.error} onRetry={typed.refetch} />
      )}
      {[...drafts.values()].map((draft) => (
        <Unfinished key={draft.answerId} draft={draft} onGone={() => onGone(draft.stageId)} />
      ))}
    </section>
  );
}
