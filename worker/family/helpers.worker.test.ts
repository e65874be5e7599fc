import { expect, test } from 'vitest';
import { mailTo, tell } from '../../test/worker/client';
import { confirmedAuthor, newHelper, newMember } from '../../test/worker/family';
import { photoForm } from '../../test/worker/photos';
import { frames, newTake } from '../../test/worker/voice';

const STORY =
  'My sister Zelda taught me to swim in the quarry behind our farm. Zelda held me up by the collar all that summer, and she laughed until she cried when I finally got across on my own.';

async function table(plan?) {
  const author = await confirmedAuthor(plan);
  const helper = await newHelper(author);
  const record = async (originalTranscript, question?) =>
    helper.help('POST', '/api/responses', { questionId: (question ?? (await helper.ask())).id, originalTranscript });
  const refused = async (method, path, body?) => (await helper.refused(method, helper.forHer(path), body)).status;
  const log = async () => (await author.ok('GET', '/api/family')).helperActions;
  const texts = async () => (await author.ok('GET', '/api/user/responses')).map((one) => one.originalTranscript);
  async function take(questionId) {
    const path = `/api/takes/${crypto.randomUUID()}`;
    const { answerId } = await helper.help('PUT', path, { questionId, startedAt: Date.now(), authorId: author.id });
    return { path, answerId };
  }
  return { author, helper, record, refused, log, texts, take };
}

async function draft(who, questionId, originalTranscript) {
  const send = who.help ?? who.ok.bind(who);
  const { id } = await send('POST', '/api/responses/draft', { questionId });
  return send('PATCH', `/api/responses/${id}/autosave`, { originalTranscript, status: 'recording' });
}

const hide = (author, { id }) => author.ok('PATCH', `/api/responses/${id}/visibility`, { visibility: 'private' });
const herQuestion = async (author) =>
  (await author.ok('POST', '/api/memoir/next-question', { conversationId: `${author.id}.childhood` })).question;

test('a story recorded on the helper’s phone is hers, is listed once, and can be removed', async () => {
  const { author, helper, record, log, texts, take } = await table();
  const question = await helper.ask();
  expect(question.id).toBe((await herQuestion(author)).id);
  const { path, answerId } = await take(question.id);
  await helper.help('PUT', `${path}/sound/0`, frames(3));
  await draft(helper, question.id, 'My sister');
  expect((await helper.ask()).id).toBe(question.id);
  await record(STORY, question);
  await helper.help('POST', `${path}/hand-over`, { shown: STORY });

  expect(await texts()).toEqual([STORY]);
  expect(await (await author.send('GET', `/api/responses/${answerId}/recording`)).bytes()).toEqual(frames(3));
  expect(await log()).toMatchObject([{ by: 'Clare', kind: 'story', subjectId: answerId, about: question.question }]);
  expect((await author.ok('GET', '/api/family')).stewardActions).toEqual([]);
  await author.ok('DELETE', `/api/responses/${answerId}`);
  expect(await log()).toMatchObject([{ subjectId: null, about: null, opening: null }]);
});

test('un-naming takes effect at once, and only someone who has joined can be named', async () => {
  const { author, helper, refused } = await table();
  const [{ id: questionId }, other] = [await helper.ask(), await newHelper(author)];
  await author.ok('PUT', `/api/family/members/${helper.memberId}/helper`, { helper: false });
  expect(await refused('POST', '/api/responses', { questionId, originalTranscript: 'Late.' })).toBe(404);
  expect((await other.ask()).id).toBe(questionId);
  await author.ok('POST', '/api/family/members', { name: 'Jo', email: 'jo@example.com' });
  const invited = (await author.ok('GET', '/api/family')).members.find(({ joined }) => !joined);
  expect((await author.refused('PUT', `/api/family/members/${invited.id}/helper`, { helper: true })).status).toBe(404);
});

