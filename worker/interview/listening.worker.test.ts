import { env } from 'cloudflare:workers';
import { describe, expect, test } from 'vitest';
import { newAuthor } from '../../test/worker/client';
import { confirmedAuthor, newMember } from '../../test/worker/family';
import { withModel } from '../../test/worker/writers';
import { bankQuestions, findBankQuestion } from '../questions/bank/bank';
import { isLight } from '../questions/bank/subjects';

const ANNE = 'Our baby daughter Anne only lived for three days.';
const BEATEN = 'My father beat me with his belt most Saturdays.';
const STORY =
  'Every morning we carried the milk down the lane in two tin cans, and by the time we got there half of it had gone over the side and into our boots.';

async function sitting(stageId = 'childhood', given?) {
  const author = given ?? (await newAuthor());
  const conversationId = `${author.id}.${stageId}`;
  const next = async (more = {}) =>
    (await author.ok('POST', '/api/memoir/next-question', { conversationId, ...more })).question;
  const answer = async (responseText) =>
    author.ok('POST', '/api/memoir/respond', { conversationId, questionId: (await next()).id, responseText });
  const reply = async (text) => answer(text).then(() => next());
  const skipAll = async (count) => {
    const asked = [await next()];
    while (asked.length < count) asked.push(await next({ skipCurrentTopic: true }));
    return asked;
  };
  return { author, next, answer, reply, skipAll };
}

const slugs = (questions) => questions.map(({ id }) => id.split('.')[1]);
const chapters = async (author) =>
  Object.fromEntries(
    (await author.ok('GET', '/api/book')).chapters.map(({ stageId, stories }) => [stageId, stories.length]),
  );

describe('after something grave', () => {
  test('it says so first, asks once about that story, and asks nothing light next', async () => {
    const { next, reply } = await sitting();
    const gentle = await reply(ANNE);
    expect(gentle).toMatchObject({ acknowledgement: 'I am so sorry.', origin: 'follow-up' });
    expect(gentle.question).toContain('your daughter Anne');
    expect(await next()).toEqual(gentle);
    const after = await reply('That she had red hair, and that I held her before she died.');
    expect(after).toMatchObject({ origin: 'bank', acknowledgement: expect.stringContaining('Thank you') });
    expect(isLight(after)).toBe(false);
  });

  test('"not now" leaves it, and what follows is not light', async () => {
    const { next, reply } = await sitting();
    await reply(ANNE);
    const after = await next({ skipCurrentTopic: true });
    expect([after.origin, after.acknowledgement, isLight(after)]).toEqual(['bank', undefined, false]);
  });

  test('it stays with her in whatever stage she opens next, and before her family’s question', async () => {
    const { author, answer } = await sitting('childhood', await confirmedAuthor());
    await answer(ANNE);
    const member = await newMember(author);
    await member.ok('POST', `/api/circles/${author.id}/questions`, { question: 'What was your best prank?' });
    const { next } = await sitting('later-years', author);
    expect((await next()).acknowledgement).toBeDefined();
    expect((await next()).origin).toBe('follow-up');
  });

  test('next week it does not open with a condolence', async () => {
    const { author, next, reply } = await sitting();
    await reply(ANNE);
    await env.DB.prepare('update questions set asked_at = 1 where author_id = ?').bind(author.id).run();
    expect(await next()).toMatchObject({ origin: 'bank' });
    expect((await next()).acknowledgement).toBeUndefined();
  });

  test('a happy story gets no condolence, even of someone who has died', async () => {
    const { author, reply } = await sitting('middle-years');
    await author.ok('PUT', '/api/people-and-years/walt', { name: 'Walt', relation: 'husband', dead: true });
    const asked = await reply(
      'My husband Walt once drove off with the picnic on the roof of the car, and we nearly died laughing as the sandwiches came down one at a time.',
    );
    expect(asked.acknowledgement).toBeUndefined();
    expect(asked.question).toBe('What was your husband Walt like?');
  });

  test('after violence it asks whether to go on, and the rest is as private as the beginning', async () => {
    const { author, next, answer } = await sitting();
    const told = await answer(BEATEN);
    const asked = await next();
    expect(asked).toMatchObject({ sensitiveAnswerId: told.id, question: expect.stringContaining('go on') });
    await author.ok('PATCH', `/api/responses/${told.id}/visibility`, { visibility: 'private' });
    expect((await next()).id).toBe(asked.id);
    expect((await answer('It went on until I was twelve.')).visibility).toBe('private');
  });

  test('a bare "yes" to that is an invitation, and no story', async () => {
    const { author, reply } = await sitting();
    await reply(BEATEN);
    expect((await reply('Yes.')).id).toContain('.more-');
    expect(await chapters(author)).toEqual({ childhood: 1 });
  });

  test('nobody is brought up from a secret that the rules do not understand', async () => {
    const { reply } = await sitting();
    await reply('My uncle Ray had a shed. I have never told anyone about that.');
    const asked = [];
    while (asked.length < 12) asked.push((await reply('It was fine.')).question);
    expect(asked.join()).not.toContain('Ray');
  });

  test('whoever was cruel to her is never brought up, though the story is private', async () => {
    const { author, answer } = await sitting();
    const told = await answer(BEATEN);
    await author.ok('PATCH', `/api/responses/${told.id}/visibility`, { visibility: 'private' });
    const asked = await (await sitting('early-childhood', author)).skipAll(50);
    expect(asked.filter(({ question, prompt }) => /\b(?:father|parent)/i.test(question + prompt))).toEqual([]);
    expect((await author.ok('GET', '/api/people-and-years')).people).toEqual([]);
  });
});

