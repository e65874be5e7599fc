import { CircleStop, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { clock } from '../../lib/figures';
import { Actions, Button } from '../../ui/button';
import { DiscardButton } from './discard-button';
import type { Recorder, RecorderEvent } from './recorder';

interface RecordingProps {
  recorder: Recorder;
  send: (event: RecorderEvent) => void;
}

/** The buttons stand above the transcript, so that Stop stays put however long she talks. */
export function RecordingPanel({ recorder: { text, seconds, listening }, send }: RecordingProps): ReactNode {
  return (
    <div className="space-y-5">
      <Actions>
        <Button
          data-start-here
          look="primary"
          size="large"
          icon={CircleStop}
          className="sm:min-w-58"
          onPress={() => send({ type: 'stop' })}
        >
          Stop
        </Button>
        <DiscardButton text={text} icon={X} onDiscard={() => send({ type: 'cancel' })}>
          Cancel
        </DiscardButton>
      </Actions>
      <div className="rounded-xl border-2 border-oxblood bg-paper p-4 sm:p-6">
        <div className="mb-3 flex flex-wrap items-center gap-x-3 font-semibold text-oxblood">
          <span
            className={`size-4 flex-none rounded-full ${listening ? 'bg-oxblood motion-safe:animate-pulse' : 'border-2'}`}
          />
          <p role="status" className="flex-1">
            {listening ? 'Listening' : 'Waiting for the microphone...'}
          </p>
          <p role="timer" className="font-serif text-lead tabular-nums">
            {clock(seconds)}
          </p>
        </div>
        {/* A reversed column overflows at its top, which keeps the newest words in view. */}
        <div className="flex max-h-[10.2em] min-h-[5.1em] flex-col-reverse overflow-hidden">
          <p className={`her-words mb-auto ${text ? '' : 'text-faded'}`}>
            {text ||
              (listening ? 'Take your time. Your words will appear here.' : 'If your browser asks, choose Allow.')}
          </p>
        </div>
      </div>
    </div>
  );
}