test('a draft that she began is not shown or asked, and words sent for it make a story beside it', async () => {
  const { author, helper, record, refused, texts } = await table();
  const question = await helper.ask();
  const hers = await draft(author, question.id, 'Only for my own eyes.');
  expect((await helper.ask()).id).not.toBe(question.id);
  expect(await helper.help('GET', `/api/responses/draft/${question.id}`)).toBeNull();
  expect(await refused('PATCH', `/api/responses/${hers.id}/autosave`, { originalTranscript: 'Gone.' })).toBe(404);

  const beside = await record('Told at the table.', question);
  expect((await record('Told at the table.', question)).id).toBe(beside.id);
  expect(await texts()).toEqual(['Told at the table.']);
  expect(await author.ok('GET', '/api/responses/drafts')).toEqual([hers]);
});

test('nor is one that holds only her voice', async () => {
  const { author, helper, refused, take } = await table();
  const hers = await newTake(author);
  await hers.sound(0, frames(2));
  expect((await take(hers.questionId)).answerId).not.toBe(hers.answerId);
  expect(await helper.help('GET', '/api/recordings')).toEqual([]);
  expect(await refused('GET', `/api/responses/${hers.answerId}/recording`)).toBe(404);
  expect(await refused('PUT', `${hers.path}/sound/0`, frames(1, 9))).toBe(404);
  expect(await hers.heard()).toEqual(frames(2));
});

test('once she goes on with a helper’s draft it is hers alone, and the sound still on the phone arrives', async () => {
  const { author, helper, take } = await table();
  const { id } = await helper.ask();
  const { path, answerId } = await take(id);
  await draft(helper, id, 'We began together.');
  await draft(author, id, 'We began together. Then I went on alone.');
  expect(await helper.help('GET', `/api/responses/draft/${id}`)).toBeNull();
  await helper.help('PUT', `${path}/sound/0`, frames(3));
  expect(await (await author.send('GET', `/api/responses/${answerId}/recording`)).bytes()).toEqual(frames(3));
});

test('a story kept private at the table is gone from the helper’s sight, with the question that quotes it', async () => {
  const { author, helper, record, refused, log, texts, take } = await table();
  const question = await helper.ask();
  const { path } = await take(question.id);
  const story = await record(STORY, question);
  const followUp = await helper.ask();
  expect(followUp.question).toContain('Zelda');
  await record('She was always the brave one.', followUp);
  const visibility = `/api/responses/${story.id}/visibility`;
  await helper.help('PATCH', visibility, { visibility: 'private' });

  await helper.help('PUT', `${path}/sound/0`, frames(3));
  await helper.help('POST', `${path}/hand-over`, { shown: STORY });
  expect(await refused('PUT', `${path}/sound/0`, frames(3, 9))).toBe(404);
  expect(await refused('GET', `/api/responses/${story.id}/recording`)).toBe(404);
  expect(await refused('PATCH', visibility, { visibility: 'family' })).toBe(404);
  expect(await refused('POST', '/api/responses', { questionId: question.id, originalTranscript: 'Other.' })).toBe(404);
  const views = [
    await helper.ask(),
    await helper.ok('GET', `/api/help/${author.id}`),
    await helper.help('GET', '/api/recordings'),
    await helper.help('GET', '/api/names'),
    await record('She was always the brave one.', followUp),
  ];
  expect(JSON.stringify(views)).not.toContain('Zelda');
  expect(await texts()).toContain(STORY);
  expect((await log())[0]).toMatchObject({ kind: 'private', subjectId: story.id });
});

test('what is told again of a private story is private too, and hers is untouched', async () => {
  const { author, record } = await table();
  const [hers] = await tell(author, 'childhood', STORY);
  await hide(author, hers);
  expect(JSON.stringify(await record('Once more.', { id: hers.questionId }))).not.toContain('Zelda');
  expect(await author.ok('GET', '/api/user/responses')).toMatchObject([
    { originalTranscript: STORY, visibility: 'private' },
    { originalTranscript: 'Once more.', visibility: 'private' },
  ]);
});

