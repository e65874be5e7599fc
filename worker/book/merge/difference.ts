import { joinParagraphs, type Paragraph } from '../../../schema/book';
import { paragraphsOf, sentencesOf } from './sentences';

/** Two lists without the start and the end that they share, but for `context` items of the start. */
function trimmed<Item extends { text: string }>(first: Item[], second: Item[], context: number): [Item[], Item[]] {
  const shortest = Math.min(first.length, second.length);
  let [start, end] = [0, 0];
  while (start < shortest && first[start]?.text === second[start]?.text) start++;
  while (start + end < shortest && first.at(-1 - end)?.text === second.at(-1 - end)?.text) end++;
  const from = Math.max(0, start - context);
  return [first.slice(from, first.length - end), second.slice(from, second.length - end)];
}

/** The paragraphs that differ, after one that shows where they go. */
export function differingParagraphs(first: Paragraph[], second: Paragraph[]): [Paragraph[], Paragraph[]] {
  return trimmed(first, second, 1);
}

/** For showing side by side. */
export function differingWords(first: Paragraph[], second: Paragraph[]): [string, string] {
  const [one, other] = trimmed(sentencesOf(first), sentencesOf(second), 0);
  return [joinParagraphs(paragraphsOf(one)), joinParagraphs(paragraphsOf(other))];
}
