import { useQuery } from '@tanstack/react-query';
import { BookOpen } from 'lucide-react';
import { type ReactNode, useDeferredValue, useEffect, useRef, useState } from 'react';
import { m } from '#messages';
import { type Answer, isStaying, type Question } from '../../../../schema/answers';
import { may } from '../../../../schema/plans';
import type { StageProgress } from '../../../../schema/progress';
import { stageName } from '../../../../schema/stage-names';
import { ANSWERS_FOR_BOOK, ANSWERS_PER_STAGE } from '../../../../schema/stages';
import { useAuthor } from '../../../lib/session';
import { ButtonLink } from '../../../ui/button';
import { Card } from '../../../ui/card';
import { Loaded } from '../../../ui/loading';
import { Notice } from '../../../ui/notice';
import { Ornament } from '../../../ui/ornament';
import { ProgressBar } from '../../../ui/progress-bar';
import { questionQuery, type Turn } from './api';
import { QuestionCard } from './question-card';
import { Steering, type Way } from './steering';

function loadingText(turn: Turn): string {
  if (turn.skipped) return m.stage_interview_generating_another_question();
  return turn.answered ? m.stage_interview_loading_next_question() : m.loading_questions();
}

function SavedNotice({ answer }: { answer: Answer }): ReactNode {
  return (
    <Notice
      tone="success"
      title={
        answer.recordingDuration > 0
          ? m.stage_interview_recorded_seconds({ recordingDuration: answer.recordingDuration })
          : m.stage_interview_saved()
      }
    >
      <p>{m.stage_interview_response_recorded_successfully()}</p>
    </Notice>
  );
}

function StageComplete(): ReactNode {
  return (
    <Card className="space-y-4 text-center">
      <Ornament />
      <h4 tabIndex={-1} className="text-heading">
        {m.stage_interview_stage_complete_youve({ answersPerStage: ANSWERS_PER_STAGE })}
      </h4>
      <p className="text-faded">{m.stage_interview_only_answers_per({ answersForBook: ANSWERS_FOR_BOOK })}</p>
      <ButtonLink href="/preview" look="primary" icon={BookOpen}>
        {m.stage_interview_read_your_book()}
      </ButtonLink>
    </Card>
  );
}

interface InterviewProps {
  stage: StageProgress;
  /** Called once a question is on the screen, or is not coming. */
  onAsked: (asked: true) => void;
}

/** One question after another, for as long as a stage is open. */
export function StageInterview({ stage, onAsked }: InterviewProps): ReactNode {
  const author = useAuthor();
  const [turn, setTurn] = useState<Turn>({ number: 0 });
  const asked = useQuery(questionQuery(author, stage, turn));
  const place = Math.min(stage.progress.completedQuestions + 1, stage.totalQuestions);
  const advance = (how: Omit<Turn, 'number'>): void => setTurn({ number: turn.number + 1, ...how });

  const interviewed = may(author, 'interview');
  const hasTold = stage.progress.completedQuestions > 0;
  const ways: Way[] = interviewed ? [...(hasTold ? ['more' as const] : []), 'else', 'lighter', 'own'] : ['own'];
  const steer = (skipped: Question, way: Way): void =>
    advance(way === 'own' ? { own: true } : { skipped, steer: way === 'not-now' ? 'else' : way });

  // As `Loaded` defers it.
  const shown = useDeferredValue(asked.isSuccess) && asked.isSuccess;
  const isSettled = shown || asked.failureCount > 0 || asked.isPaused;
  useEffect(() => void (isSettled && onAsked(true)), [isSettled, onAsked]);
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (turn.number === 0) return;
    top.current?.scrollIntoView();
    if (shown) top.current?.querySelector('h4')?.focus({ preventScroll: true });
  }, [turn, shown]);

  return (
    // While a question loads its room is kept, so that the page does not jump under her finger.
    <div ref={top} className={`space-y-4 ${shown || asked.isError ? '' : 'min-h-[28rem]'}`}>
      {turn.answered && <SavedNotice answer={turn.answered} />}
      {turn.ruledOut && (
        <Notice tone="success">
          <p>{m.stage_interview_we_will_leave()}</p>
        </Notice>
      )}
      <Loaded query={asked} loading={loadingText(turn)} failure={m.stage_interview_we_could_not()}>
        {(question) =>
          question ? (
            <>
              <QuestionCard
                key={`${turn.number} ${question.id}`}
                question={question}
                number={interviewed ? place : question.order}
                skipHint={interviewed ? m.stage_interview_skipping_switches_to() : m.stage_interview_if_you_skip()}
                onSaved={(answered) => advance({ answered })}
                onSkip={() => advance(question.origin === 'own' ? {} : { skipped: question })}
                onRuledOut={() => advance({ skipped: question, ruledOut: true })}
              >
                {question.origin !== 'own' && stage.progress.completedQuestions < stage.totalQuestions && (
                  <Steering
                    ways={isStaying(question.id) ? ['not-now', 'lighter', 'own'] : ways}
                    onSteer={(way) => steer(question, way)}
                  />
                )}
              </QuestionCard>
              {question.origin !== 'family' && (
                <div className="flex flex-wrap items-center gap-x-5 gap-y-1 px-2 text-small text-faded sm:px-0">
                  <p>{m.stage_interview_question_of_in({ place, totalQuestions: stage.totalQuestions })}</p>
                  <ProgressBar
                    label={m.stage_interview_progress_in({ name: stageName(stage.id) })}
                    value={place}
                    max={stage.totalQuestions}
                    className="grow basis-40"
                  />
                </div>
              )}
            </>
          ) : (
            <StageComplete />
          )
        }
      </Loaded>
    </div>
  );
}
