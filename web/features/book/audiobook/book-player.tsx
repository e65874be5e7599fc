import { Pause, Play, RotateCcw, SkipBack, SkipForward, Volume2 } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { m } from '#messages';
import type { AudiobookContents } from '../../../../schema/audiobook';
import { numberIn } from '../../../../schema/locales';
import { clock } from '../../../lib/figures';
import { Button } from '../../../ui/button';
import { singlePress } from '../../../ui/double-tap';
import { Notice } from '../../../ui/notice';
import type { Edition } from './api';
import { heardAt } from './place';
import { useListening } from './use-listening';

const BACK_SECONDS = 30;

export function lengthInWords(seconds: number): string {
  const minutes = Math.max(1, Math.round(seconds / 60));
  const parts = { hour: Math.floor(minutes / 60), minute: minutes % 60 };
  return Object.entries(parts)
    .flatMap(([unit, count]) => (count > 0 ? numberIn(count, { style: 'unit', unit, unitDisplay: 'long' }) : []))
    .join(' ');
}

const shown = (seconds: number): string => clock(Math.max(0, Math.floor(seconds))).replace(/^0/, '');

/** There is no bar to drag: across fifteen hours, a slip of the finger would lose her place. */
export function BookPlayer({ edition, contents }: { edition: Edition; contents: AudiobookContents }): ReactNode {
  const { chapters, title, authorName } = contents;
  const { state, time, play, pause, seek, audio } = useListening(edition, contents);
  const { chapter, story } = heardAt(chapters, time);

  // What a locked tablet shows.
  useEffect(() => {
    if (!('mediaSession' in navigator)) return;
    navigator.mediaSession.metadata = new MediaMetadata({ title: story?.title, album: title, artist: authorName });
    return () => {
      navigator.mediaSession.metadata = null;
    };
  }, [story?.title, title, authorName]);

  if (!chapter || !story) return null;
  const stories = chapters.flatMap((one) => one.stories);
  const [previous, next] = [-1, 1].map((step) => stories[stories.indexOf(story) + step]);
  const playing = state === 'playing';
  const playFrom = (start: number) => () => {
    seek(start);
    play();
  };
  return (
    <>
      <audio {...audio} />
      <div className="space-y-4 rounded-xl bg-linen p-3 sm:p-6">
        <div className="space-y-1 text-center">
          <p className="eyebrow">{m.book_player_chapter({ number: chapter.number })}</p>
          <p dir="auto" className="font-serif text-lead break-words">
            {story.title}
          </p>
          <p role="timer" aria-label={m.book_player_place_in_this()} className="tabular-nums">
            {m.book_player_of({ at: shown(time - story.start), length: shown(story.end - story.start) })}
          </p>
        </div>
        <div className="grid gap-3 sm:grid-cols-2">
          <Button look="primary" size="large" icon={playing ? Pause : Play} onPress={playing ? pause : play}>
            {playing
              ? m.book_player_pause()
              : time > 0
                ? m.book_player_continue_listening()
                : m.book_player_play_book()}
          </Button>
          <Button size="large" icon={RotateCcw} onPress={() => seek(time - BACK_SECONDS)}>
            {m.book_player_back_seconds({ backSeconds: BACK_SECONDS })}
          </Button>
          <Button icon={SkipBack} onPress={() => seek(previous?.start ?? 0)}>
            {m.book_player_previous_story()}
          </Button>
          <Button icon={SkipForward} disabled={!next} onPress={() => next && seek(next.start)}>
            {m.book_player_next_story()}
          </Button>
        </div>
        <p className="text-center text-small">{m.book_player_this_device_remembers()}</p>
      </div>
      {state === 'failed' && (
        <Notice tone="problem" title={m.book_player_we_could_not()}>
          <p>{m.book_player_your_place_is()}</p>
        </Notice>
      )}
      <ol aria-label={m.book_player_chapters_to_listen()}>
        {chapters.map((one) => (
          <li key={one.id} className="border-b border-rule">
            <button
              type="button"
              aria-current={one === chapter || undefined}
              className="flex min-h-17 w-full items-center gap-3 rounded-lg px-2 py-2 text-left hover:bg-paper"
              {...singlePress(playFrom(one.start))}
            >
              {one === chapter ? <Volume2 className="text-oxblood" /> : <Play className="text-faded" />}
              <span className="min-w-0 flex-1 break-words">
                <span className={`block font-serif ${one === chapter ? 'font-bold' : ''}`}>
                  {one.number}. <bdi>{one.title}</bdi>
                </span>
                <span className="block text-small text-faded">{lengthInWords(one.end - one.start)}</span>
              </span>
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}
