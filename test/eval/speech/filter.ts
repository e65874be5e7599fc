import { lettersOf } from '../../../schema/word-match';
import { withoutInventions } from '../../../worker/recordings/inventions/inventions';
// Written by a model that had not seen the rules. Do not tune on it.
import heldOut from './held-out-inventions.json';
import { spokenAnswers } from './readings';

function score(entries) {
  const right = entries.filter(({ heard, said = heard, seconds, hints = '' }) => {
    const text = withoutInventions(
      { text: heard, segments: [], voicedSeconds: null },
      { seconds, hints: hints.split(', ').filter(Boolean), before: '' },
    );
    return lettersOf(text) === lettersOf(said);
  });
  return { count: right.length, of: entries.length };
}

export function evaluateFilter() {
  const sentences = Object.values(spokenAnswers())
    .flat()
    .flatMap((answer) => answer.split(/(?<=[.?!]) /))
    .map((heard) => ({ heard, seconds: heard.split(' ').length / 3 }));
  return { caught: score(heldOut.invented), kept: score(heldOut.said), sentences: score(sentences) };
}
