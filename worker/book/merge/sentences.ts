import type { Paragraph } from '../../../schema/book';

export interface Sentence {
  text: string;
  /** The space before it, which some scripts do without. */
  gap: string;
  opensParagraph: boolean;
  /** The paragraph that it stood in. */
  from: Paragraph;
}

const segmenter = new Intl.Segmenter('en', { granularity: 'sentence' });

export function sentencesOf(paragraphs: Paragraph[]): Sentence[] {
  return paragraphs.flatMap((from) =>
    [...segmenter.segment(from.text)].map(({ segment, index }) => ({
      text: segment.trimEnd(),
      gap: index === 0 || from.text[index - 1] === ' ' ? ' ' : '',
      opensParagraph: index === 0,
      from,
    })),
  );
}

export function joinSentences(sentences: Sentence[]): string {
  return sentences.map(({ gap, text }, index) => (index > 0 ? gap : '') + text).join('');
}

/** A paragraph cites all that its sentences came from, and is hers if any of them is. */
export function paragraphsOf(sentences: Sentence[]): Paragraph[] {
  const runs: [Sentence, ...Sentence[]][] = [];
  for (const sentence of sentences) {
    const run = runs.at(-1);
    if (run && !sentence.opensParagraph && sentence.from.kind === run[0].from.kind) run.push(sentence);
    else runs.push([sentence]);
  }
  return runs.map((run) => ({
    ...run[0].from,
    text: joinSentences(run),
    sources: [...new Set(run.flatMap(({ from }) => from.sources))],
    ...(run.some(({ from }) => from.writer === 'author') && { writer: 'author' }),
  }));
}
