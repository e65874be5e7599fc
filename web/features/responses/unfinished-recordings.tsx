import { type ReactNode, useId } from 'react';
import { type StageId, stageOf } from '../../../schema/stages';
import type { Recording } from '../../../schema/voice';
import { AnswerSound } from './answer-sound';
import { DeleteAnswer } from './delete-answer';
import { FinishAnswer } from './finish-answer';

function Unfinished({ recording, onGone }: { recording: Recording; onGone: () => void }): ReactNode {
  const titleId = useId();
  return (
    <article aria-labelledby={titleId} className="space-y-4 rounded-2xl border border-rule bg-page p-5 sm:p-8">
      <div className="space-y-1">
        <h3 id={titleId} className="text-lead">
          {recording.questionText}
        </h3>
        <p className="text-fine text-faded">{stageOf(recording.stageId).name}</p>
      </div>
      <AnswerSound recording={recording} text="" />
      <FinishAnswer recording={recording} onFinished={onGone}>
        <DeleteAnswer answer={{ id: recording.answerId, questionId: recording.questionId }} onDeleted={onGone} />
      </FinishAnswer>
    </article>
  );
}

/** Drafts that have sound, from every stage, so that no recording is out of her reach. */
export function UnfinishedRecordings({
  drafts,
  onGone,
}: {
  drafts: Recording[];
  onGone: (stageId: StageId) => void;
}): ReactNode {
  if (drafts.length === 0) return null;
  return (
    <section className="min-w-0 space-y-5 md:col-span-2">
      <div>
        <h2 className="text-heading">Not finished yet</h2>
        <p className="text-small text-faded">Your voice is saved. A story goes into your book once you finish it.</p>
      </div>
      {drafts.map((recording) => (
        <Unfinished key={recording.answerId} recording={recording} onGone={() => onGone(recording.stageId)} />
      ))}
    </section>
  );
}
