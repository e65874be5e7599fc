import { eq } from 'drizzle-orm';
import { expect, it } from 'vitest';
import { answers } from '../../../schema/tables/answers';
import { services, tell } from '../../../test/worker/client';
import { newSpeaker } from '../../../test/worker/voice';

it('keeps a private answer, its facts and the questions drawn from it out of the prompt', async () => {
  const prompts = [];
  const author = await newSpeaker(async (_, { messages }) => {
    prompts.push(messages[1].content);
    const facts = [{ answer: 0, name: 'Ruth', note: 'her sister' }];
    return {
      response: {
        question: 'What was Ruth like?',
        theme: 'family',
        subject: 'Ruth',
        names: ['Ruth'],
        facts,
        gravity: null,
        acknowledgement: null,
      },
    };
  });
  const next = async () =>
    (await author.ok('POST', '/api/memoir/next-question', { conversationId: `${author.id}.childhood` })).question;
  const [{ id }] = await tell(author, 'childhood', 'My sister Ruth shared the room.');
  const question = await next();
  expect(question.text).toBe('What was Ruth like?');
  await author.ok('POST', '/api/responses', { questionId: question.id, originalTranscript: 'She was kind.' });

  await services.db.update(answers).set({ visibility: 'private' }).where(eq(answers.id, id));
  expect((await next()).origin).toBe('bank');
  expect(prompts.at(-1)).toContain('She was kind.');
  expect(prompts.at(-1)).not.toContain('Ruth');
});
