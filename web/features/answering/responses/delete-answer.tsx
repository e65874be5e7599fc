import { useMutation } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Answer } from '../../../../schema/answers';
import { retryPassing } from '../../../lib/query-client';
import { useAuthor } from '../../../lib/session';
import { Button } from '../../../ui/button';
import { Confirm } from '../../../ui/confirm';
import { FailureNotice } from '../../../ui/failure-notice';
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
  const [asking, setAsking] = useState(false);
  const deleting = useMutation({
    mutationFn: () => deleteAnswer(answer.id),
    retry: retryPassing,
    onSuccess: () => {
      unsavedEdits(author.id).remove(answer.id);
      void uploaderFor(author.id).forget(answer.questionId);
      toast({ title: 'Response deleted', text: 'It has been taken out of your book too.' });
      onDeleted();
    },
  });

  function confirm(): void {
    setAsking(false);
    deleting.mutate();
  }

  return (
    <>
      <Button
        look="quiet"
        size="small"
        icon={Trash2}
        className="ml-auto"
        busy={deleting.isPending && 'Deleting...'}
        onPress={() => setAsking(true)}
      >
        Delete
      </Button>
      {deleting.isError && (
        <div className="w-full">
          <FailureNotice title="We could not delete this response" error={deleting.error} />
        </div>
      )}
      {asking && (
        <Confirm
          title="Delete this response?"
          keepLabel="Keep It"
          confirmLabel="Delete Response"
          onKeep={() => setAsking(false)}
          onConfirm={confirm}
        >
          Are you sure you want to delete this response? This action cannot be undone. Its recording and photos, if it
          has any, are deleted too.
          <OrderWarning answerIds={[answer.id]} />
        </Confirm>
      )}
    </>
  );
}
