import { CircleStop, Mic, Pause, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '#messages';
import { clock } from '../../../lib/figures';
import { type Signal, useSignal } from '../../../lib/signal';
import { Actions, Button } from '../../../ui/button';
import { DiscardButton } from './discard-button';
import { keepsSound, type Recorder } from './recorder';
import type { Press } from './session';

interface RecordingProps {
  recorder: Recorder;
  level: Signal<number>;
  press: (press: Press) => void;
  /** Warnings, and where her words are kept. */
  children: ReactNode;
}

/** Only for the eye: a silent microphone is also reported in words. */
export function LevelMeter({ level }: { level: Signal<number> }): ReactNode {
  return (
    <div aria-hidden data-level className="mb-4 h-3 overflow-hidden rounded-full bg-rule">
      <div
        className="h-full origin-left bg-sage motion-safe:transition-transform"
        style={{ transform: `scaleX(${useSignal(level)})` }}
      />
    </div>
  );
}

function captions({ phase, listening, trouble }: Recorder): [status: string, placeholder: string] {
  if (phase === 'paused') return [m.recording_panel_paused(), m.recording_panel_press_resume_when()];
  if (!listening) return [m.recording_panel_waiting_for_microphone(), m.recording_panel_if_your_browser()];
  return [
    m.recording_panel_listening(),
    trouble === 'no-words' ? m.recording_panel_take_your_time() : m.recording_panel_take_your_time_your(),
  ];
}

/** The buttons stand above all that changes, so that Stop stays put however long she talks. */
export function RecordingPanel({ recorder, level, press, children }: RecordingProps): ReactNode {
  const { text, seconds, listening } = recorder;
  const paused = recorder.phase === 'paused';
  const [status, placeholder] = captions(recorder);
  return (
    <div className="space-y-5">
      <Actions>
        <Button
          data-start-here
          look="primary"
          size="large"
          icon={CircleStop}
          className="sm:min-w-58"
          onPress={() => press({ type: 'stop' })}
        >
          {m.recording_panel_stop()}
        </Button>
        <Button
          size="large"
          icon={paused ? Mic : Pause}
          className="sm:min-w-42"
          onPress={() => press({ type: paused ? 'record' : 'pause' })}
        >
          {paused ? m.recording_panel_resume() : m.recording_panel_pause()}
        </Button>
        <DiscardButton recorder={recorder} icon={X} onDiscard={() => press({ type: 'cancel' })}>
          {m.cancel()}
        </DiscardButton>
      </Actions>
      <div className={`rounded-xl border-2 bg-paper p-4 sm:p-6 ${paused ? 'border-edge' : 'border-oxblood'}`}>
        <div className="mb-3 flex flex-wrap items-center gap-x-3 font-semibold text-oxblood">
          <span
            className={`size-4 flex-none rounded-full ${listening ? 'bg-oxblood motion-safe:animate-pulse' : 'border-2'}`}
          />
          <p role="status" className="flex-1">
            {status}
          </p>
          <p role="timer" className="font-serif text-lead tabular-nums">
            {clock(seconds)}
          </p>
        </div>
        {keepsSound(recorder) && <LevelMeter level={level} />}
        {/* A reversed column overflows at its top, which keeps the newest words in view. */}
        <div className="flex max-h-[10.2em] min-h-[5.1em] flex-col-reverse overflow-hidden">
          <p className={`her-words mb-auto ${text ? '' : 'text-faded'}`}>{text || placeholder}</p>
        </div>
      </div>
      {children}
    </div>
  );
}
