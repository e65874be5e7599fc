import type { Answer } from '../../../../schema/answers';

/** Letters that Unicode does not split into a plain letter and an accent, and the quotes that tablets curl. */
const PLAIN: Record<string, string> = {
  ł: 'l',
  ø: 'o',
  đ: 'd',
  ı: 'i',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ς: 'σ',
  '‘': "'",
  '’': "'",
  '“': '"',
  '”': '"',
};

function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]|\p{Cf}/gu, '')
    .replace(/\P{ASCII}/gu, (letter) => PLAIN[letter] ?? letter)
    .replace(/\s+/g, ' ')
    .trim();
}

type Searchable = Pick<Answer, 'questionText' | 'originalTranscript' | 'processedSummary'>;

// Folding a whole life again at each keystroke would make typing lag.
const folded = new WeakMap<Searchable, string>();

function wordsOf(answer: Searchable): string {
  const words =
    folded.get(answer) ??
    [answer.questionText, answer.originalTranscript, answer.processedSummary].map(fold).join('\n');
  folded.set(answer, words);
  return words;
}

export function search<Found extends Searchable>(answers: Found[], phrase: string): Found[] {
  const sought = fold(phrase);
  return sought ? answers.filter((answer) => wordsOf(answer).includes(sought)) : answers;
}
