import type { ReactNode } from 'react';
import type { BookWords } from '../../../../schema/book-words/table';
import { type OtherVoice, paragraphsOf } from '../../../../schema/other-voices';

/** A relative's words. They are not hers to edit, so nothing here answers a touch. */
export function OtherVoiceText({ voice, words }: { voice: OtherVoice; words: BookWords }): ReactNode {
  return (
    <figure className="border-l-4 border-gilt bg-linen py-4 pr-4 pl-5">
      <figcaption className="mb-2 font-semibold break-words text-oxblood">{words.remembers(voice.name)}</figcaption>
      <blockquote className="space-y-4">
        {paragraphsOf(voice).map((text, index) => (
          <p key={index} dir="auto" className="break-words whitespace-pre-line">
            {text}
          </p>
        ))}
      </blockquote>
    </figure>
  );
}
