import { expect, test } from 'vitest';
import { THEMES } from '../../../schema/themes';
import { newAuthor } from '../../../test/worker/client';

const avoid = (author, kind, value) => author.ok('POST', '/api/user/avoided-topics', { kind, value });

const flows = {
  author: async (author) =>
    (await author.ok('POST', '/api/memoir/next-question', { conversationId: `${author.id}.childhood` })).question,
  storyteller: (author) => author.ok('POST', '/api/life-stages/childhood/next-question'),
};

async function fillStage(author, plan, originalTranscript) {
  const asked = [];
  for (let turn = 0; turn < 50; turn++) {
    const reply = await flows[plan](author);
    const question = reply.id ? reply : reply.question;
    asked.push(question);
    await author.ok('POST', '/api/responses', { questionId: question.id, originalTranscript });
  }
  return asked;
}

test('a person or theme that she ruled out is never asked about, and the stage still fills', async () => {
  const author = await newAuthor();
  await avoid(author, 'subject', 'Philippa');
  await avoid(author, 'theme', 'learning');
  const story =
    'My sister Philippa and I used to walk down to the river every morning, and she taught me how to whistle through a blade of grass while we waited for the boat.';
  const asked = await fillStage(author, 'author', story);
  expect(asked.filter(({ question, theme }) => question.includes('Philippa') || theme === 'learning')).toEqual([]);
  expect(new Set(asked.map(({ question }) => question)).size).toBe(50);
});

test.each(Object.keys(flows))('with every theme ruled out there is still a next question (%s)', async (plan) => {
  const author = await newAuthor(plan);
  for (const theme of THEMES) await avoid(author, 'theme', theme);
  const asked = await fillStage(author, plan, 'A short answer.');
  expect(asked.filter(({ theme }) => theme !== null)).toEqual([]);
});

test('she can change her mind', async () => {
  const author = await newAuthor();
  await avoid(author, 'subject', 'The war');
  const [topic, ...others] = await avoid(author, 'subject', ' the WAR ');
  expect(others).toEqual([]);
  expect(await author.ok('DELETE', `/api/user/avoided-topics/${topic.id}`)).toEqual([]);
  expect(await author.refused('POST', '/api/user/avoided-topics', { kind: 'subject', value: '?' })).toMatchObject({
    status: 400,
  });
});
