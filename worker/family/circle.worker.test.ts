import { env } from 'cloudflare:workers';
import { expect, test } from 'vitest';
import { mailTo, newAuthor, services, tell, Visitor } from '../../test/worker/client';
import { confirmedAuthor, newMember } from '../../test/worker/family';
import { photoForm } from '../../test/worker/photos';
import { deliverMail } from '../mail/outbox';
import { sendDueDigests } from './digest';

const STORY =
  'My sister Philippa and I used to walk down to the river every morning before school, and she taught me how to whistle through a blade of grass while we waited for the boat.';
const next = async (author, stageId = 'childhood') =>
  (await author.ok('POST', '/api/memoir/next-question', { conversationId: `${author.id}.${stageId}` })).question;

test('an invitation needs her confirmed address, survives being looked at, and works once and not for ever', async () => {
  const invitee = { name: 'Clare', email: 'clare@example.com' };
  expect(await (await newAuthor()).refused('POST', '/api/family/members', invitee)).toMatchObject({
    code: 'email_unconfirmed',
  });
  const author = await confirmedAuthor();
  await author.ok('POST', '/api/family/members', invitee);
  await env.DB.prepare('update members set invited_at = 0').run();
  await new Visitor().refused('POST', `/api/invitations/${mailTo(invitee.email)[0].token}`);
  await author.ok('POST', '/api/family/members', invitee);
  const path = `/api/invitations/${mailTo(invitee.email)[0].token}`;
  expect(await new Visitor().ok('GET', path)).toEqual({ name: 'Clare', authorName: 'Ada Example' });
  const replies = await Promise.all([new Visitor().send('POST', path), new Visitor().send('POST', path)]);
  expect(replies.map(({ status }) => status).toSorted()).toEqual([200, 400]);
});

test('one person can be an author and in two circles', async () => {
  const [mother, aunt, daughter] = [await confirmedAuthor(), await confirmedAuthor(), await confirmedAuthor()];
  for (const author of [mother, aunt]) await newMember(author, daughter.account);
  expect((await daughter.ok('GET', '/api/circles')).map(({ authorId }) => authorId).toSorted()).toEqual(
    [mother.id, aunt.id].toSorted(),
  );
  expect(await daughter.ok('GET', '/api/user/progress')).toHaveLength(7);
});

test('a question with a photo is asked next, and she is told once about all that was written', async () => {
  const author = await confirmedAuthor();
  const [story] = await tell(author, 'childhood', STORY);
  const clare = await newMember(author);
  const circle = `/api/circles/${author.id}`;
  await clare.refused(
    'POST',
    `${circle}/photo-questions`,
    ...(await photoForm({ question: 'Broken?', full: new Uint8Array(9) })),
  );
  await clare.ok('POST', `${circle}/photo-questions`, ...(await photoForm({ question: 'Who is this?' })));
  await clare.ok('POST', `${circle}/stories/${story.id}/notes`, { text: 'I never knew <that>!' });
  await clare.ok('POST', `${circle}/spellings`, { written: 'Philippa', suggested: 'Filippa' });
  // Two, if the hour turned meanwhile.
  expect([1, 2]).toContain(
    mailTo(author.account.email).filter(({ subject }) => subject.startsWith('Clare has')).length,
  );
  expect(await author.ok('GET', '/api/family/news')).toEqual({ unread: 3 });
  expect(await author.ok('GET', '/api/family')).toMatchObject({
    notes: [{ from: 'Clare', text: 'I never knew <that>!' }],
    questions: [{ question: 'Who is this?' }],
    spellings: [{ suggested: 'Filippa' }],
  });

  const asked = await next(author, 'later-years');
  expect(asked).toMatchObject({ question: 'Who is this?', prompt: 'A question from Clare.' });
  await author.ok('POST', '/api/responses', {
    questionId: asked.id,
    originalTranscript: 'That is my aunt Ivy, outside the shop.',
  });
  const { stories, questions, progress } = await clare.ok('GET', circle);
  expect([stories[0].photos.length, questions[0].state, progress[1].progress.completedQuestions]).toEqual([
    1,
    'answered',
    1,
  ]);
});

test('a question that she went on from with only her voice kept is still waiting, not declined', async () => {
  const author = await confirmedAuthor();
  const clare = await newMember(author);
  const circle = `/api/circles/${author.id}`;
  await clare.ok('POST', `${circle}/questions`, { question: 'How did you learn to swim?' });
  const { id: questionId } = await next(author);
  await author.ok('PUT', `/api/takes/${crypto.randomUUID()}`, {
    questionId,
    startedAt: Date.now(),
    authorId: author.id,
  });
  await author.ok('POST', `/api/questions/${questionId}/skip`);
  expect((await clare.ok('GET', circle)).questions).toMatchObject([{ state: 'waiting' }]);
});

