import type { Answer } from '../../../../schema/answers';
import { shownQuestion } from '../../../../schema/stored-questions';
import { fold } from '../../../../schema/words';

const plain = (text: string): string => fold(text).replace(/\s+/g, ' ').trim();

type Searchable = Pick<Answer, 'questionText' | 'originalTranscript' | 'processedSummary'>;

// Folding a whole life again at each keystroke would make typing lag.
const folded = new WeakMap<Searchable, string>();

function wordsOf(answer: Searchable): string {
  const words =
    folded.get(answer) ??
    [shownQuestion(answer.questionText), answer.originalTranscript, answer.processedSummary].map(plain).join('\n');
  folded.set(answer, words);
  return words;
}

export function search<Found extends Searchable>(answers: Found[], phrase: string): Found[] {
  const sought = plain(phrase);
  return sought ? answers.filter((answer) => wordsOf(answer).includes(sought)) : answers;
}
