// The check on real speech. The rewritings are model-written, by a writer who had not seen the check, which is not tuned
// on them. "@12+3" in one stands for three words of the answer from its twelfth, so the transcripts are not copied here.
import { tidy } from '../../worker/language/tidy';
import { checkPart } from '../../worker/writer/check';
import { seededPick } from './check-planting';
import REWRITINGS from './held-out-rewritings.json';
import { spokenAnswers } from './speech/readings';

const ABOUT = { language: 'en-US', authorNames: [] };

const edited = (answer) => tidy({ text: answer, manner: 'spoken' }, 'en-US').join('\n\n');
const check = (text, answer) => checkPart([{ text, sources: ['a'] }], [{ id: 'a', question: '', text: answer }], ABOUT);

const PLAIN = { "won't": 'will', "can't": 'can', cannot: 'can' };
const FLIPS = {
  lost: [
    / (?:not|never)(?= \w)|\b(?:\w+n['’]t|cannot)(?= \w)/g,
    (found) => PLAIN[found.replace('’', "'")] ?? found.replace(/^ \w+|n['’]t$/, ''),
  ],
  added: [
    /\b(?:was|were|could|would)(?= (?!not|never|no)\w)|\b(?:I|we|he|she|they)(?= \w+ed\b)/g,
    (found) => `${found} ${/^(?:was|were|.ould)$/.test(found) ? 'not' : 'never'}`,
  ],
};

/** One "not" lost and one added in each text that has a place for it, at a seeded choice of place. */
function scoreFlips(pairs) {
  const pick = seededPick(1958);
  const caught = pairs.flatMap(({ text, answer }) => {
    const flipsIn = (written) => check(written, answer).filter(({ kind }) => kind === 'negation').length;
    return Object.values(FLIPS).flatMap(([pattern, flip]) => {
      const place = pick([...text.matchAll(pattern)]);
      if (!place) return [];
      return (
        flipsIn(text.slice(0, place.index) + flip(place[0]) + text.slice(place.index + place[0].length)) > flipsIn(text)
      );
    });
  });
  return { count: caught.filter(Boolean).length, of: caught.length };
}

export function evaluateOnSpeech() {
  const spoken = spokenAnswers();
  const rewritten = (style) =>
    REWRITINGS.map((one) => {
      const said = spoken[one.speaker][one.answer];
      const words = said.split(' ');
      const text = one[style].replace(/@(\d+)\+(\d+)/g, (_, from, count) =>
        words.slice(+from, +from + +count).join(' '),
      );
      return { text, answer: edited(said) };
    });
  const [light, polished] = [rewritten('light'), rewritten('polished')];
  const refusals = [...light, ...polished]
    .map(({ text, answer }) => check(text, answer))
    .filter(({ length }) => length);
  const asSaid = Object.values(spoken)
    .flat()
    .map(edited)
    .map((answer) => ({ text: answer, answer }));
  const figures = {
    refused: { count: refusals.length, of: light.length + polished.length },
    negations: scoreFlips(asSaid),
    negationsInLight: scoreFlips(light),
    negationsInPolished: scoreFlips(polished),
  };
  console.table(figures);
  console.log(
    `Refused for: ${refusals.map((objections) => [...new Set(objections.map(({ kind }) => kind))].join('+')).join(', ')}`,
  );
  return figures;
}
