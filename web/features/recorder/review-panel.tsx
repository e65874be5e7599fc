import { Check, Mic, Pencil, RotateCcw, X } from 'lucide-react';
import { type FocusEvent, type ReactNode, useId } from 'react';
import { Actions, Button } from '../../ui/button';
import { TextArea } from '../../ui/field';
import { DiscardButton } from './discard-button';
import type { Recorder, RecorderEvent } from './recorder';

interface ReviewProps {
  recorder: Recorder;
  send: (event: RecorderEvent) => void;
  saving: boolean;
  onSave: () => void;
  /** Says where her words are kept. */
  children: ReactNode;
}

function startAtEnd({ target }: FocusEvent<HTMLTextAreaElement>): void {
  if (target.selectionEnd === 0) target.setSelectionRange(target.value.length, target.value.length);
}

export function ReviewPanel({ recorder, send, saving, onSave, children }: ReviewProps): ReactNode {
  const { text, editing, seconds } = recorder;
  const empty = text.trim() === '';
  const reasonId = useId();

  function save(): void {
    send({ type: 'seal' });
    onSave();
  }

  return (
    <div className="space-y-4">
      {editing ? (
        <TextArea
          data-start-here
          label="Your answer"
          rows={6}
          value={text}
          readOnly={saving}
          onFocus={startAtEnd}
          onChange={(event) => send({ type: 'edit', text: event.target.value })}
          className="her-words field-sizing-content max-h-[60dvh] min-h-[10em]"
        />
      ) : (
        <div data-start-here tabIndex={-1}>
          <p className="mb-2 font-semibold">Your answer</p>
          <p className={`rounded-xl bg-paper p-4 sm:p-6 ${empty ? 'text-faded' : 'her-words'}`}>
            {empty ? 'No transcript captured. You may want to try recording again.' : text}
          </p>
        </div>
      )}
      {empty ? (
        <p id={reasonId} className="text-fine text-faded">
          Once there are some words here, you can save them.
        </p>
      ) : (
        children
      )}
      <Actions>
        <Button
          look="primary"
          size="large"
          icon={Check}
          disabled={empty}
          aria-describedby={empty ? reasonId : undefined}
          busy={saving && 'Saving your response...'}
          onPress={save}
        >
          Done - Save Response
        </Button>
        <Button
          size="large"
          icon={Pencil}
          disabled={saving}
          onPress={() => send({ type: editing ? 'done-editing' : 'type' })}
        >
          {editing ? 'Done Editing' : 'Edit'}
        </Button>
      </Actions>
      <div inert={saving} className="-mx-3 -mb-2 flex flex-wrap gap-x-2 gap-y-1">
        {(!empty || seconds === 0) && (
          <Button look="quiet" size="small" icon={Mic} onPress={() => send({ type: 'record' })}>
            {empty ? 'Start Recording' : 'Add More by Speaking'}
          </Button>
        )}
        {seconds > 0 && (
          <DiscardButton text={text} icon={RotateCcw} onDiscard={() => send({ type: 'record-again' })}>
            Record Again
          </DiscardButton>
        )}
        <DiscardButton text={text} icon={X} onDiscard={() => send({ type: 'cancel' })}>
          Cancel
        </DiscardButton>
      </div>
    </div>
  );
}
