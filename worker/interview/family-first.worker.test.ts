import { describe, expect, it } from 'vitest';
import { members, messages } from '../../schema/tables/family';
import { photos } from '../../schema/tables/photos';
import { questions } from '../../schema/tables/questions';
import { newAuthor, newRelative, services, tell } from '../../test/worker/client';
import { toQuestionRow } from '../questions/questions';

async function ask(author, id, askedAt, question = 'How did you learn to swim?') {
  const asked = {
    id,
    question,
    prompt: 'A question from Nora.',
    order: 0,
    questionStageId: 'later-years',
    origin: 'family',
    theme: null,
  };
  await services.db.insert(questions).values(toQuestionRow(author.id, asked, new Date(askedAt)));
  const [{ id: personId }, at] = [await newRelative(), new Date(askedAt)];
  const sender = { authorId: author.id, personId, name: 'Nora' };
  await services.db
    .insert(members)
    .values({ ...sender, id: personId, email: personId, invitedAt: at, toldThrough: at, stopToken: personId });
  await services.db.insert(messages).values({ ...sender, id, kind: 'question', text: question, createdAt: at });
}

const flows = {
  async list(author, skipped?) {
    if (skipped) await author.ok('POST', `/api/questions/${skipped.id}/skip`);
    return (await author.ok('POST', '/api/life-stages/childhood/next-question')).question;
  },
  async interview(author, skipped?) {
    const turn = {
      conversationId: `${author.id}.childhood`,
      skipCurrentTopic: Boolean(skipped),
      questionId: skipped?.id,
    };
    return (await author.ok('POST', '/api/memoir/next-question', turn)).question;
  },
};
const answer = (author, questionId) =>
  author.ok('POST', '/api/responses', { questionId, originalTranscript: 'In the river.' });

describe.each(Object.entries(flows))('in the %s', (_, next) => {
  it('family questions come first, oldest first, and a declined one never returns', async () => {
    const author = await newAuthor();
    const usual = await next(author);
    await ask(author, 'newer', 2);
    await ask(author, 'older', 1);
    const first = await next(author);
    expect(first).toMatchObject({ id: 'older', prompt: 'A question from Nora.' });
    expect((await next(author, first)).id).toBe('newer');
    expect((await next(author, first)).id).toBe('newer');
    await answer(author, 'newer');
    expect((await next(author)).id).toBe(usual.id);
  });

  it('one waits for her draft, and is not declined by a skip meant for another question', async () => {
    const author = await newAuthor();
    const usual = await next(author);
    const draft = await author.ok('POST', '/api/responses/draft', { questionId: usual.id });
    await author.ok('PATCH', `/api/responses/${draft.id}/autosave`, {
      originalTranscript: 'We lived',
      status: 'recording',
    });
    await ask(author, 'swim', 1);
    expect((await next(author)).id).toBe(usual.id);
    expect((await next(author, usual)).id).toBe('swim');
    expect((await next(author)).id).toBe('swim');
  });

  it('one comes with its photo, and one on a ruled-out subject is not asked', async () => {
    const author = await newAuthor();
    await author.ok('POST', '/api/user/avoided-topics', { kind: 'subject', value: 'Frank' });
    await ask(author, 'frank', 1, 'Why did Frank leave?');
    await ask(author, 'swim', 2);
    const draft = await author.ok('POST', '/api/responses/draft', { questionId: 'swim' });
    await services.db.insert(photos).values({
      authorId: author.id,
      id: 'pier',
      answerId: draft.id,
      caption: '',
      width: 9,
      height: 9,
      createdAt: new Date(),
    });
    expect(await next(author)).toMatchObject({ id: 'swim', photoId: 'pier' });
  });
});

it('a full stage still asks a family question', async () => {
  const author = await newAuthor();
  await author.ok('PATCH', '/api/user/settings', { autoChapterGen: false });
  await tell(author, 'childhood', ...Array(50).fill('I remember it well.'));
  await ask(author, 'swim', 1);
  for (const next of Object.values(flows)) expect((await next(author)).id).toBe('swim');
  await answer(author, 'swim');
  expect(await flows.list(author)).toBeNull();
});
