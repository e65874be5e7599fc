import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import { m } from '#messages';
import { type Recording, SOUND } from '../../../../schema/voice';
import { recordingUrl, soundQuery } from './api';
import { Player } from './player';

interface SoundSoFarProps {
  /** From earlier visits. Only the server has it. */
  earlier: Recording | undefined;
  /** From this visit. The server may not have it yet. */
  added: Blob | null;
}

/** Plays all that she has recorded for an answer, as one recording, before she saves it. */
export function SoundSoFar({ earlier, added }: SoundSoFarProps): ReactNode {
  const fetched = useQuery(soundQuery(added ? earlier : undefined));
  const first = earlier && fetched.data;
  const [whole, setWhole] = useState<{ src: string; seconds: number }>();
  useEffect(() => {
    if (!added) return;
    const sound = new Blob([first ?? '', added], { type: SOUND.type });
    const src = URL.createObjectURL(sound);
    setWhole({ src, seconds: sound.size / SOUND.bytesPerSecond });
    // Not at once: the player may have only just asked for it.
    return () => void setTimeout(() => URL.revokeObjectURL(src), 10_000);
  }, [first, added]);

  if (!added) return earlier && <Player src={recordingUrl(earlier)} seconds={earlier.seconds} />;
  return (
    <>
      {whole && <Player {...whole} />}
      {earlier && !first && <p className="text-small text-faded">{m.sound_so_far_this_is_part()}</p>}
    </>
  );
}
