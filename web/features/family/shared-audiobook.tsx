import type { ReactNode } from 'react';
import { Audiobook } from '../book/audiobook/audiobook';

export function SharedAudiobook({ authorId }: { authorId: string }): ReactNode {
  return <Audiobook authorId={authorId} shared />;
}
