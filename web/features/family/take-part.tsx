import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Circle } from '../../../schema/family';
import { ANSWERS_FOR_BOOK } from '../../../schema/stages';
import { counted } from '../../lib/figures';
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
      {stages.map(({ id, name, progress: { completedQuestions: told } }) => (
        <li key={id} className="space-y-1">
          <p className="flex flex-wrap justify-between gap-x-3">
            {name} <span className="text-faded">{counted(told, 'story', 'stories')}</span>
          </p>
          <ProgressBar label={name} value={told} max={ANSWERS_FOR_BOOK} done={told >= ANSWERS_FOR_BOOK} />
        </li>
      ))}
    </ul>
  );
}

const FATES = { waiting: 'Waiting', used: 'Corrected', declined: 'Left as it was' };

function SpellingForm({ circle }: { circle: Circle }): ReactNode {
  const form = useForm({
    keepAs: `spelling ${circle.authorId}`,
    fields: ['written', 'suggested'],
    failureTitle: 'We could not send your suggestion',
    check: ({ written, suggested }) => [
      required('written', written, 'the name as it is written now'),
      required('suggested', suggested, 'the right spelling'),
    ],
    submit: ({ written, suggested }, element) =>
      suggestSpelling(circle.authorId, written, suggested).then(() => element.reset()),
  });
  return (
    <Form form={form} className="max-w-xl space-y-5">
      <p className="text-faded">Spoken names can be written down wrong. {circle.authorName} decides what changes.</p>
      <TextField {...form.field('written')} {...AS_TYPED} label="How it is written now" autoComplete="off" />
      <TextField {...form.field('suggested')} {...AS_TYPED} label="How it should be spelled" autoComplete="off" />
      <Button type="submit" look="primary" busy={form.sending && 'Sending...'}>
        Send Suggestion
      </Button>
      {form.sent && <Notice tone="success" title="Your suggestion is sent" />}
      {circle.spellings.map(({ id, written, suggested, state }) => (
        <p key={id}>
          “{suggested}” for “{written}” <Badge tone={state === 'used' ? 'success' : 'plain'}>{FATES[state]}</Badge>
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
        label="Email me new stories"
        hint="Once a week, and only when there is something new."
        checked={wanted}
        onChange={({ target }) => choose(target.checked)}
      />
      {saving.isError && <FailureNotice title="We could not save that" error={saving.error} />}
      <CarefulButton
        label="Leave This Circle"
        title="Leave this circle?"
        keepLabel="Stay"
        confirmLabel="Leave"
        change={() => leaveCircle(authorId)}
      >
        You will no longer see these stories. To come back, you will need a new invitation from {authorName}.
      </CarefulButton>
    </div>
  );
}

const FOLDS = {
  'Ask a question, or send a photo': QuestionForm,
  'Suggest how a name is spelled': SpellingForm,
  'See how the book is coming along': Progress,
  'Weekly email, or leaving': Membership,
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
      <h2 className="sr-only">Take part</h2>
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