test('her request to tell more of a private story is not put at the table', async () => {
  const { author, helper } = await table();
  await hide(author, (await tell(author, 'childhood', STORY))[0]);
  const conversationId = `${author.id}.childhood`;
  const { question } = await author.ok('POST', '/api/memoir/next-question', { conversationId, steer: 'more' });
  expect(question.origin).toBe('follow-up');
  expect(await helper.ask()).toMatchObject({ origin: 'bank' });
});

test('a relative’s question comes with its photo, and still waits for her when skipped at the table', async () => {
  const { author, helper, log } = await table();
  const member = await newMember(author);
  const form = await photoForm({ question: 'Who is this?' });
  const { id } = await member.ok('POST', `/api/circles/${author.id}/photo-questions`, ...form);
  const asked = await helper.ask();
  expect(asked.id).toBe(id);
  const photo = await helper.send('GET', `/api/help/${author.id}/photos/${asked.photoId}`);
  expect([photo.status, (await photo.bytes()).length > 0]).toEqual([200, true]);
  const next = await helper.ask({ passed: [id] });
  expect([id, next.id]).not.toContain((await helper.ask({ passed: [id, next.id] })).id);
  expect((await herQuestion(author)).id).toBe(id);
  expect(await log()).toEqual([]);
});

test('on a plan with no interviewer the helper is given her list', async () => {
  const { author, helper, record } = await table('storyteller');
  const [first, second, third] = await author.ok('GET', '/api/life-stages/childhood/questions');
  expect((await record(STORY)).questionId).toBe(first.id);
  expect((await helper.ask()).id).toBe(second.id);
  expect((await helper.ask({ passed: [second.id] })).id).toBe(third.id);
  expect((await record('A story nobody asked for.', await helper.ask({ own: true }))).questionOrigin).toBe('own');
});

test('a helper respells only what they may read, and she undoes it', async () => {
  const { author, helper, refused, log, texts } = await table();
  const told = ['We went to see Marit on Sundays.', 'I never forgave Marit, or Osvald.'];
  await hide(author, (await tell(author, 'childhood', ...told))[1]);
  await author.ok('POST', '/api/user/avoided-topics', { kind: 'subject', value: 'Marit and the will' });
  await author.ok('PUT', '/api/people-and-years/new-1', { name: 'Marit Berg', relation: 'aunt' });
  expect(await helper.help('GET', '/api/names')).toEqual({ names: [{ name: 'Marit', count: 1 }], corrections: [] });

  const respelling = { from: 'Marit', to: 'Maret' };
  const [places, all] = [
    await helper.help('POST', '/api/names/places', respelling),
    await author.ok('POST', '/api/names/places', respelling),
  ];
  expect([places.length, all.length]).toEqual([1, 4]);
  expect(await refused('POST', '/api/names/corrections', { ...respelling, places: all })).toBe(409);
  await helper.help('POST', '/api/names/corrections', { ...respelling, places });
  expect(await texts()).toEqual(['We went to see Maret on Sundays.', told[1]]);

  const [deed] = await log();
  expect(deed).toMatchObject({ kind: 'spelling', about: '“Marit” became “Maret”' });
  await author.ok('DELETE', `/api/names/corrections/${deed.subjectId}`);
  expect(await texts()).toEqual(told);
  expect(await log()).toMatchObject([{ subjectId: null }]);
});

test('erasing the helper’s account leaves her stories whole', async () => {
  const { author, helper, record, log, texts, take } = await table();
  const question = await helper.ask();
  const { path, answerId } = await take(question.id);
  await helper.help('PUT', `${path}/sound/0`, frames(3));
  await record(STORY, question);
  await helper.ok('POST', '/api/sign-in/request', { email: helper.email });
  await helper.ok('POST', '/api/sign-in', { token: mailTo(helper.email)[0].token });
  await helper.ok('POST', '/api/user/delete', {});
  expect(await texts()).toEqual([STORY]);
  expect(await (await author.send('GET', `/api/responses/${answerId}/recording`)).bytes()).toEqual(frames(3));
  expect(await log()).toMatchObject([{ subjectId: answerId }]);
});
