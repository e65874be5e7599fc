import { useQuery } from '@tanstack/react-query';
import { Feather } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { m } from '#messages';
import type { Answer } from '../../../../schema/answers';
import { stageName } from '../../../../schema/stage-names';
import { STAGES, type Stage, type StageId } from '../../../../schema/stages';
import { useAuthor } from '../../../lib/session';
import { ButtonLink } from '../../../ui/button';
import { FailureNotice } from '../../../ui/failure-notice';
import { TextField } from '../../../ui/field';
import { Notice } from '../../../ui/notice';
import { Select } from '../../../ui/select';
import { AnswersDownload } from '../../book/answers-download';
import { photosQuery } from '../photos/api';
import { AnswerCard } from './answer-card';
import { unsavedEdits } from './edits';
import { ORDERS } from './orders';
import { search } from './search';
import { StageList } from './stage-list';
import { UnfinishedAnswers } from './unfinished-answers';
import { useRecordings } from './use-recordings';

const within = (stage: Stage, answers: Answer[]): Answer[] =>
  answers.filter((answer) => answer.questionStageId === stage.id);

export function AnswerBrowser({ answers }: { answers: Answer[] }): ReactNode {
  const author = useAuthor();
  const sound = useRecordings();
  const recordings = sound.data ?? [];
  const photos = useQuery(photosQuery);
  const [phrase, setPhrase] = useState('');
  const [order, setOrder] = useState('newest');
  const [stageId, setStageId] = useState<StageId | undefined>(() => {
    const edits = unsavedEdits(author.id);
    const halfEdited = answers.find((answer) => edits.get(answer.id));
    return halfEdited?.questionStageId ?? STAGES.find((stage) => within(stage, answers).length > 0)?.id;
  });
  const heading = useRef<HTMLHeadingElement>(null);

  // A mistyped birth year must not hide stories that she has told.
  const stages = STAGES.filter((one) => !author.disabledStages.includes(one.id) || within(one, answers).length > 0);
  const stage = stages.find((one) => one.id === stageId) ?? stages[0];
  if (!stage) return <Notice title={m.answer_browser_no_life_stages()} />;

  const searching = phrase.trim() !== '';
  const found = search(answers, phrase);
  const matches = new Set(found);
  const { sort } = ORDERS.find(({ value }) => value === order) ?? ORDERS[0];
  const shown = sort(within(stage, answers)).filter((answer) => matches.has(answer));
  const elsewhere = found.length - shown.length;
  const tally = (count: number): string =>
    searching ? m.answer_browser_match({ count }) : m.answer_browser_response({ count });
  const goToHeading = (): void => heading.current?.focus();

  function choose(id: StageId): void {
    setStageId(id);
    goToHeading();
  }

  return (
    <div className="grid items-start gap-x-10 gap-y-7 md:grid-cols-[minmax(0,2fr)_minmax(0,5fr)]">
      <UnfinishedAnswers recordings={recordings.filter(({ status }) => status !== 'complete')} onGone={choose} />
      <StageList
        stages={stages}
        chosen={stage.id}
        tally={(one) => tally(within(one, found).length)}
        onChoose={choose}
      />
      <section className="min-w-0 space-y-5">
        <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-4">
          <div>
            <h2 ref={heading} tabIndex={-1} className="text-heading">
              {stageName(stage.id)}
            </h2>
            <p role="status" className="text-small text-faded">
              {m.answer_browser_ages({ ageRange: stage.ageRange, tally: tally(shown.length) })}
            </p>
          </div>
          {within(stage, answers).length > 0 && <AnswersDownload key={stage.id} stage={stage} />}
        </div>
        <search className="grid gap-4 sm:grid-cols-[minmax(0,3fr)_minmax(0,2fr)]">
          <TextField
            type="search"
            label={m.answer_browser_search()}
            value={phrase}
            onChange={(event) => setPhrase(event.target.value)}
          />
          <Select
            label={m.answer_browser_sort()}
            options={ORDERS}
            value={order}
            onChange={(event) => setOrder(event.target.value)}
          />
        </search>
        {sound.isError && (
          <FailureNotice title={m.answer_browser_we_could_not()} error={sound.error} onRetry={sound.refetch} />
        )}
        {photos.isError && (
          <FailureNotice title={m.answer_browser_we_could_not_load()} error={photos.error} onRetry={photos.refetch} />
        )}
        {shown.map((answer) => (
          <AnswerCard
            key={answer.id}
            answer={answer}
            recording={recordings.find(({ answerId }) => answerId === answer.id)}
            photos={photos.data?.filter(({ answerId }) => answerId === answer.id) ?? []}
            onDeleted={goToHeading}
          />
        ))}
        {shown.length === 0 && (
          <div className="space-y-3 rounded-2xl bg-linen p-5 sm:p-8">
            <p className="font-serif text-lead">
              {searching ? m.answer_browser_no_responses_match() : m.answer_browser_no_responses_found()}
            </p>
            {searching && elsewhere > 0 && <p>{m.answer_browser_other_stages_have({ count: elsewhere })}</p>}
            {!searching && (
              <ButtonLink href="/" look="primary" icon={Feather}>
                {m.answer_browser_answer_question()}
              </ButtonLink>
            )}
          </div>
        )}
      </section>
    </div>
  );
}