describe('whose life this is', () => {
  test('the sketch comes once her first story has been followed up, and leaves out what she has told', async () => {
    const { next, reply } = await sitting();
    expect((await next()).id).toBe(bankQuestions('childhood')[0].id);
    const first = await reply(STORY);
    const second = await reply('I was born in 1941 in Leeds, and I was an only child.');
    expect(slugs([first, second, await reply('My mother and father.')])).toEqual([
      expect.stringContaining('about-'),
      'sketch-raised',
      'sketch-partners',
    ]);
  });

  test('it skips what she has answered in passing, and what cannot apply', async () => {
    const { answer, skipAll } = await sitting('young-adulthood');
    await answer(`My first job was at the dairy. ${STORY} I never married.`);
    const asked = slugs(await skipAll(45));
    expect(asked).toContain('leaving-home');
    expect(asked.filter((slug) => ['first-real-job', 'wedding-day', 'the-question'].includes(slug))).toEqual([]);
  });

  test.each(['my husband', 'Walt'])('ruling out "%s" stops the courtship, proposal and marriage', async (value) => {
    const { author, answer, skipAll } = await sitting('young-adulthood');
    await answer('I was living with my husband Walt in Leeds.');
    await author.ok('GET', '/api/people-and-years');
    await author.ok('POST', '/api/user/avoided-topics', { kind: 'subject', value });
    const asked = slugs(await skipAll(50));
    expect(asked.filter((slug) => /courtship|the-question|wedding-day|meeting-someone/.test(slug))).toEqual([]);
  });

  test('it returns to a person, and to a decade, with no story', async () => {
    const { author, reply } = await sitting('middle-years');
    await author.ok('PUT', '/api/people-and-years/self', { year: 1941 });
    await author.ok('PUT', '/api/people-and-years/ruth', { name: 'Ruth', relation: 'sister' });
    const asked = [];
    while (asked.length < 16) asked.push((await reply('It was fine.')).question);
    expect(asked.filter((one) => /your sister Ruth|the 19[89]0s/.test(one))).toHaveLength(3);
  });

  test('a story is filed by when it happened, and its stage and her progress stay', async () => {
    const { author, answer } = await sitting('later-years');
    const seven = await answer('I was about seven when we got the goat.');
    await answer('In 1958 we got a television.');
    expect(await chapters(author)).toEqual({ childhood: 1, 'later-years': 1 });
    await author.ok('PUT', '/api/people-and-years/self', { year: 1941 });
    expect(await chapters(author)).toEqual({ childhood: 1, 'teenage-years': 1 });
    await author.ok('POST', `/api/book/stories/${seven.id}/move`, { stageId: 'middle-years' });
    expect(await chapters(author)).toEqual({ 'teenage-years': 1, 'middle-years': 1 });
    expect(seven.questionStageId).toBe('later-years');
    expect((await author.ok('GET', '/api/user/progress')).at(-1).progress.completedQuestions).toBe(2);
  });
});

describe('steering', () => {
  test('"tell more" asks about her last story, files the rest with it, and gives back the question it displaced', async () => {
    const { author, next, reply } = await sitting('later-years');
    const displaced = await reply('I was about seven when we got the goat.');
    expect((await next({ steer: 'more' })).question).toContain('What happened next?');
    expect((await reply('It ate the washing.')).id).toBe(displaced.id);
    const [{ stageId, stories }, ...others] = (await author.ok('GET', '/api/book')).chapters;
    expect([stageId, stories.map(({ paragraphs }) => paragraphs.at(-1).text), others]).toEqual([
      'childhood',
      ['It ate the washing.'],
      [],
    ]);
  });

  test('"something lighter" is light even after a death, and "something else" leaves the theme', async () => {
    const { next, reply } = await sitting();
    await reply(ANNE);
    const lighter = await next({ steer: 'lighter' });
    expect(isLight(lighter)).toBe(true);
    expect((await next({ steer: 'else' })).theme).not.toBe(lighter.theme);
  });

  test('a story of her own keeps its draft, and has no question before it in the book', async () => {
    const { author } = await sitting();
    const own = () => author.ok('POST', '/api/life-stages/childhood/own-story');
    const { id: questionId } = await own();
    await author.ok('POST', '/api/responses/draft', { questionId });
    expect((await own()).id).toBe(questionId);
    await author.ok('POST', '/api/responses', { questionId, originalTranscript: 'She was tall.' });
    expect((await own()).id).not.toBe(questionId);
    const [{ stories }] = (await author.ok('GET', '/api/book')).chapters;
    expect(stories[0].paragraphs.map(({ text }) => text)).toEqual(['She was tall.']);
  });

  test.each([
    ["Oh, I don't remember.", 'That is quite all right.'],
    ['i told you that already', 'So you did. Forgive me.'],
  ])('"%s" is understood, kept, and no story', async (text, acknowledgement) => {
    const { author, reply } = await sitting();
    expect(await reply(text)).toMatchObject({ acknowledgement, origin: 'bank' });
    expect(await chapters(author)).toEqual({});
    expect(await author.ok('GET', '/api/user/responses')).toHaveLength(1);
  });
});

