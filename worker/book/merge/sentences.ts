import type { Paragraph } from '../../../schema/book';
import { splitSentences } from '../../../schema/words';

export interface Sentence {
  text: string;
  /** The space or line break before it, which some scripts do without. */
  gap: string;
  opensParagraph: boolean;
  /** The paragraph that it stood in. */
  from: Paragraph;
}

export function sentencesOf(paragraphs: Paragraph[]): Sentence[] {
  return paragraphs.flatMap((from) =>
    splitSentences(from.text).map((text, index, all) => ({
      text: text.trimEnd(),
      gap: index === 0 ? ' ' : (all[index - 1]?.match(/\s?$/)?.[0] ?? ''),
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
