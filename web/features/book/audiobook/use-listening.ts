import { type ComponentProps, useEffect, useRef, useState } from 'react';
import type { AudiobookContents } from '../../../../schema/audiobook';
import { DeviceStore } from '../../../lib/device';
import { forStory } from '../../../lib/for-story';
import { queryClient } from '../../../lib/query-client';
import { usePerson } from '../../../lib/session';
import { stopReading } from '../../answering/playback/read-aloud';
import { audiobookPath, contentsQuery, type Edition } from './api';
import { type Place, placeAt, timeOf } from './place';

export interface Listening {
  state: 'paused' | 'playing' | 'failed';
  time: number;
  play(): void;
  pause(): void;
  seek(time: number): void;
  /** For the audio element. */
  audio: ComponentProps<'audio'>;
}

export function useListening(edition: Edition, { chapters, version }: AudiobookContents): Listening {
  const places = new DeviceStore<Place | null>(usePerson().id, 'audiobook');
  const element = useRef<HTMLAudioElement>(null);
  const [place, setPlace] = useState(() => places.get(edition.authorId));
  const [state, setState] = useState<Listening['state']>('paused');
  const time = timeOf(chapters, place);

  function remember(at: number): void {
    const reached = placeAt(chapters, at);
    setPlace(reached);
    places.set(edition.authorId, reached);
  }

  function seek(to: number): void {
    const at = Math.max(0, Math.min(to, chapters.at(-1)?.end ?? 0));
    remember(at);
    if (element.current?.readyState) element.current.currentTime = at;
  }

  function play(): void {
    stopReading();
    for (const other of document.querySelectorAll('audio')) if (other !== element.current) other.pause();
    if (element.current?.error) element.current.load();
    setState('playing');
    element.current?.play().catch((error: Error) => {
      // A sound that cannot be fetched is dealt with by `recover`.
      if (error.name === 'NotAllowedError') setState('paused');
    });
  }

  /** The book may have changed under the player, which then goes on with the new one. */
  async function recover(): Promise<void> {
    const fresh = await queryClient.fetchQuery({ ...contentsQuery(edition), staleTime: 0 }).catch(() => null);
    if (fresh && fresh.version !== version) return;
    element.current?.pause();
    setState('failed');
  }

  // A new source stops the element.
  useEffect(() => {
    if (state === 'playing') play();
  }, [version]);

  return {
    state,
    time,
    play,
    seek,
    pause() {
      element.current?.pause();
      setState('paused');
    },
    audio: {
      ref: element,
      src: forStory(`${audiobookPath(edition)}?version=${version}`),
      preload: 'none',
      onLoadedMetadata: () => seek(time),
      onTimeUpdate: ({ currentTarget: { readyState, currentTime, ended } }) =>
        readyState > 0 && !ended && remember(currentTime),
      onPlay: () => setState('playing'),
      onPause: ({ currentTarget: { error } }) => !error && setState('paused'),
      onEnded: () => remember(0),
      onError: () => void recover(),
    },
  };
}
