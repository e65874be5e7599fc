import { useQuery } from '@tanstack/react-query';
import { Lock } from 'lucide-react';
import { type ReactNode, useDeferredValue, useEffect, useRef, useState } from 'react';
import { m } from '#messages';
import type { Helped } from '../../../../schema/family';
import { type StageProgress, stageToContinue } from '../../../../schema/progress';
import { stageName } from '../../../../schema/stage-names';
import type { StageId } from '../../../../schema/stages';
import { shownQuestion } from '../../../../schema/stored-questions';
import { DeviceStore } from '../../../lib/device';
import { ActionButton } from '../../../ui/action-button';
import { Button } from '../../../ui/button';
import { Loaded, Loading } from '../../../ui/loading';
import { Notice } from '../../../ui/notice';
import { Select } from '../../../ui/select';
import { QuestionCard } from '../../answering/interview/question-card';
import { leftOverQuery } from '../../answering/uploads/api';
import { seatOf } from '../../answering/uploads/seat';
import { refreshFamily } from '../api';
import { Rows, Section } from '../section';
import { keepPrivate, type Turn, tableQuestionQuery } from './api';

interface PrivateProps {
  author: Helped;
  id: string;
  about?: string;
  onDone: () => void;
}

function PrivateButton({ author, id, about, onDone }: PrivateProps): ReactNode {
  return (
    <ActionButton
      icon={Lock}
      about={about}
      act={() => keepPrivate(author, id).then(onDone)}
      ask={{
        title: m.kitchen_table_keep_this_story(),
        confirmLabel: m.kitchen_table_keep_it_private(),
        outcome: m.kitchen_table_it_will_be({ firstName: author.firstName }),
      }}
    >
      {m.kitchen_table_keep_it_private()}
    </ActionButton>
  );
}

function Sitting({
  author,
  stage,
  children,
}: {
  author: Helped;
  stage: StageProgress;
  children: ReactNode;
}): ReactNode {
  const [turn, setTurn] = useState<Turn>({ number: 0, passed: [] });
  const asked = useQuery(tableQuestionQuery(author, stage.id, turn));
  const advance = (how: Partial<Turn>): void =>
    setTurn(({ number, passed }) => ({ number: number + 1, passed, ...how }));
  // The question on the screen may quote the story, so another is asked for.
  const afterPrivate = (): void => advance({ keptPrivate: true });

  const shown = useDeferredValue(asked.isSuccess) && asked.isSuccess;
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (turn.number === 0) return;
    top.current?.scrollIntoView();
    if (shown) top.current?.querySelector('h4')?.focus({ preventScroll: true });
  }, [turn, shown]);

  return (
    <>
      <section ref={top} className={`scroll-mt-4 space-y-4 ${shown || asked.isError ? '' : 'min-h-[28rem]'}`}>
        <h2 className="sr-only">{m.kitchen_table_s_next_question({ firstName: author.firstName })}</h2>
        <h3 className="eyebrow font-sans">{stageName(stage.id)}</h3>
        {turn.answerId && (
          <Notice tone="success" title={m.kitchen_table_saved_in_s({ firstName: author.firstName })}>
            <PrivateButton author={author} id={turn.answerId} onDone={afterPrivate} />
          </Notice>
        )}
        {turn.keptPrivate && (
          <Notice tone="success" title={m.kitchen_table_only_can_open({ firstName: author.firstName })} />
        )}
        <Loaded
          query={asked}
          loading={m.kitchen_table_finding_next_question()}
          failure={m.kitchen_table_we_could_not()}
        >
          {(question) =>
            question ? (
              <QuestionCard
                key={`${turn.number} ${question.id}`}
                question={question}
                number={Math.min(stage.progress.completedQuestions + 1, stage.totalQuestions)}
                skipHint={m.kitchen_table_nothing_is_ruled()}
                onSaved={({ id }) => {
                  void refreshFamily();
                  advance({ answerId: id });
                }}
                onSkip={() => advance({ passed: [...turn.passed, question.id] })}
                onRuledOut={() => advance({})}
              >
                {question.origin !== 'own' && (
                  <Button size="small" onPress={() => advance({ own: true })}>
                    {m.kitchen_table_tell_different_story()}
                  </Button>
                )}
              </QuestionCard>
            ) : (
              <Notice title={m.kitchen_table_this_stage_is()}>
                <p>{m.kitchen_table_choose_another_time()}</p>
              </Notice>
            )
          }
        </Loaded>
      </section>
      {children}
      {author.stories.length > 0 && (
        <Section title={m.kitchen_table_recorded_together()} lead={m.kitchen_table_latest_stories_from()}>
          <Rows>
            {author.stories.map(({ id, question }) => (
              <li key={id}>
                <p lang={author.language}>{shownQuestion(question)}</p>
                <PrivateButton author={author} id={id} about={shownQuestion(question)} onDone={afterPrivate} />
              </li>
            ))}
          </Rows>
        </Section>
      )}
    </>
  );
}

function OpenStage({ author, unfinished }: { author: Helped; unfinished?: StageId | null }): ReactNode {
  const places = new DeviceStore<StageId>(seatOf(author), 'place');
  const lived = author.progress.filter(({ disabled }) => !disabled);
  const [openId, setOpenId] = useState(() => unfinished ?? places.get('stage') ?? stageToContinue(lived)?.id);
  const stage = lived.find(({ id }) => id === openId) ?? lived[0];
  if (!stage) return null;

  function open(id: StageId | undefined): void {
    if (id) places.set('stage', id);
    setOpenId(id);
  }

  return (
    <Sitting key={stage.id} author={author} stage={stage}>
      <Select
        label={m.kitchen_table_time_of_life()}
        value={stage.id}
        options={lived.map(({ id }) => ({ value: id, label: stageName(id) }))}
        onChange={({ target }) => open(lived.find(({ id }) => id === target.value)?.id)}
      />
    </Sitting>
  );
}

/** Her questions, one after another, on her helper's phone. */
export function KitchenTable({ author }: { author: Helped }): ReactNode {
  const leftOver = useQuery(leftOverQuery(seatOf(author)));
  if (leftOver.isPending) return <Loading>{m.kitchen_table_finding_next_question()}</Loading>;
  return <OpenStage author={author} unfinished={leftOver.data} />;
}
