import { ChevronDown, ChevronUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { m } from '#messages';
import type { Recording } from '../../../../schema/voice';
import { Button } from '../../../ui/button';
import { Notice } from '../../../ui/notice';
import { recordingUrl } from '../playback/api';
import { Player } from '../playback/player';

const flattened = (text: string): string => text.trim().replace(/\s+/g, ' ');

/** An answer's recording, and what was heard in it if that is not the `text` on show. */
export function AnswerSound({ recording, text }: { recording: Recording; text: string }): ReactNode {
  const [open, setOpen] = useState(false);
  const { seconds, waiting, heard } = recording;
  return (
    <div className="space-y-3">
      {seconds > 0 && <Player src={recordingUrl(recording)} seconds={seconds} />}
      {waiting > 0 && (
        <Notice title={m.answer_sound_some_words_are()}>
          <p>{m.answer_sound_your_recording_is()}</p>
        </Notice>
      )}
      {heard !== '' && flattened(heard) !== flattened(text) && (
        <>
          <Button
            look="quiet"
            size="small"
            icon={open ? ChevronUp : ChevronDown}
            aria-expanded={open}
            onPress={() => setOpen(!open)}
          >
            {m.answer_sound_what_we_heard()}
          </Button>
          {open && <p className="her-words border-l-4 border-rule pl-4 text-faded">{heard}</p>}
          {open && heard !== recording.transcript && (
            <p className="text-small text-faded">{m.answer_sound_we_left_some()}</p>
          )}
        </>
      )}
    </div>
  );
}
