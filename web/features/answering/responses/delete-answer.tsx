import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Answer } from '../../../../schema/answers';
import { useAuthor } from '../../../lib/session';
import { ActionButton } from '../../../ui/action-button';
import { toast } from '../../../ui/toast';
import { OrderWarning } from '../../book/print/order-warning';
import { uploaderFor } from '../uploads/uploader';
import { deleteAnswer } from './api';
import { unsavedEdits } from './edits';

interface DeleteProps {
  answer: Pick<Answer, 'id' | 'questionId'>;
  onDeleted: () => void;
}

export function DeleteAnswer({ answer, onDeleted }: DeleteProps): ReactNode {
  const author = useAuthor();

  async function act(): Promise<void> {
    await deleteAnswer(answer.id);
    unsavedEdits(author.id).remove(answer.id);
    void uploaderFor(author.id).forget(answer.questionId);
    toast({ title: 'Response deleted', text: 'It has been taken out of your book too.' });
    onDeleted();
  }

  const outcome = (
    <>
      Are you sure you want to delete this response? This action cannot be undone. Its recording and photos, if it has
      any, are deleted too.
      <OrderWarning answerIds={[answer.id]} />
    </>
  );
  const ask = { title: 'Delete this response?', keepLabel: 'Keep It', confirmLabel: 'Delete Response', outcome };
  return (
    <ActionButton
      look="quiet"
      icon={Trash2}
      className="ml-auto"
      busy="Deleting..."
      failure="We could not delete this response"
      {...{ act, ask }}
      repeatable
    >
      Delete
    </ActionButton>
  );
}
