import { useMutation } from '@tanstack/react-query';
import { BookOpen, Lock, type LucideIcon, Users } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Answer, VISIBILITIES, type Visibility } from '../../../../schema/answers';
import { retryPassing } from '../../../lib/query-client';
import { Button } from '../../../ui/button';
import { Choices } from '../../../ui/choices';
import { Dialog } from '../../../ui/dialog';
import { FailureNotice } from '../../../ui/failure-notice';
import { OrderWarning } from '../../book/print/order-warning';
import { setVisibility } from './api';

const AUDIENCES: Record<Visibility, { label: string; hint: string; icon: LucideIcon }> = {
  family: { label: 'Book and family', hint: 'In your book, and anyone you invite can read and hear it.', icon: Users },
  book: { label: 'Book only', hint: 'In your book, which your steward can open. Not on family pages.', icon: BookOpen },
  private: { label: 'Only me', hint: 'Kept here for you. Not in your book, and not shown to family.', icon: Lock },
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
    <Dialog title="Who is this story for?" onClose={onClose}>
      <div className="space-y-5">
        <Choices legend={answer.questionText} options={AUDIENCE_OPTIONS} value={chosen} onChange={setChosen} />
        {chosen === 'private' && <OrderWarning answerIds={[answer.id]} />}
        {save.isError && <FailureNotice title="We could not change that" error={save.error} />}
        <Button look="primary" busy={save.isPending && 'Saving...'} onPress={() => save.mutate()}>
          Save Choice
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
        Who it’s for: {label}
      </Button>
      {open && <AudienceDialog answer={answer} onClose={() => setOpen(false)} />}
    </>
  );
}
