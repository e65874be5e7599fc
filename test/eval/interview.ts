import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { Client } from '../../cli/client';
import type { Question } from '../../schema/answers';
import { ANSWERS_PER_STAGE, STAGE_IDS } from '../../schema/stages';
import { hear } from '../../worker/language/english/interview/hear';
import { INVITATIONS, RETURNS } from '../../worker/language/english/interview/phrasings';
import { findTopic } from '../../worker/language/english/interview/topics';

interface Life {
  author: { firstName: string; lastName: string };
  answers: { text: string }[];
}

export interface Told {
  question: Question;
  text: string;
}

export interface InterviewFigures {
  turns: number;
  /** Questions whose words had been asked before. */
  repeats: number;
  /** Questions that came straight after a rich answer in the same stage. */
  afterRich: number;
  /** Of those, the ones about something in that answer. */
  followUps: number;
  /** Of those, the general invitations to say more. */
  invitations: number;
  /** Signed in, with the whole life told. */
  author: Client;
  told: Told[];
}

/** Tells a life to a running server, passage by passage whatever is asked, and prints what the interviewer did. */
export async function evaluateInterview(
  address: string,
  adminToken: string,
  lifeFile: string | URL,
): Promise<InterviewFigures> {
  const life: Life = JSON.parse(readFileSync(lifeFile, 'utf8'));
  const author = await register(address, adminToken, life.author);
  const told = await tell(author, life);
  const afterRich = told.flatMap(({ question }, at) => {
    const last = told[at - 1];
    const follows = last?.question.questionStageId === question.questionStageId && hear(last.text).rich;
    return follows ? [{ question, last: last.text }] : [];
  });
  const figures = {
    turns: told.length,
    repeats: told.length - new Set(told.map(({ question }) => wordsOf(question.question).join(' '))).size,
    afterRich: afterRich.length,
    followUps: afterRich.filter(({ question, last }) => followsUp(question, last)).length,
    invitations: afterRich.filter(({ question }) => INVITATIONS.includes(question.question)).length,
  };
  const share = (count: number): string => `${count} (${((100 * count) / figures.turns).toFixed(1)}%)`;
  console.table({
    Questions: figures.turns,
    Repeated: figures.repeats,
    'Asked after a rich answer': figures.afterRich,
    'Following up on it': share(figures.followUps + figures.invitations),
    '  about something in it': share(figures.followUps),
    '  general invitations': share(figures.invitations),
  });
  return { ...figures, author, told };
}

export async function register(address: string, adminToken: string, name: Life['author']) {
  const [accessCode] = await new Client(address, adminToken).issueCodes({ plan: 'author', kind: 'access', count: 1 });
  const author = new Client(address);
  const { firstName, lastName } = name;
  const email = `${randomUUID()}@example.com`;
  const account = { firstName, lastName, email, password: randomUUID(), accessCode };
  const { id } = await author.call('POST', '/api/register', account);
  return Object.assign(author, { id });
}

async function tell(author: Client, { answers }: Life): Promise<Told[]> {
  const told: Told[] = [];
  for (const [index, stageId] of STAGE_IDS.entries()) {
    const started = await author.call<{ conversation: { id: string } }>('POST', '/api/memoir/start', { stageId });
    const conversationId = started.conversation.id;
    for (const { text } of answers.slice(index * ANSWERS_PER_STAGE, (index + 1) * ANSWERS_PER_STAGE)) {
      const { question } = await author.call<{ question: Question }>('POST', '/api/memoir/next-question', {
        conversationId,
      });
      await author.call('POST', '/api/memoir/respond', { conversationId, questionId: question.id, responseText: text });
      told.push({ question, text });
    }
  }
  return told;
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

const ASKING_WORDS = new Set(
  wordsOf(`what when where which would could about your yours that this there those these with from have were been
    remember think first time days like most said mentioned else more tell some something then them they back`),
);

/** The API does not say what a question drew on, so this goes by its words, in the same way for every provider. */
function followsUp({ origin, question, prompt }: Question, last: string): boolean {
  const returns = RETURNS.some((opening) => `${question} ${prompt}`.includes(opening.replace(' #.', '')));
  if (origin !== 'follow-up' || returns || INVITATIONS.includes(question)) return false;
  // "Mama" is asked about as "your mother", and "we swam" as swimming.
  const { mentions } = hear(last);
  if (mentions.some(({ label }) => question.includes(findTopic(label)?.question ?? label))) return true;
  const said = new Set(wordsOf(last));
  const quoted = question.match(/^You mentioned (?:\w+ )*(\w+)\./)?.[1];
  return wordsOf(question).some(
    (word) => said.has(word) && (word === quoted || (word.length > 3 && !ASKING_WORDS.has(word))),
  );
}
