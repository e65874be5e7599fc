// The Spanish rules on Rubén Darío's autobiography, with no server and no model. Tune on the first half only.
// SHOW_QUESTIONS=1 prints the follow-ups that the first half gets.

import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ANSWERS_PER_STAGE, STAGE_IDS } from '../../schema/stages';
import { chooseQuestion } from '../../worker/interview/choose';
import type { Situation } from '../../worker/interview/situation';
import { rulesFor } from '../../worker/language/rules';
import { tidy } from '../../worker/language/tidy';
import { checkPart } from '../../worker/writer/check';
import { seededPick } from './check-planting';

const MEMOIR = new URL('../../../shared/data/memoirs/es-dario.txt', import.meta.url);
const LANGUAGE = 'es-MX';
const ANSWER_WORDS = 90;
const NAMES =
  'Margarita Teodoro Ingrid Okafor Beatriz Eulalia Kowalski Consuelo Wenceslao Yolanda Rosa Luz Pilar Hilario Quiroga Amparo'.split(
    ' ',
  );
const PLACES = 'Toledo Lisboa Oaxaca Nairobi Cuenca Rosario'.split(' ');
const NUMBERS =
  'dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince veinte treinta cuarenta cincuenta cien'.split(
    ' ',
  );

const wordsIn = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
const percent = (count: number, of: number): string => `${count}/${of} (${((100 * count) / of).toFixed(2)}%)`;

/** From the first chapter to the end, cut after the first sentence that makes an answer long enough. */
function readAnswers(): string[] {
  const book = readFileSync(MEMOIR, 'utf8').replaceAll('\r', '');
  const prose = book
    .slice(book.indexOf('Tengo más años'), book.indexOf('End of the Project Gutenberg'))
    .replace(/\[imagen[^\]]*\]|^[IVXL]+$|^ {2,}.*$|_/gm, '')
    .replaceAll('--', '—')
    .replace(/\s+/g, ' ');
  const answers = [''];
  for (const sentence of prose.split(/(?<=\p{Ll}{3}\. )(?=\p{Lu})/u)) {
    if (wordsIn(answers.at(-1) ?? '').length >= ANSWER_WORDS) answers.push('');
    answers.push(answers.pop() + sentence);
  }
  return answers.map((answer) => answer.trim());
}

function wordsKept(answer: string): number {
  const left = Map.groupBy(wordsIn(tidy({ text: answer, manner: 'spoken' }, LANGUAGE).join(' ')), (word) => word);
  return wordsIn(answer).filter((word) => left.get(word)?.pop()).length;
}

/** What is asked after each answer but a stage's last. Her people and years are left out, and so is the sketch. */
function interview(answers: string[]) {
  const rules = rulesFor(LANGUAGE).interview;
  if (!rules) throw new Error('Spanish has no rules for the interview.');
  const life: Pick<Situation, 'used' | 'looseEnds' | 'needingCare'> = { used: [], looseEnds: [], needingCare: [] };
  return STAGE_IDS.flatMap((stageId, stage) => {
    const situation: Situation = { ...life, stageId, rules, answered: [], skipped: [], justSkipped: false, recent: [] };
    let { question } = chooseQuestion(situation);
    return answers.slice(stage * ANSWERS_PER_STAGE, (stage + 1) * ANSWERS_PER_STAGE - 1).map((text, at) => {
      const [answerId, hearing] = [`${stageId} ${at}`, rules.hear(text)];
      situation.answered.push({ ...question, theme: question.theme ?? null });
      situation.recent = [{ ...hearing, answerId, questionText: question.question }, situation.recent[0]];
      life.looseEnds.push(...hearing.mentions.map((one) => ({ ...one, answerId, stageId })));
      life.needingCare.push(...hearing.mentions.filter(({ tone }) => tone !== 'plain'));
      const justTold = { answerId, gravity: hearing.gravity, stayedWith: false, mourned: [] };
      const choice = chooseQuestion({ ...situation, justTold });
      life.used.push(...choice.marks);
      question = choice.question;
      const isGeneral = rules.invitations.includes(question.question);
      return { text, rich: hearing.rich, question, followsUp: choice.sources.includes(answerId) && !isGeneral };
    });
  });
}

