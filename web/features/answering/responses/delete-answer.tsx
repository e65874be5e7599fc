import { useQuery } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { m } from '#messages';
import type { Answer } from '../../../../schema/answers';
import { importOf } from '../../../../schema/bring';
import { useAuthor } from '../../../lib/session';
import { ActionButton } from '../../../ui/action-button';
import { toast } from '../../../ui/toast';
import { Toggle } from '../../../ui/toggle';
import { OrderWarning } from '../../book/print/order-warning';
import { eraseOriginal, importsQuery } from '../../bring/api';
import { uploaderFor } from '../uploads/uploader';
import { deleteAnswer } from './api';
import { unsavedEdits } from './edits';

interface DeleteProps {
  answer: Pick<Answer, 'id' | 'questionId'>;
  onDeleted: () => void;
}

export function DeleteAnswer({ answer, onDeleted }: DeleteProps): ReactNode {
  const author = useAuthor();

  const importId = importOf(answer.questionId);
  const bringer = { personId: author.id, authorId: author.id };
  const brought = useQuery({ ...importsQuery(bringer), enabled: importId !== undefined, staleTime: 60_000 }).data;
  const original = brought?.find(({ id, hasOriginal }) => id === importId && hasOriginal);
  const [originalToo, setOriginalToo] = useState(false);

  async function act(): Promise<void> {
    if (original && originalToo) await eraseOriginal(author.id, original.id);
    await deleteAnswer(answer.id);
    unsavedEdits(author.id).remove(answer.id);
    void uploaderFor(author.id).forget(answer.questionId);
    toast({ title: m.responses_delete_answer_response_deleted(), text: m.responses_delete_answer_it_has_been() });
    onDeleted();
  }

  const outcome = (
    <>
      {m.responses_delete_answer_are_you_sure()}
      <OrderWarning answerIds={[answer.id]} />
      {original && (
        <span className="mt-4 block wrap-anywhere">
          <Toggle
            label={m.responses_delete_answer_erase_original_too({ name: original.name })}
            hint={m.responses_delete_answer_that_file_still()}
            checked={originalToo}
            onChange={({ target }) => setOriginalToo(target.checked)}
          />
        </span>
      )}
    </>
  );
  const ask = {
    title: m.responses_delete_answer_delete_this_response(),
    keepLabel: m.responses_delete_answer_keep_it(),
    confirmLabel: m.responses_delete_answer_delete_response(),
    outcome,
  };
  return (
    <ActionButton
      look="quiet"
      icon={Trash2}
      className="ml-auto"
      busy={m.responses_delete_answer_deleting()}
      failure={m.responses_delete_answer_we_could_not()}
      {...{ act, ask }}
      repeatable
    >
      {m.responses_delete_answer_delete()}
    </ActionButton>
  );
}
