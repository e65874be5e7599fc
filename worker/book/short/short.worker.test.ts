import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { STAGE_IDS } from '../../../schema/stages';
import { answers } from '../../../schema/tables/answers';
import { questions } from '../../../schema/tables/questions';
import { newAuthor, services } from '../../../test/worker/client';
import { textOfWordFile } from '../../../test/worker/zip';
import { bankQuestions } from '../../questions/bank/bank';
import { toQuestionRow } from '../../questions/questions';
import { essentialQuestions } from './essentials';

const say = (author, questionId, originalTranscript) =>
  author.ok('POST', '/api/responses', { questionId, originalTranscript });
const pathOf = (author) => author.ok('GET', '/api/book/short/questions');
const textsOf = (book) =>
  book.chapters
    .flatMap(({ stories }) => stories.flatMap(({ paragraphs }) => paragraphs))
    .flatMap(({ kind, text }) => (kind === 'text' ? text : []));

test.each([7, 6, 5, 4])('with %i stages lived there are twelve questions, from each of them in order', (lived) => {
  const asked = essentialQuestions(STAGE_IDS.slice(lived));
  expect(asked).toHaveLength(12);
  expect([...new Set(asked.map((one) => one.questionStageId))]).toEqual(STAGE_IDS.slice(0, lived));
});

test('the small book holds only the essential answers, as she edited them, and none that is private', async () => {
  const author = await newAuthor();
  await say(author, 'early-childhood.birthplace', 'I was born in Cork.');
  await say(author, 'early-childhood.bedtime', 'We slept three to a bed.');
  await say(author, 'later-years.proudest', 'I kept the farm.');
  const secret = await say(author, 'early-childhood.father', 'My father drank.');
  await services.db.update(answers).set({ visibility: 'private' }).where(eq(answers.id, secret.id));
  const [story] = (await author.ok('GET', '/api/book')).chapters.at(-1).stories;
  await author.ok('PATCH', `/api/book/stories/${story.id}`, {
    paragraph: story.paragraphs.length - 1,
    text: 'I kept the farm going.',
  });

  const book = await author.ok('GET', '/api/book/short');
  expect(book.title).toBe('What Matters Most');
  expect(textsOf(book)).toEqual(['I was born in Cork.', 'I kept the farm going.']);
  expect((await pathOf(author)).filter((step) => step.answered)).toHaveLength(3);
});

test('a full stage and a ruled-out question are passed over', async () => {
  const author = await newAuthor('storyteller');
  const others = bankQuestions('childhood').filter(({ id }) => id !== 'childhood.at-ten');
  const followUp = { ...others[0], id: 'childhood.about-ruth', origin: 'follow-up' };
  await services.db.insert(questions).values(toQuestionRow(author.id, followUp, new Date()));
  for (const { id } of [followUp, ...others].slice(0, 50)) await say(author, id, 'I remember it well.');
  await author.ok('POST', '/api/user/avoided-topics', { kind: 'question', value: 'early-childhood.father' });
  const path = await pathOf(author);
  expect(path).toHaveLength(10);
  for (const { question } of path) await say(author, question.id, 'I remember it well.');
  expect(textsOf(await author.ok('GET', '/api/book/short'))).toHaveLength(10);
  expect(await author.refused('GET', '/api/book/short/pdf')).toMatchObject({ status: 403 });
});

test('one answer is enough for a file', async () => {
  const author = await newAuthor();
  expect(await author.refused('GET', '/api/book/short/word')).toMatchObject({ code: 'no_stories' });
  await say(author, 'early-childhood.birthplace', 'I was born in Cork.');
  const file = await author.send('GET', '/api/book/short/word');
  expect(file.headers.get('content-disposition')).toContain('What_Matters_Most.docx');
  expect(await textOfWordFile(await file.bytes())).toContain('I was born in Cork.');
});
