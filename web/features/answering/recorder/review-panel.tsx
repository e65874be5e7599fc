import { Check, Mic, Pencil, RotateCcw, SkipForward, X } from 'lucide-react';
import { type FocusEvent, type ReactNode, useId } from 'react';
import { m } from '#messages';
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
          label={m.review_panel_your_answer()}
          rows={6}
          value={text}
          readOnly={saving}
          onFocus={startAtEnd}
          onChange={(event) => press({ type: 'edit', text: event.target.value })}
          className="her-words field-sizing-content max-h-[60dvh] min-h-[10em]"
        />
      ) : (
        <div data-start-here tabIndex={-1}>
          <p className="mb-2 font-semibold">{m.review_panel_your_answer()}</p>
          <p className={`rounded-xl bg-paper p-4 sm:p-6 ${empty ? 'text-faded' : 'her-words'}`}>
            {nothingToSave ? m.review_panel_no_transcript_captured() : text || m.review_panel_your_words_are()}
          </p>
        </div>
      )}
      {text.includes(GAP_MARK) && (
        <p className="text-small text-faded">{m.review_panel_marks_words_that({ gapMark: GAP_MARK })}</p>
      )}
      {children}
      {nothingToSave && hasSound && (
        <Notice title={m.review_panel_we_have_your()}>
          <p id={reasonId}>{m.review_panel_you_can_type()}</p>
          <Button size="small" icon={SkipForward} onPress={onKeepSound}>
            {m.review_panel_keep_recording_and()}
          </Button>
        </Notice>
      )}
      {nothingToSave && !hasSound && (
        <p id={reasonId} className="text-fine text-faded">
          {m.review_panel_once_there_are()}
        </p>
      )}
      <Actions>
        <Button
          look="primary"
          size="large"
          icon={Check}
          disabled={nothingToSave}
          aria-describedby={nothingToSave ? reasonId : undefined}
          busy={saving && m.review_panel_saving_your_response()}
          onPress={() => press({ type: 'finish' })}
        >
          {m.review_panel_done_save_response()}
        </Button>
        <Button
          size="large"
          icon={Pencil}
          disabled={saving}
          onPress={() => press({ type: editing ? 'done-editing' : 'type' })}
        >
          {editing ? m.review_panel_done_editing() : m.review_panel_edit()}
        </Button>
      </Actions>
      <div inert={saving} className="-mx-3 -mb-2 flex flex-wrap gap-x-2 gap-y-1">
        <Button look="quiet" size="small" icon={Mic} onPress={() => press({ type: 'record' })}>
          {empty && seconds === 0 ? m.ready_panel_start_recording() : m.review_panel_add_more_by()}
        </Button>
        {seconds > 0 && (
          <DiscardButton recorder={recorder} icon={RotateCcw} onDiscard={() => press({ type: 'record-again' })}>
            {m.review_panel_record_again()}
          </DiscardButton>
        )}
        <DiscardButton recorder={recorder} icon={X} onDiscard={() => press({ type: 'cancel' })}>
          {m.cancel()}
        </DiscardButton>
      </div>
    </div>
  );
}