test('a follow-up does not give away a story that family cannot read, and is hidden for as long as that is private', async () => {
  const author = await confirmedAuthor();
  const clare = await newMember(author);
  const [story] = await tell(author, 'childhood', STORY);
  await author.ok('POST', '/api/responses', {
    questionId: (await next(author)).id,
    originalTranscript: 'Yes, always.',
  });
  expect((await clare.ok('GET', `/api/circles/${author.id}`)).stories[0].question).toContain('Philippa');
  await author.ok('POST', '/api/book/editions');

  await author.ok('PATCH', `/api/responses/${story.id}/visibility`, { visibility: 'book' });
  expect(JSON.stringify(await clare.ok('GET', `/api/circles/${author.id}`))).not.toContain('Philippa');
  await author.ok('PATCH', `/api/responses/${story.id}/visibility`, { visibility: 'private' });
  await author.ok('POST', '/api/book/editions/1/restore');
  expect(JSON.stringify(await author.ok('GET', '/api/book'))).not.toContain('Philippa');
  await author.ok('PATCH', `/api/responses/${story.id}/visibility`, { visibility: 'family' });
  expect(JSON.stringify(await author.ok('GET', '/api/book'))).toMatch(/Philippa[^"]*\?/);
});

test('the digest comes weekly when something is shared, and one click stops it', async () => {
  const author = await confirmedAuthor();
  const clare = await newMember(author);
  const digestsAfter = async (days) => {
    const then = { ...services, now: () => new Date(Date.now() + days * 86_400_000) };
    await sendDueDigests(then);
    await deliverMail(then, 100);
    return mailTo(clare.email).filter(({ subject }) => subject.includes('has shared'));
  };
  const [, kept] = await tell(author, 'childhood', 'One for all.', 'One for me.');
  await author.ok('PATCH', `/api/responses/${kept.id}/visibility`, { visibility: 'private' });
  expect(await digestsAfter(6)).toEqual([]);
  const [digest] = await digestsAfter(8);
  expect(digest.subject).toBe('Ada Example has shared a new story');
  expect(await digestsAfter(16)).toHaveLength(1);
  await new Visitor().ok('POST', new URL(digest.headers['List-Unsubscribe'].slice(1, -1)).pathname, '', {
    origin: 'https://mail.test',
  });
  expect(await clare.ok('GET', '/api/circles')).toMatchObject([{ digest: false }]);
});

test('her steward finishes a short book, and she sees what was done', async () => {
  const author = await confirmedAuthor();
  await tell(author, 'childhood', STORY);
  const clare = await newMember(author);
  await author.ok('PUT', '/api/family/steward', { memberId: clare.memberId });
  await clare.ok('PATCH', `/api/book?story=${author.id}`, { dedication: 'For us all' });
  await clare.ok('POST', `/api/autobiography/generate?story=${author.id}`);
  expect(await author.ok('GET', '/api/book')).toMatchObject({ dedication: 'For us all' });
  expect((await author.ok('GET', '/api/family')).stewardActions).toMatchObject([
    { by: 'Clare', action: 'Had the book written' },
    { by: 'Clare', action: 'Changed the titles, dedication or cover' },
  ]);
  await author.ok('PUT', '/api/family/steward', { memberId: null });
  expect(await clare.refused('GET', `/api/book?story=${author.id}`)).toMatchObject({ status: 404 });
});

test('her steward can download the small book, which leaves out a private story', async () => {
  const author = await confirmedAuthor();
  const say = (questionId, originalTranscript) =>
    author.ok('POST', '/api/responses', { questionId, originalTranscript });
  await say('early-childhood.birthplace', 'I was born in Cork.');
  const secret = await say('early-childhood.father', 'My father drank.');
  await author.ok('PATCH', `/api/responses/${secret.id}/visibility`, { visibility: 'private' });
  const clare = await newMember(author);
  await author.ok('PUT', '/api/family/steward', { memberId: clare.memberId });

  const book = JSON.stringify(await clare.ok('GET', `/api/book/short?story=${author.id}`));
  expect(book).toContain('born in Cork');
  expect(book).not.toContain('drank');
  const file = await clare.send('GET', `/api/book/short/pdf?story=${author.id}`);
  expect(new TextDecoder().decode(await file.arrayBuffer())).toMatch(/^%PDF-/);
  expect((await author.ok('GET', '/api/family')).stewardActions).toMatchObject([
    { action: 'Downloaded the small book' },
  ]);
});

test('her progress does not show family that there is a story she keeps to herself', async () => {
  const author = await confirmedAuthor();
  const member = await newMember(author);
  await tell(author, 'childhood', 'We kept hens.');
  const progress = async () => (await member.ok('GET', `/api/circles/${author.id}`)).progress;
  const before = await progress();
  const [secret] = await tell(author, 'childhood', 'I let them out.');
  await author.ok('PATCH', `/api/responses/${secret.id}/visibility`, { visibility: 'private' });
  expect(await progress()).toEqual(before);
  expect(before[1].progress.completedQuestions).toBe(1);
});
