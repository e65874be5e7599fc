import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { m } from '#messages';
import type { Circle } from '../../../schema/family';
import { stageName } from '../../../schema/stage-names';
import { ANSWERS_FOR_BOOK } from '../../../schema/stages';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Disclosure } from '../../ui/disclosure';
import { FailureNotice } from '../../ui/failure-notice';
import { AS_TYPED, TextField } from '../../ui/field';
import { Form } from '../../ui/form';
import { Notice } from '../../ui/notice';
import { ProgressBar } from '../../ui/progress-bar';
import { Toggle } from '../../ui/toggle';
import { required, useForm } from '../../ui/use-form';
import { refreshFamily } from './api';
import { CarefulButton } from './careful-button';
import { leaveCircle, setDigest, suggestSpelling } from './circle-api';
import { QuestionForm } from './question-form';

function Progress({ circle }: { circle: Circle }): ReactNode {
  const stages = circle.progress.filter((stage) => !stage.disabled);
  return (
    <ul className="grid gap-x-10 gap-y-4 sm:grid-cols-2">
      {stages.map(({ id, progress: { completedQuestions: told } }) => (
        <li key={id} className="space-y-1">
          <p className="flex flex-wrap justify-between gap-x-3">
            {stageName(id)} <span className="text-faded">{m.take_part_story({ count: told })}</span>
          </p>
          <ProgressBar label={stageName(id)} value={told} max={ANSWERS_FOR_BOOK} done={told >= ANSWERS_FOR_BOOK} />
        </li>
      ))}
    </ul>
  );
}

const FATES = { waiting: m.family_waiting(), used: m.take_part_corrected(), declined: m.take_part_left_as_it() };

function SpellingForm({ circle }: { circle: Circle }): ReactNode {
  const form = useForm({
    keepAs: `spelling ${circle.authorId}`,
    fields: ['written', 'suggested'],
    failureTitle: m.take_part_we_could_not(),
    check: ({ written, suggested }) => [
      required('written', written, m.take_part_name_as_it()),
      required('suggested', suggested, m.take_part_right_spelling()),
    ],
    submit: ({ written, suggested }, element) =>
      suggestSpelling(circle.authorId, written, suggested).then(() => element.reset()),
  });
  return (
    <Form form={form} className="max-w-xl space-y-5">
      <p className="text-faded">{m.take_part_spoken_names_can({ authorName: circle.authorName })}</p>
      <TextField {...form.field('written')} {...AS_TYPED} label={m.take_part_how_it_is()} autoComplete="off" />
      <TextField {...form.field('suggested')} {...AS_TYPED} label={m.take_part_how_it_should()} autoComplete="off" />
      <Button type="submit" look="primary" busy={form.sending && m.sending()}>
        {m.take_part_send_suggestion()}
      </Button>
      {form.sent && <Notice tone="success" title={m.take_part_your_suggestion_is()} />}
      {circle.spellings.map(({ id, written, suggested, state }) => (
        <p key={id}>
          {m.take_part_for({ suggested, written })}{' '}
          <Badge tone={state === 'used' ? 'success' : 'plain'}>{FATES[state]}</Badge>
        </p>
      ))}
    </Form>
  );
}

function Membership({ circle: { authorId, authorName, digest } }: { circle: Circle }): ReactNode {
  const [wanted, setWanted] = useState(digest);
  const saving = useMutation({
    mutationFn: (on: boolean) => setDigest(authorId, on).then(refreshFamily),
    scope: { id: 'digest' },
  });

  function choose(on: boolean): void {
    setWanted(on);
    saving.mutate(on, { onError: () => setWanted(!on) });
  }

  return (
    <div className="space-y-5">
      <Toggle
        label={m.take_part_email_me_new()}
        hint={m.take_part_once_week_and()}
        checked={wanted}
        onChange={({ target }) => choose(target.checked)}
      />
      {saving.isError && <FailureNotice title={m.could_not_save()} error={saving.error} />}
      <CarefulButton
        label={m.take_part_leave_this_circle()}
        title={m.take_part_leave_this_circle_2()}
        keepLabel={m.take_part_stay()}
        confirmLabel={m.take_part_leave()}
        change={() => leaveCircle(authorId)}
      >
        {m.take_part_you_will_no({ authorName })}
      </CarefulButton>
    </div>
  );
}

const FOLDS = {
  [m.take_part_ask_question()]: QuestionForm,
  [m.take_part_suggest_spelling()]: SpellingForm,
  [m.take_part_see_progress()]: Progress,
  [m.take_part_email_or_leaving()]: Membership,
};

/** Folded, so that the stories are in view on arrival. Each opens by itself, so opening one loses no typing in another. */
function Fold({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <div>
      <Disclosure
        summary={<span className="flex-1 font-semibold">{title}</span>}
        open={open}
        onToggle={() => setOpen(!open)}
      >
        <div className="px-4 pt-2 pb-6 sm:px-9">{children}</div>
      </Disclosure>
    </div>
  );
}

export function TakePart({ circle }: { circle: Circle }): ReactNode {
  return (
    <>
      <h2 className="sr-only">{m.take_part_take_part()}</h2>
      <div className="divide-y divide-rule overflow-hidden rounded-2xl border border-rule bg-page">
        {Object.entries(FOLDS).map(([title, Content]) => (
          <Fold key={title} title={title}>
            <Content circle={circle} />
          </Fold>
        ))}
      </div>
    </>
  );
}
