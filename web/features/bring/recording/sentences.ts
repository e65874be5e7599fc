import { splitSentences } from '../../../../schema/words';

export interface Sentence {
  text: string;
  /** It was heard in the recording, and the story no longer has it. */
  struck: boolean;
}

/** The story's sentences as they stand, with those struck out of it back in their places. */
export function sentencesOf(story: string, transcript: string): Sentence[] {
  const said = splitSentences(transcript);
  const sentences: Sentence[] = [];
  let next = 0;
  const strikeUpTo = (end: number): void => {
    sentences.push(...said.slice(next, end).map((text) => ({ text: `${text.trim()} `, struck: true })));
  };
  for (const text of splitSentences(story)) {
    const at = said.findIndex((one, index) => index >= next && one.trim() === text.trim());
    if (at >= 0) {
      strikeUpTo(at);
      next = at + 1;
    }
    sentences.push({ text: /\s$/.test(text) ? text : `${text} `, struck: false });
  }
  strikeUpTo(said.length);
  return sentences;
}

export function textOf(sentences: Sentence[]): string {
  // A paragraph still ends where it did, even if its last sentence is struck out.
  return sentences
    .map(({ text, struck }) => (struck ? (text.match(/\n\s*$/)?.[0] ?? '') : text))
    .join('')
    .trim();
}
