import { useMutation } from '@tanstack/react-query';
import { BookOpen, Lock, type LucideIcon, Users } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { m } from '#messages';
import { type Answer, VISIBILITIES, type Visibility } from '../../../../schema/answers';
import { shownQuestion } from '../../../../schema/stored-questions';
import { retryPassing } from '../../../lib/query-client';
import { Button } from '../../../ui/button';
import { Choices } from '../../../ui/choices';
import { Dialog } from '../../../ui/dialog';
import { FailureNotice } from '../../../ui/failure-notice';
import { OrderWarning } from '../../book/print/order-warning';
import { setVisibility } from './api';

const AUDIENCES: Record<Visibility, { label: string; hint: string; icon: LucideIcon }> = {
  family: { label: m.answer_audience_book_and_family(), hint: m.answer_audience_in_your_book(), icon: Users },
  book: { label: m.answer_audience_book_only(), hint: m.answer_audience_in_your_book_which(), icon: BookOpen },
  private: { label: m.answer_audience_only_me(), hint: m.answer_audience_kept_here_for(), icon: Lock },
};

export const AUDIENCE_OPTIONS = VISIBILITIES.map((value) => ({ value, ...AUDIENCES[value] }));

/** It waits for Save, so that a stray tap cannot share a private story. */
function AudienceDialog({ answer, onClose }: { answer: Answer; onClose: () => void }): ReactNode {
  const [chosen, setChosen] = useState(answer.visibility);
  const save = useMutation({
    mutationFn: () => setVisibility(answer.id, chosen),
    retry: retryPassing,
    onSuccess: onClose,
  });
  return (
    <Dialog title={m.answer_audience_who_is_this()} onClose={onClose}>
      <div className="space-y-5">
        <Choices
          legend={shownQuestion(answer.questionText)}
          options={AUDIENCE_OPTIONS}
          value={chosen}
          onChange={setChosen}
        />
        {chosen === 'private' && <OrderWarning answerIds={[answer.id]} />}
        {save.isError && <FailureNotice title={m.could_not_change()} error={save.error} />}
        <Button look="primary" busy={save.isPending && m.saving()} onPress={() => save.mutate()}>
          {m.answer_audience_save_choice()}
        </Button>
      </div>
    </Dialog>
  );
}

export function AnswerAudience({ answer }: { answer: Answer }): ReactNode {
  const [open, setOpen] = useState(false);
  const { label, icon } = AUDIENCES[answer.visibility];
  return (
    <>
      <Button size="small" icon={icon} aria-haspopup="dialog" onPress={() => setOpen(true)}>
        {m.answer_audience_who_its_for({ label })}
      </Button>
      {open && <AudienceDialog answer={answer} onClose={() => setOpen(false)} />}
    </>
  );
}
