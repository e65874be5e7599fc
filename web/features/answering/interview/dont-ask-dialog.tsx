import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { m } from '#messages';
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
    toast({ title: m.dont_ask_dialog_we_will_leave() });
    onDone();
  }
  const avoiding = useMutation({ mutationFn: avoid, retry: retryPassing, onSuccess: finish });
  const disabled = avoiding.isPending;
  // Only the bank's questions come round again after a skip.
  const dropQuestion = (): void => (origin === 'bank' ? avoiding.mutate({ kind: 'question', value: id }) : onDone());

  return (
    <Dialog title={m.dont_ask_dialog_what_shall_we()} onClose={onClose}>
      <div className="space-y-5">
        <p>{m.dont_ask_dialog_you_need_not()}</p>
        <div className="flex flex-col gap-3">
          {subject && (
            <Button disabled={disabled} onPress={() => avoiding.mutate({ kind: 'subject', value: subject })}>
              {m.dont_ask_dialog_anything_about({ subject })}
            </Button>
          )}
          <Button disabled={disabled} onPress={dropQuestion}>
            {m.dont_ask_dialog_only_this_question()}
          </Button>
          {theme && (
            <Button disabled={disabled} onPress={() => avoiding.mutate({ kind: 'theme', value: theme })}>
              {m.dont_ask_dialog_whole_theme({ theme: THEME_LABELS[theme]() })}
            </Button>
          )}
        </div>
        {avoiding.isError && <FailureNotice title={m.could_not_save()} error={avoiding.error} />}
        <TopicForm label={m.dont_ask_dialog_or_type_name()} onAdded={finish} />
      </div>
    </Dialog>
  );
}
