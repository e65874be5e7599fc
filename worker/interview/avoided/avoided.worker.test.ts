import { expect, it } from 'vitest';
import { THEMES } from '../../../schema/themes';
import { newAuthor } from '../../../test/worker/client';
import { bankQuestions } from '../../questions/bank/bank';
import { touchesAvoided } from './rules';
import { MOST_SUBJECTS } from './topics';

const LIST = '/api/user/avoided-topics';
const FILLER =
  'The winters were long in those days and the road was often shut, so the evenings went by slowly with cards and talk beside the stove.';

async function sitDown(plan = 'author') {
  const author = await newAuthor(plan);
  await author.ok('PATCH', '/api/user/settings', { autoChapterGen: false });
  const [path, body] =
    plan === 'author'
      ? ['/api/memoir/next-question', { conversationId: `${author.id}.childhood` }]
      : ['/api/life-stages/childhood/next-question'];
  const next = async () => (await author.ok('POST', path, body)).question;
  async function say(originalTranscript) {
    const question = await next();
    await author.ok('POST', '/api/responses', { questionId: question.id, originalTranscript });
    return question;
  }
  return { author, next, say, avoid: (kind, value) => author.ok('POST', LIST, { kind, value }) };
}

it.each([
  ['my husband Frank', "What was Frank's work?", true],
  ['my husband Frank', 'What do you remember of your wedding?', true],
  ['Mom', 'What did your parents do?', true],
  ['jose', 'Who was José?', true],
  ['母亲', '您的母亲是什么样的人？', true],
  ['the war', 'Where was it warm?', false],
  ['my sister Ann', 'What was your annual treat?', false],
  ['a.*', 'What did you play?', false],
])('ruling out "%s" and asking "%s": %s', (value, text, touches) => {
  expect(touchesAvoided(text, [{ kind: 'subject', value }])).toBe(touches);
});

it('drops the open question on a person, and does not return to her', async () => {
  const { next, say, avoid } = await sitDown();
  await say(`My sister Ruth shared the room. ${FILLER}`);
  const { subject } = await next();
  expect(subject).toBe('your sister Ruth');
  await avoid('subject', subject);
  for (let turn = 0; turn < 12; turn++) {
    const { question, prompt } = await say(`I remember that Ruth and I ran off to the fair. ${FILLER}`);
    expect(`${question} ${prompt}`).not.toMatch(/Ruth|sister|fair/);
  }
});

it.each(['author', 'storyteller'])('fills a stage with every theme ruled out, for the %s plan', async (plan) => {
  const { author, next, say, avoid } = await sitDown(plan);
  await next();
  for (const theme of THEMES) await avoid('theme', theme);
  const asked = [];
  while (asked.length < 50) asked.push(await say('Not much.'));
  expect(asked.filter(({ theme }) => theme)).toEqual([]);
  expect(new Set(asked.map(({ question }) => question)).size).toBe(50);
  expect((await author.ok('GET', '/api/user/progress'))[1].progress.completedQuestions).toBe(50);
});

it('keeps one question out until she, and nobody else, allows it again', async () => {
  const { author, next, avoid } = await sitDown('storyteller');
  const [first, second] = bankQuestions('childhood');
  await avoid('question', first.id);
  const list = await avoid('question', first.id);
  expect(list).toMatchObject([{ label: first.question }]);
  expect((await (await newAuthor()).refused('DELETE', `${LIST}/${list[0].id}`)).status).toBe(404);
  expect((await next()).id).toBe(second.id);
  expect(await author.ok('DELETE', `${LIST}/${list[0].id}`)).toEqual([]);
  expect((await next()).id).toBe(first.id);
});

it('refuses an empty topic, an unknown theme or question, and one topic too many', async () => {
  const { author, avoid } = await sitDown();
  const refused = (kind, value) => author.refused('POST', LIST, { kind, value });
  expect((await refused('subject', ' ?! ')).message).toContain('type a name');
  expect((await refused('theme', 'weather')).status).toBe(400);
  expect((await refused('question', 'nothing')).status).toBe(404);
  for (let count = 0; count < MOST_SUBJECTS; count++) await avoid('subject', `topic${count}`);
  expect((await refused('subject', 'another')).message).toContain(`${MOST_SUBJECTS}`);
});