/** One of each kind to an answer, where it has room for one. */
function plantings(answers: string[]) {
  const pick = seededPick(1867);
  const end = /(?<=\p{Ll}{3})(?=\.(?: \p{Lu}|$))/gu;
  return answers.flatMap((answer) => {
    const stranger = (names: string[]) => pick(names.filter((name) => !answer.includes(name)));
    const plant = (kind: string, where: RegExp, make: (found: string) => string) => {
      const found = pick([...answer.matchAll(where)]);
      if (!found) return [];
      return {
        kind,
        answer,
        text: answer.slice(0, found.index) + make(found[0]) + answer.slice(found.index + found[0].length),
      };
    };
    return [
      plant('swapped name', /(?<=[\p{Ll},] )\p{Lu}\p{Ll}{2,}/gu, () => `${stranger([...NAMES, ...PLACES])}`),
      plant('added name', end, () => ` con ${stranger(NAMES)}`),
      plant(
        'name opening a sentence',
        end,
        () => `. ${stranger(NAMES)} ${pick(['estaba allí', 'vino también', 'nunca lo olvidó', 'y yo lo hablamos'])}`,
      ),
      plant(
        'changed number',
        new RegExp(`(?<![\\p{L}\\d])(?:\\d+|${NUMBERS.join('|')})(?![\\p{L}\\d])`, 'gu'),
        (found) =>
          /\d/.test(found)
            ? `${Number(found) + (pick([1, 2, 3, 10]) ?? 1)}`
            : `${pick(NUMBERS.filter((one) => one !== found))}`,
      ),
    ].flat();
  });
}

/** Only an objection to the paragraph counts. Noticing that the replaced word went missing does not. */
function isRefused(text: string, answer: string): boolean {
  const about = { language: LANGUAGE, authorNames: ['Rubén', 'Darío'] };
  const objections = checkPart([{ text, sources: ['a'] }], [{ id: 'a', question: '', text: answer }], about);
  return objections.some(({ kind }) => kind === 'name' || kind === 'number');
}

describe.skipIf(!existsSync(MEMOIR)).each(['first', 'second'])(
  'the %s half of ../shared/data/memoirs/es-dario.txt',
  (which) => {
    const half = (): string[] => {
      const all = readAnswers();
      return which === 'first' ? all.slice(0, all.length / 2) : all.slice(all.length / 2);
    };

    test('keeps its words', () => {
      const answers = half();
      const [kept, said] = [answers.reduce((sum, one) => sum + wordsKept(one), 0), wordsIn(answers.join(' ')).length];
      console.log(which, 'half, words kept:', percent(kept, said));
      expect(kept / said).toBeGreaterThanOrEqual(0.998);
    });

    test('is followed up', () => {
      const rich = interview(half()).filter((turn) => turn.rich);
      const followed = rich.filter(({ followsUp }) => followsUp);
      if (process.env.SHOW_QUESTIONS && which === 'first')
        console.log(followed.map(({ question }) => question.question).join('\n'));
      console.log(which, 'half, rich answers followed up:', percent(followed.length, rich.length));
      expect(followed.length / rich.length).toBeGreaterThanOrEqual(0.25);
    });

    test('has planted names and numbers caught, and is not refused as it stands', () => {
      const answers = half();
      const planted = plantings(answers).map((one) => ({ ...one, caught: isRefused(one.text, one.answer) }));
      const caught = (some: typeof planted): number => some.filter((one) => one.caught).length;
      for (const [kind, some] of [...Map.groupBy(planted, (one) => one.kind), ['all', planted] as const])
        console.log(which, `half, caught, ${kind}:`, percent(caught(some), some.length));
      expect(caught(planted) / planted.length).toBeGreaterThanOrEqual(0.95);
      expect(answers.filter((answer) => isRefused(answer, answer))).toEqual([]);
    });
  },
);
