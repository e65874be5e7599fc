import { Check, Mic, Pencil, RotateCcw, SkipForward, X } from 'lucide-react';
import { type FocusEvent, type ReactNode, useId } from 'react';
import { GAP_MARK } from '../../../../schema/transcript';
import { Actions, Button } from '../../../ui/button';
import { TextArea } from '../../../ui/field';
import { Notice } from '../../../ui/notice';
import { DiscardButton } from './discard-button';
import { type Recorder, wordsAreComing } from './recorder';
import type { Press } from './session';

interface ReviewProps {
  recorder: Recorder;
  press: (press: Press) => void;
  saving: boolean;
  hasSound: boolean;
  /** Goes on from a recording that has no words. */
  onKeepSound: () => void;
  /** Says where her words are kept. */
  children: ReactNode;
}

function startAtEnd({ target }: FocusEvent<HTMLTextAreaElement>): void {
  if (target.selectionEnd === 0) target.setSelectionRange(target.value.length, target.value.length);
}

export function ReviewPanel({ recorder, press, saving, hasSound, onKeepSound, children }: ReviewProps): ReactNode {
  const { text, editing, seconds } = recorder;
  const empty = text.trim() === '';
  const nothingToSave = empty && !wordsAreComing(recorder);
  const reasonId = useId();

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
          onChange={(event) => press({ type: 'edit', text: event.target.value })}
          className="her-words field-sizing-content max-h-[60dvh] min-h-[10em]"
        />
      ) : (
        <div data-start-here tabIndex={-1}>
          <p className="mb-2 font-semibold">Your answer</p>
          <p className={`rounded-xl bg-paper p-4 sm:p-6 ${empty ? 'text-faded' : 'her-words'}`}>
            {nothingToSave
              ? 'No transcript captured. You may want to try recording again.'
              : text || 'Your words are still to be written down.'}
          </p>
        </div>
      )}
      {text.includes(GAP_MARK) && (
        <p className="text-small text-faded">
          {GAP_MARK} marks words that we missed. You can type them in, or leave the mark as it is.
        </p>
      )}
      {children}
      {nothingToSave && hasSound && (
        <Notice title="We have your voice, but no words yet">
          <p id={reasonId}>
            You can type them now, or go on. The recording waits in My Responses until it can be written down.
          </p>
          <Button size="small" icon={SkipForward} onPress={onKeepSound}>
            Keep the Recording and Go On
          </Button>
        </Notice>
      )}
      {nothingToSave && !hasSound && (
        <p id={reasonId} className="text-fine text-faded">
          Once there are some words here, you can save them.
        </p>
      )}
      <Actions>
        <Button
          look="primary"
          size="large"
          icon={Check}
          disabled={nothingToSave}
          aria-describedby={nothingToSave ? reasonId : undefined}
          busy={saving && 'Saving your response...'}
          onPress={() => press({ type: 'finish' })}
        >
          Done - Save Response
        </Button>
        <Button
          size="large"
          icon={Pencil}
          disabled={saving}
          onPress={() => press({ type: editing ? 'done-editing' : 'type' })}
        >
          {editing ? 'Done Editing' : 'Edit'}
        </Button>
      </Actions>
      <div inert={saving} className="-mx-3 -mb-2 flex flex-wrap gap-x-2 gap-y-1">
        <Button look="quiet" size="small" icon={Mic} onPress={() => press({ type: 'record' })}>
          {empty && seconds === 0 ? 'Start Recording' : 'Add More by Speaking'}
        </Button>
        {seconds > 0 && (
          <DiscardButton recorder={recorder} icon={RotateCcw} onDiscard={() => press({ type: 'record-again' })}>
            Record Again
          </DiscardButton>
        )}
        <DiscardButton recorder={recorder} icon={X} onDiscard={() => press({ type: 'cancel' })}>
          Cancel
        </DiscardButton>
      </div>
    </div>
  );
}
