import { SkipForward } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import type { Answer, Question } from '../../../schema/answers';
import { may } from '../../../schema/plans';
import { useAuthor } from '../../lib/session';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { FailureNotice } from '../../ui/failure-notice';
import { Notice } from '../../ui/notice';
import { ConflictChoice } from '../drafts/conflict-choice';
import { DraftStatus } from '../drafts/draft-status';
import { ReadyPanel } from '../recorder/ready-panel';
import { RecordingPanel } from '../recorder/recording-panel';
import { ReviewPanel } from '../recorder/review-panel';
import { TroubleNotice } from '../recorder/trouble-notice';
import { useAnswer } from './use-answer';

interface QuestionCardProps {
  question: Question;
  number: number;
  onSaved: (answer: Answer) => void;
  onSkip: () => void;
}

export function QuestionCard({ question, number, onSaved, onSkip }: QuestionCardProps): ReactNode {
  const author = useAuthor();
  const { recorder, send, draft, earlierDraft, saving, choose, retryDraft } = useAnswer(question);
  const { phase } = recorder;

  // Each panel takes away the button that led to it, so focus is given to the next one.
  const card = useRef<HTMLDivElement>(null);
  const stopped = phase === 'review' && !recorder.restored;
  const view = draft.conflict ? 'conflict' : `${phase} ${stopped && recorder.editing}`;
  const lastView = useRef(view);
  useEffect(() => {
    if (lastView.current === view) return;
    lastView.current = view;
    if (!recorder.restored) card.current?.querySelector<HTMLElement>('[data-start-here]')?.focus();
  }, [view, recorder.restored]);

  return (
    <Card ref={card} className="space-y-6 max-sm:px-4 motion-safe:animate-arrive">
      <div className="space-y-3">
        <Badge tone="accent">Question #{number}</Badge>
        <h4 tabIndex={-1} className="text-heading text-pretty">
          {question.question}
        </h4>
        {question.prompt && <p className="max-w-prose text-faded">{question.prompt}</p>}
      </div>

      {recorder.trouble && <TroubleNotice trouble={recorder.trouble} />}
      {recorder.restored && !draft.conflict && (
        <Notice title="You had started on this one">
          <p>Here are your words so far. Add to them, or save them as they are.</p>
        </Notice>
      )}

      {phase === 'ready' && earlierDraft.isError && !earlierDraft.isFetching && (
        <FailureNotice
          title="We could not look for an earlier draft"
          error={earlierDraft.error}
          onRetry={earlierDraft.refetch}
        />
      )}
      {phase === 'ready' && (
        <ReadyPanel send={send}>
          <Button look="quiet" size="small" icon={SkipForward} className="-ml-3" onPress={onSkip}>
            Skip Question
          </Button>
          <p className="flex-1 basis-[14rem] text-small text-faded">
            {may(author, 'interview')
              ? 'Skipping switches to a different topic.'
              : 'If you skip, this question waits until the end.'}
          </p>
        </ReadyPanel>
      )}
      {phase === 'recording' && <RecordingPanel recorder={recorder} send={send} />}
      {phase === 'review' && draft.conflict && (
        <ConflictChoice mine={recorder.text} theirs={draft.conflict.originalTranscript} onChoose={choose} />
      )}
      {phase === 'review' && !draft.conflict && (
        <ReviewPanel
          recorder={recorder}
          send={send}
          saving={saving.isPending}
          onSave={() => saving.mutate(undefined, { onSuccess: (answer) => answer && onSaved(answer) })}
        >
          {saving.isError ? (
            <FailureNotice title="Your response is not saved yet" error={saving.error}>
              <DraftStatus draft={{ ...draft, failure: null }} />
            </FailureNotice>
          ) : (
            <DraftStatus draft={draft} onRetry={retryDraft} />
          )}
        </ReviewPanel>
      )}
    </Card>
  );
}
