import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { AskedQuestion } from '../../../../schema/answers';
import { THEME_LABELS } from '../../../../schema/themes';
import { retryPassing } from '../../../lib/query-client';
import { Button } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';
import { FailureNotice } from '../../../ui/failure-notice';
import { toast } from '../../../ui/toast';
import { avoid } from './api';
import { TopicForm } from './topic-form';

interface DontAskProps {
  question: AskedQuestion;
  onDone: () => void;
  onClose: () => void;
}

export default function DontAskDialog({ question, onDone, onClose }: DontAskProps): ReactNode {
  const { id, origin, subject, theme } = question;
  function finish(): void {
    onClose();
    toast({ title: 'We will leave that alone' });
    onDone();
  }
  const avoiding = useMutation({ mutationFn: avoid, retry: retryPassing, onSuccess: finish });
  const disabled = avoiding.isPending;
  // Only the bank's questions come round again after a skip.
  const dropQuestion = (): void => (origin === 'bank' ? avoiding.mutate({ kind: 'question', value: id }) : onDone());

  return (
    <Dialog title="What shall we leave alone?" onClose={onClose}>
      <div className="space-y-5">
        <p>You need not say why. You can change your mind in your profile.</p>
        <div className="flex flex-col gap-3">
          {subject && (
            <Button disabled={disabled} onPress={() => avoiding.mutate({ kind: 'subject', value: subject })}>
              Anything about {subject}
            </Button>
          )}
          <Button disabled={disabled} onPress={dropQuestion}>
            Only this question
          </Button>
          {theme && (
            <Button disabled={disabled} onPress={() => avoiding.mutate({ kind: 'theme', value: theme })}>
              The whole theme: {THEME_LABELS[theme]}
            </Button>
          )}
        </div>
        {avoiding.isError && <FailureNotice title="We could not save that" error={avoiding.error} />}
        <TopicForm label="Or type a name or topic" onAdded={finish} />
      </div>
    </Dialog>
  );
}
