import { useMutation } from '@tanstack/react-query';
import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '#messages';
import { queryClient, refreshStory } from '../../../lib/query-client';
import { Button } from '../../../ui/button';
import { FailureNotice } from '../../../ui/failure-notice';
import { toast } from '../../../ui/toast';
import { draftQuery } from '../drafts/api';
import { AnswerEditor } from './answer-editor';

interface FinishProps {
  questionId: string;
  /** Her words so far. */
  text?: string;
  onFinished: () => void;
  /** Other buttons, shown while the editor is closed. */
  children: ReactNode;
}

/** Opens a draft's words under its recording, so that she or a helper can listen and type. */
export function FinishAnswer({ questionId, text, onFinished, children }: FinishProps): ReactNode {
  const opening = useMutation({
    mutationFn: () => queryClient.fetchQuery({ ...draftQuery(questionId), staleTime: 0 }),
    // With no draft left, it has been finished or deleted elsewhere.
    onSuccess: (draft) => draft ?? refreshStory(),
  });

  function close(outcome: 'saved' | 'canceled'): void {
    opening.reset();
    if (outcome === 'canceled') return;
    toast({ title: m.finish_answer_response_saved() });
    onFinished();
  }

  if (opening.data) return <AnswerEditor answer={opening.data} takeFocus onClose={close} />;
  return (
    <>
      {text && <p className="her-words line-clamp-4">{text}</p>}
      {opening.isError && <FailureNotice title={m.finish_answer_we_could_not()} error={opening.error} />}
      <div className="flex flex-wrap items-center gap-3 border-t border-rule pt-4">
        <Button
          size="small"
          icon={Pencil}
          busy={opening.isPending && m.finish_answer_opening()}
          onPress={() => opening.mutate()}
        >
          {m.finish_answer_finish_this_answer()}
        </Button>
        {children}
      </div>
    </>
  );
}
