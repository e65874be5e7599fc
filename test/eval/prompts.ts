import { readFileSync } from 'node:fs';
import { ANSWERS_PER_STAGE, STAGE_IDS } from '../../schema/stages';
import { chooseQuestion } from '../../worker/interview/choose';
import { LAST_ANSWERS } from '../../worker/interview/model/life';
import { brief, FACTS_PER_ANSWER } from '../../worker/interview/model/prompt';
import { estimateTokens } from '../../worker/platform/ai/model';

const GARLAND = new URL('../../../shared/data/lives/garland.json', import.meta.url);
/** As long as the prompt allows a note to be: ten words. */
const NOTE = 'someone or somewhere that mattered much in those early years';

/**
 * Builds the real prompt for each question of a life, with no model. What a model would note is stood in for by the
 * first names in each answer, and its questions by the bank's. Tokens are estimated from length.
 */
export function measureInterviewPrompts(
  texts = JSON.parse(readFileSync(GARLAND, 'utf8')).answers.map(({ text }) => text),
) {
  const life = { latest: [], unread: [], noted: [], asked: [] };
  const sizes = [];
  let totalOutputTokens = 0;
  for (const stageId of STAGE_IDS) {
    const situation = {
      stageId,
      answered: [],
      skipped: [],
      justSkipped: false,
      recent: [],
      looseEnds: [],
      needingCare: [],
      used: [],
    };
    life.latest = [];
    while (situation.answered.length < ANSWERS_PER_STAGE) {
      const { ask, answers } = brief('en-US', situation, life);
      const { question } = chooseQuestion(situation);
      const facts = answers.flatMap(({ id, text, toNote }, answer) => {
        if (!toNote) return [];
        const names = [...new Set(text.match(/(?<=[\p{Ll},] )\p{Lu}\p{Ll}+/gu))].slice(0, FACTS_PER_ANSWER);
        life.noted.unshift({ answerId: id, stageId, facts: names.map((name) => ({ name, note: NOTE })) });
        return names.map((name) => ({ answer, name, note: NOTE }));
      });
      totalOutputTokens += estimateTokens(
        JSON.stringify({ question: question.question, theme: question.theme, subject: null, names: [], facts }),
      );
      const told = {
        id: `answer-${sizes.length}`,
        revision: 1,
        questionId: question.id,
        text: texts[sizes.length % texts.length],
      };
      sizes.push(estimateTokens(ask.system + JSON.stringify(ask.data)));
      situation.answered.push(question);
      life.asked.unshift({ id: question.id, stageId, text: question.question, mayShow: true });
      life.latest = [told, ...life.latest].slice(0, LAST_ANSWERS);
    }
  }
  const totalInputTokens = sizes.reduce((sum, size) => sum + size, 0);
  return { atTurn25: sizes[24], atTurn350: sizes[349], totalInputTokens, totalOutputTokens };
}
