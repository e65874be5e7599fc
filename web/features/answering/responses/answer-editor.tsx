import { Check } from 'lucide-react';
import { type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { m } from '#messages';
import type { Answer } from '../../../../schema/answers';
import { Actions, Button } from '../../../ui/button';
import { Confirm } from '../../../ui/confirm';
import { FailureNotice } from '../../../ui/failure-notice';
import { TextArea } from '../../../ui/field';
import { ConflictChoice } from '../drafts/conflict-choice';
import { DraftStatus } from '../drafts/draft-status';
import { useEdit } from './use-edit';

interface EditorProps {
  answer: Answer;
  /** False when an earlier edit reopens by itself, which must not pull her out of the search box. */
  takeFocus: boolean;
  onClose: (outcome: 'saved' | 'canceled') => void;
}

export function AnswerEditor({ answer, takeFocus, onClose }: EditorProps): ReactNode {
  const { text, draft, saving, change, discard } = useEdit(answer, () => onClose('saved'));
  const [asking, setAsking] = useState(false);
  const blank = text.trim() === '';
  const reasonId = useId();
  const panel = useRef<HTMLDivElement>(null);
  const step = draft.conflict ? 'choose' : (takeFocus || !saving.isIdle) && 'type';
  useEffect(() => {
    if (step) panel.current?.querySelector<HTMLElement>('[data-start-here]')?.focus();
  }, [step]);

  function cancel(): void {
    discard();
    onClose('canceled');
  }

  if (draft.conflict) {
    return (
      <div ref={panel}>
        <ConflictChoice mine={text} theirs={draft.conflict.originalTranscript} onChoose={change} />
      </div>
    );
  }
  return (
    <div ref={panel} className="space-y-3">
      <TextArea
        data-start-here
        label={m.review_panel_your_answer()}
        rows={8}
        value={text}
        readOnly={saving.isPending}
        onChange={(event) => change(event.target.value)}
        className="her-words field-sizing-content max-h-[60dvh] min-h-[10em]"
      />
      {blank ? (
        <p id={reasonId} className="text-fine text-faded">
          {m.answer_editor_answer_needs_some()}
        </p>
      ) : (
        <DraftStatus draft={draft} sound={null} />
      )}
      {saving.isError && <FailureNotice title={m.answer_editor_your_changes_are()} error={saving.error} />}
      <Actions>
        <Button
          look="primary"
          icon={Check}
          disabled={blank}
          aria-describedby={blank ? reasonId : undefined}
          busy={saving.isPending && m.saving()}
          onPress={saving.mutate}
        >
          {m.save()}
        </Button>
        <Button
          disabled={saving.isPending}
          onPress={() => (blank || text === answer.originalTranscript ? cancel() : setAsking(true))}
        >
          {m.cancel()}
        </Button>
      </Actions>
      {asking && (
        <Confirm
          title={m.answer_editor_throw_your_changes()}
          keepLabel={m.answer_editor_keep_editing()}
          confirmLabel={m.answer_editor_throw_them_away()}
          onKeep={() => setAsking(false)}
          onConfirm={cancel}
        >
          {m.answer_editor_your_answer_will()}
        </Confirm>
      )}
    </div>
  );
}
