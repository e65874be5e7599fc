import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { OWN_STORY } from '../../schema/answers';
import { answers } from '../../schema/tables/answers';
import { mailTo, services } from '../../test/worker/client';
import { confirmedAuthor, newHelper } from '../../test/worker/family';
import { newTake } from '../../test/worker/voice';
import { findAuthor } from '../accounts/authors';
import { isAvoided } from '../interview/avoided/rules';
import { questionByPhone, stillFitToSay } from '../interview/by-phone';
import { bankQuestions, findBankQuestion } from '../questions/bank/bank';
import { SPANISH } from '../questions/bank/spanish/translation';
import { isLight, slugOf } from '../questions/bank/subjects';
import { runCron } from './cron';

const { hometown } = SPANISH.bank.childhood;
const inSpanish = ({ id, questionStageId }) => SPANISH.bank[questionStageId][slugOf(id)];

async function sitDown(plan = 'author') {
  const author = await confirmedAuthor(plan);
  const speak = (language) => author.ok('PATCH', '/api/user/settings', { language });
  await speak('es-MX');
  const interviewed = async (more = {}) =>
    (await author.ok('POST', '/api/memoir/next-question', { conversationId: `${author.id}.childhood`, ...more }))
      .question;
  const listed = async (stageId = 'childhood') =>
    (await author.ok('POST', `/api/life-stages/${stageId}/next-question`)).question;
  return { author, speak, interviewed, listed };
}

test('the fixed list and the short path are in Spanish', async () => {
  const { author, listed } = await sitDown('storyteller');
  expect(await listed()).toMatchObject({ id: 'childhood.hometown', ...hometown });
  expect(await author.ok('GET', '/api/life-stages/childhood/questions')).toMatchObject(
    Object.values(SPANISH.bank.childhood),
  );
  const path = (await author.ok('GET', '/api/book/short/questions')).map(({ question }) => question);
  expect(path).toHaveLength(12);
  expect(path).toMatchObject(path.map(inSpanish));
});

test('the open question follows her language, and a call asks it in English', async () => {
  const { author, speak, interviewed } = await sitDown();
  expect(await interviewed()).toMatchObject({ ...hometown, text: hometown.question });
  const { id, question } = findBankQuestion('childhood.hometown');
  const she = await findAuthor(services, author.id);
  const byPhone = await questionByPhone(services, she, { taken: [], unread: [], dialled: true });
  expect(byPhone).toMatchObject(findBankQuestion('early-childhood.birthplace'));
  expect(await stillFitToSay(services, she, id, true)).toMatchObject({ question });
  await speak('en-US');
  expect(await interviewed()).toMatchObject({ id, question });
});

test('a lighter question is judged by its English words', async () => {
  const { interviewed } = await sitDown();
  await interviewed();
  const lighter = await interviewed({ steer: 'lighter' });
  expect(lighter).toMatchObject(inSpanish(lighter));
  expect(isLight(findBankQuestion(lighter.id))).toBe(true);
});

test('her answer keeps the Spanish question, and a story of her own stays untitled', async () => {
  const { author } = await sitDown();
  const say = (questionId) => author.ok('POST', '/api/responses', { questionId, originalTranscript: 'Junto al río.' });
  expect(await say('childhood.hometown')).toMatchObject({ questionText: hometown.question });
  const own = await author.ok('POST', '/api/life-stages/childhood/own-story');
  expect(own).toMatchObject(SPANISH.ownStory);
  expect(await say(own.id)).toMatchObject({ questionText: OWN_STORY });
});

test('so does an answer that begins with a recording', async () => {
  const { author } = await sitDown();
  await newTake(author);
  const [draft] = await services.db.select().from(answers).where(eq(answers.authorId, author.id));
  expect(draft.questionText).toBe(inSpanish(findBankQuestion(draft.questionId)).question);
});

test('a helper reads it out in Spanish', async () => {
  const { author } = await sitDown();
  const helper = await newHelper(author);
  const { question } = await helper.ok('POST', `/api/help/${author.id}/next-question`, {
    stageId: 'childhood',
    passed: [],
  });
  expect(question).toMatchObject(inSpanish(question));
});

test('a reminder quotes it in Spanish', async () => {
  const { author } = await sitDown('storyteller');
  await author.ok('PATCH', '/api/user/settings', { timeZone: 'UTC', notificationTime: '18:00' });
  const instant = new Date(Date.now() + 8 * 86_400_000);
  instant.setUTCHours(18, 0, 0, 0);
  await runCron({ ...services, now: () => instant });
  const reminder = mailTo(author.account.email).find(({ subject }) => subject.startsWith('Una pregunta'));
  expect(reminder.text).toContain(SPANISH.bank['early-childhood'].birthplace.question);
});

test('she rules out a subject in Spanish, or a question by its Spanish words', async () => {
  const { author, listed } = await sitDown('storyteller');
  const avoid = (kind, value) => author.ok('POST', '/api/user/avoided-topics', { kind, value });
  expect(await avoid('question', 'childhood.hometown')).toMatchObject([{ label: hometown.question }]);
  expect((await listed()).id).toBe('childhood.outdoor-games');
  await avoid('subject', 'las reglas');
  expect((await listed()).id).toBe('childhood.best-friend');
});

test.each([
  ['mi marido', 'young-adulthood', ['meeting-someone', 'wedding-day'], 8],
  ['my husband', 'young-adulthood', ['meeting-someone', 'wedding-day'], 8],
  ['Mamá', 'early-childhood', ['mother', 'how-parents-met'], 5],
  ['los años de la guerra', 'young-adulthood', ['service'], 2],
  ['mis hijos', 'building-a-life', ['children-arrive', 'bedtime-ritual'], 8],
])('ruling out "%s" stops those questions, and few others', (value, stageId, slugs, most) => {
  const avoided = [{ kind: 'subject', value, language: 'es-ES' }];
  const stopped = bankQuestions(stageId).filter((one) => isAvoided(one, avoided));
  expect(stopped.map(({ id }) => slugOf(id))).toEqual(expect.arrayContaining(slugs));
  expect(stopped.length).toBeLessThanOrEqual(most);
});

test('Spanish words rule out nothing for someone who is asked in English', () => {
  const avoided = [{ kind: 'subject', value: 'guerra', language: 'en-US' }];
  expect(bankQuestions('early-childhood').filter((one) => isAvoided(one, avoided))).toEqual([]);
});