describe('with a model', () => {
  const REPLY = { gravity: null, acknowledgement: null, theme: 'self', subject: null, names: [], facts: [] };
  async function askedAfter(text, reply, prepare = async (_) => {}) {
    const { author, next, answer } = await sitting();
    await prepare(author);
    await answer(text);
    author.env = withModel(() => ({ ...REPLY, ...reply }));
    return next();
  }
  const SIDEWAYS = 'I still lay two places at the table.';
  const STAYS = { gravity: 'death', acknowledgement: 'That is a hard habit to lose.', question: 'Who sat there?' };

  test('it stays with what only the model could hear', async () => {
    const asked = await askedAfter(SIDEWAYS, STAYS);
    expect(asked).toMatchObject({ acknowledgement: STAYS.acknowledgement, question: STAYS.question });
  });

  test('if its question is light, or it pries into violence, the rules stay with her instead', async () => {
    const light = await askedAfter(SIDEWAYS, { ...STAYS, question: 'What made you laugh at that table?' });
    expect(light).toMatchObject({
      acknowledgement: 'I am so sorry.',
      question: expect.stringContaining('who was with you'),
    });
    const prying = await askedAfter(SIDEWAYS, { ...STAYS, gravity: 'violence' });
    expect(prying.sensitiveAnswerId).toBeDefined();
  });

  test('it may not console a happy story, or pass over a death', async () => {
    expect((await askedAfter('We laughed all the way home.', STAYS)).acknowledgement).toBeUndefined();
    const passedOver = await askedAfter(ANNE, { question: bankQuestions('childhood')[1].question });
    expect(passedOver.question).toContain('Anne');
  });

  test.each(['What does Walt think of the table?', 'Where did your brother sit?'])(
    'it may not ask "%s"',
    async (question) => {
      const prepare = async (author) => {
        await author.ok('PUT', '/api/people-and-years/walt', { name: 'Walt', relation: 'husband', dead: true });
        await author.ok('PUT', '/api/people-and-years/self', { never: ['sibling'] });
      };
      expect(findBankQuestion((await askedAfter('It was oak.', { question }, prepare)).id)).toBeDefined();
      const fair = 'What did Walt think of the table?';
      expect((await askedAfter('It was oak.', { question: fair }, prepare)).question).toBe(fair);
    },
  );
});

test('the server’s voice reads her questions, and keeps only what is said to everyone', async () => {
  const { author, reply } = await sitting();
  const { id, acknowledgement, question } = await reply(ANNE);
  const texts = [];
  const run = async (_, { text }) => {
    texts.push(text);
    return new Response(new Blob(['mp3']).stream(), { status: text === 'Please go on.' ? 503 : 200 });
  };
  author.env = { ...env, LOCAL: '', AI_PROVIDER: 'workers-ai', AI: { run } };
  const statuses = [];
  for (const name of [id, id, 'more', 'more', 'go-on', 'anything else'])
    statuses.push((await author.send('GET', `/api/spoken/${name}`)).status);
  expect(statuses).toEqual([200, 200, 200, 200, 204, 404]);
  expect(texts).toEqual([...Array(2).fill(`${acknowledgement} ${question}`), 'Is there more?', 'Please go on.']);
});

test('the server’s voice speaks the language that she speaks, and keeps each language’s sound apart', async () => {
  const author = await newAuthor();
  const run = async (model, { text }) => new Response(`${model.slice(-2)}: ${text}`);
  author.env = { ...env, LOCAL: '', AI_PROVIDER: 'workers-ai', AI: { run } };
  const [{ id }] = bankQuestions('childhood');
  for (const [language, voice, begin] of [
    ['es-MX', 'es', 'Empecemos.'],
    ['en-GB', 'en', 'Let us begin.'],
    ['es-ES', 'es', 'Empecemos.'],
    ['fr-FR', 'en', 'Let us begin.'],
  ]) {
    await author.ok('PATCH', '/api/user/settings', { language });
    const heard = async (name) =>
      Buffer.from(await (await author.send('GET', `/api/spoken/${name}`)).bytes()).toString();
    const [{ question }] = await author.ok('GET', '/api/life-stages/childhood/questions');
    expect([await heard('begin'), await heard(id)]).toEqual([
      expect.stringContaining(`${voice}: ${begin}`),
      `${voice}: ${question}`,
    ]);
  }
});
