import { ChevronDown, ChevronUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Recording } from '../../../schema/voice';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { recordingUrl } from '../voice/api';
import { Player } from '../voice/player';

const flattened = (text: string): string => text.trim().replace(/\s+/g, ' ');

/** An answer's recording, and what was heard in it if that is not the `text` on show. */
export function AnswerSound({ recording, text }: { recording: Recording; text: string }): ReactNode {
  const [open, setOpen] = useState(false);
  const { seconds, waiting, transcript } = recording;
  return (
    <div className="space-y-3">
      {seconds > 0 && <Player src={recordingUrl(recording)} seconds={seconds} />}
      {waiting > 0 && (
        <Notice title="Some words are still being written down">
          <p>Your recording is saved, so you do not need to wait here.</p>
        </Notice>
      )}
      {transcript !== '' && flattened(transcript) !== flattened(text) && (
        <>
          <Button
            look="quiet"
            size="small"
            icon={open ? ChevronUp : ChevronDown}
            aria-expanded={open}
            onPress={() => setOpen(!open)}
          >
            What we heard
          </Button>
          {open && <p className="her-words border-l-4 border-rule pl-4 text-faded">{transcript}</p>}
        </>
      )}
    </div>
  );
}
