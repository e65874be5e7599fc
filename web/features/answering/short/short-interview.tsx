import { type ReactNode, useEffect, useRef, useState } from 'react';
import { m } from '#messages';
import type { ShortStep } from '../../../../schema/short-path';
import { refresh } from '../../../lib/query-client';
import { Button, ButtonLink } from '../../../ui/button';
import { Card } from '../../../ui/card';
import { Notice } from '../../../ui/notice';
import { ProgressBar } from '../../../ui/progress-bar';
import { QuestionCard } from '../interview/question-card';
import { shortPathQuery } from './api';

type Outcome = 'saved' | 'skipped';

/** One essential question after another. A skip lasts only for this visit. */
export function ShortInterview({ steps }: { steps: ShortStep[] }): ReactNode {
  const [passed, setPassed] = useState<{ id: string; outcome: Outcome }[]>([]);
  const outcomeOf = (step: ShortStep): Outcome | undefined => passed.find(({ id }) => id === step.question.id)?.outcome;
  const told = steps.filter((step) => step.answered || outcomeOf(step) === 'saved').length;
  const skipped = steps.filter((step) => !step.answered && outcomeOf(step) === 'skipped').length;
  const current = steps.find((step) => !step.answered && !outcomeOf(step));

  const top = useRef<HTMLElement>(null);
  useEffect(() => {
    if (passed.length === 0) return;
    top.current?.scrollIntoView();
    top.current?.querySelector('h4')?.focus({ preventScroll: true });
  }, [passed]);

  function pass({ question }: ShortStep, outcome: Outcome): void {
    setPassed((before) => [...before, { id: question.id, outcome }]);
  }

  return (
    <section ref={top} className="space-y-4">
      <h2 className="sr-only">{m.short_interview_questions()}</h2>
      {passed.at(-1)?.outcome === 'saved' && (
        <Notice tone="success" title={m.short_interview_saved()}>
          <p>{m.short_interview_that_story_is()}</p>
        </Notice>
      )}
      {steps.length > 0 && (
        <div className="flex flex-wrap items-center gap-x-5 gap-y-1">
          <h3 className="font-sans text-small font-normal text-faded">
            {m.short_interview_of_answered({ told, count: steps.length })}
          </h3>
          <ProgressBar
            label={m.short_interview_questions_answered()}
            value={told}
            max={steps.length}
            className="grow basis-40"
          />
        </div>
      )}
      {current ? (
        <QuestionCard
          key={current.question.id}
          question={current.question}
          number={steps.indexOf(current) + 1}
          skipHint={m.short_interview_you_can_come()}
          onSaved={() => pass(current, 'saved')}
          onSkip={() => pass(current, 'skipped')}
          // The question goes only if what she has ruled out touches it.
          onRuledOut={() => void refresh(shortPathQuery.queryKey)}
        />
      ) : (
        <Card className="space-y-4 text-center">
          <h4 tabIndex={-1} className="text-heading">
            {m.short_interview_that_was_last()}
          </h4>
          {skipped > 0 ? (
            <Button onPress={() => setPassed(passed.filter(({ outcome }) => outcome !== 'skipped'))}>
              {m.short_interview_go_back_to({ count: skipped })}
            </Button>
          ) : (
            <ButtonLink href="/">{m.short_interview_tell_more_of()}</ButtonLink>
          )}
        </Card>
      )}
    </section>
  );
}
