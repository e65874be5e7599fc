import { setTimeout as sleep } from 'node:timers/promises';
import { estimateTokens } from '../../worker/platform/ai/model';
import { PART_CHARACTERS, pack } from '../../worker/writer/portions';
import { reviewAsk, writingAsk } from '../../worker/writer/prompts';

/** Digits, and capitalized words that do not open a sentence. Kept apart from the check, which it would otherwise only echo. */
function namesAndNumbers(text) {
  return new Set(text.match(/\d+|(?<=[\p{Ll},;] )\p{Lu}\p{Ll}+/gu));
}

/** Has the book written, and holds each answer against the paragraphs that cite it. */
export async function evaluateBook(author) {
  let status = await author.call('POST', '/api/autobiography/generate');
  for (; status.status === 'writing'; await sleep(500)) status = await author.call('GET', '/api/autobiography');
  const answers = await author.call('GET', '/api/user/responses');
  const paragraphs = (await author.call('GET', '/api/book')).chapters.flatMap(({ stories }) =>
    stories.flatMap((story) => story.paragraphs),
  );
  const figures = { answers: answers.length, reached: 0, facts: 0, factsKept: 0, setAside: status.setAside };
  for (const { id, originalTranscript } of answers) {
    const written = paragraphs
      .filter(({ kind, sources }) => kind === 'text' && sources.includes(id))
      .map(({ text }) => text)
      .join('\n');
    const facts = [...namesAndNumbers(originalTranscript)];
    figures.reached += Number(written !== '');
    figures.facts += facts.length;
    figures.factsKept += facts.filter((fact) => written.includes(fact)).length;
  }
  return { ...figures, told: answers };
}

/** The real prompts for writing and reviewing a life once, with prose as long as the answers and nothing sent back. */
export function estimateWriting(told) {
  const voice = {
    firstName: 'Ada',
    autobiographyTone: 'classic_polished',
    writingStyle: 'first-person',
    language: 'en-US',
  };
  const sizeOf = ({ system, data }) => estimateTokens(system + JSON.stringify(data));
  const tokens = { input: 0, output: 0, calls: 0 };
  for (const [stageId, answers] of Map.groupBy(told, (answer) => answer.questionStageId)) {
    const sources = answers.map((answer, index) => ({
      id: `a${index}`,
      question: answer.questionText,
      text: answer.processedSummary,
    }));
    for (const part of pack(sources, ({ question, text }) => question.length + text.length, PART_CHARACTERS)) {
      const paragraphs = part.flatMap(({ id, text }) =>
        text.split('\n\n').map((one) => ({ text: one, sources: [id] })),
      );
      tokens.input += sizeOf(writingAsk(voice, stageId, part)) + sizeOf(reviewAsk(voice, part, paragraphs));
      tokens.output += estimateTokens(JSON.stringify({ paragraphs, unsupported: [] }));
      tokens.calls += 2;
    }
  }
  return tokens;
}
