import { readFileSync } from 'node:fs';
import { ANSWERS_PER_STAGE, STAGE_IDS } from '../../schema/stages';
import { LAST_ANSWERS } from '../../worker/interview/model/life';
import { brief, FACTS_PER_ANSWER } from '../../worker/interview/model/prompt';
import { estimateTokens } from '../../worker/platform/ai/model';
import { bankQuestions } from '../../worker/questions/bank/bank';

/** The real interview prompts through a life, as if the model noted as many facts as it may from each answer. */
export function measureInterviewPrompts(lifeFile) {
  const passages = JSON.parse(readFileSync(lifeFile, 'utf8')).answers;
  const life = { latest: [], unread: [], noted: [], asked: [] };
  const sizes = [];
  let totalOutputTokens = 0;
  for (const stageId of STAGE_IDS) {
    const answered = [];
    life.latest = [];
    for (const question of bankQuestions(stageId).slice(0, ANSWERS_PER_STAGE)) {
      const situation = {
        stageId,
        answered,
        skipped: [],
        justSkipped: false,
        recent: [],
        looseEnds: [],
        needingCare: [],
        used: [],
        avoided: [],
      };
      const { system, data } = brief('en-US', situation, life).ask;
      sizes.push(estimateTokens(system + JSON.stringify(data)));

      const { text } = passages[sizes.length - 1];
      const names = [...new Set(text.match(/(?<=\p{Ll} )\p{Lu}\p{Ll}+/gu))].slice(0, FACTS_PER_ANSWER);
      const facts = names.map((name) => ({ name, note: 'a note of about ten words on who this was' }));
      totalOutputTokens += estimateTokens(
        JSON.stringify({ question: question.question, theme: question.theme, subject: null, names, facts }),
      );
      answered.push(question);
      life.latest = [{ id: question.id, revision: 1, questionId: question.id, text }, ...life.latest].slice(
        0,
        LAST_ANSWERS,
      );
      life.noted.unshift({ answerId: question.id, stageId, facts });
      life.asked.unshift({ id: question.id, stageId, text: question.question, mayShow: true });
    }
  }
  return {
    atTurn25: sizes[24],
    atTurn350: sizes[349],
    totalInputTokens: sizes.reduce((sum, size) => sum + size),
    totalOutputTokens,
  };
}
