import { Pause, Play } from 'lucide-react';
import { type CSSProperties, type KeyboardEvent, type ReactNode, useRef, useState } from 'react';
import { m } from '#messages';
import { clock, percent } from '../../../lib/figures';
import { Button } from '../../../ui/button';
import { Notice } from '../../../ui/notice';
import { stopReading } from './read-aloud';
import './player.css';

/** In seconds. The browser's own step of one would take hundreds of presses to cross a story. */
const KEY_STEPS: Record<string, number> = { ArrowLeft: -5, ArrowDown: -5, ArrowRight: 5, ArrowUp: 5 };

const shown = (seconds: number): string => clock(seconds).replace(/^0/, '');
const spoken = (seconds: number): string => m.player_time({ minutes: Math.floor(seconds / 60), seconds: seconds % 60 });

interface PlayerProps {
  src: string;
  /** Known beforehand, so nothing is fetched until she presses Play. */
  seconds: number;
  /** Where to begin, in seconds. */
  from?: number;
}

export function Player(props: PlayerProps): ReactNode {
  return <Playback key={props.src} {...props} />;
}

function Playback({ src, seconds, from = 0 }: PlayerProps): ReactNode {
  const audio = useRef<HTMLAudioElement>(null);
  const [state, setState] = useState<'paused' | 'playing' | 'failed'>('paused');
  const [position, setPosition] = useState(from);
  const length = Math.max(1, Math.round(seconds));
  const at = Math.min(length, Math.floor(position));

  function seek(to: number): void {
    const place = Math.max(0, Math.min(length, to));
    setPosition(place);
    if (audio.current?.readyState) audio.current.currentTime = place;
  }

  function play(): void {
    stopReading();
    for (const other of document.querySelectorAll('audio')) other.pause();
    if (state === 'failed') audio.current?.load();
    if (at === length) seek(0);
    audio.current?.play().catch((error: Error) => {
      // Pausing before the sound has come is no failure.
      if (error.name !== 'AbortError') setState('failed');
    });
  }

  function stepByKey(event: KeyboardEvent): void {
    const step = KEY_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    seek(at + step);
  }

  const playing = state === 'playing';
  return (
    <div className="space-y-3">
      {/* biome-ignore lint/a11y/useMediaCaption: her words stand beside the player as text. */}
      <audio
        ref={audio}
        src={src}
        preload="none"
        onLoadedMetadata={() => seek(position)}
        onTimeUpdate={({ currentTarget: { readyState, currentTime } }) => readyState > 0 && setPosition(currentTime)}
        onPlay={() => setState('playing')}
        onPause={({ currentTarget: { error } }) => setState(error ? 'failed' : 'paused')}
        onEnded={() => setPosition(length)}
        onError={() => setState('failed')}
      />
      <div className="flex flex-wrap items-center gap-x-5 gap-y-1 rounded-xl bg-linen p-3">
        <Button
          look="primary"
          size="large"
          icon={playing ? Pause : Play}
          className="w-full sm:w-[8em]"
          onPress={playing ? () => audio.current?.pause() : play}
        >
          {playing ? m.player_pause() : m.player_play()}
        </Button>
        <input
          type="range"
          aria-label={m.player_place_in_recording()}
          aria-valuetext={m.player_time_of_length({ time: spoken(at), length: spoken(length) })}
          max={length}
          value={at}
          className="seek-bar min-w-0 grow basis-48"
          style={{ '--played': `${percent(at, length)}%` } as CSSProperties}
          onChange={(event) => seek(event.target.valueAsNumber)}
          onKeyDown={stepByKey}
        />
        <p className="pr-2 text-small tabular-nums">
          {shown(at)} / {shown(length)}
        </p>
      </div>
      {state === 'failed' && (
        <Notice tone="problem" title={m.player_we_could_not()}>
          <p>{m.player_check_that_you()}</p>
        </Notice>
      )}
    </div>
  );
}
