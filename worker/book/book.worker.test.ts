import { introspectWorkflow } from 'cloudflare:test';
import { env } from 'cloudflare:workers';
import { describe, expect, test } from 'vitest';
import { authorWithWholeLife, newAuthor, tell, writeBook } from '../../test/worker/client';
import { textOfWordFile } from '../../test/worker/zip';

const count = (table, author) =>
  env.DB.prepare(`select count(*) n from ${table} where author_id = ?`).bind(author.id).first('n');
const bookFiles = async (author) => (await env.FILES.list({ prefix: `authors/${author.id}/books/` })).objects;
const download = async (author, format, body?) =>
  new Uint8Array(await (await author.send('POST', `/api/autobiography/download/${format}`, body)).arrayBuffer());

describe('the book so far', () => {
  test('exists from the first answer, in life order, with each paragraph’s source', async () => {
    const author = await newAuthor('storyteller');
    const [late] = await tell(author, 'later-years', 'I keep bees now.\n\nThey keep me, really.');
    const [early] = await tell(author, 'childhood', 'Yes, in 1952.');
    await author.ok('POST', '/api/responses/draft', { questionId: 'early-childhood.birthplace' });

    const { chapters } = await author.ok('GET', '/api/book');
    expect(chapters.map((chapter) => chapter.title)).toEqual(['Childhood', 'Later Years']);
    expect(chapters.flatMap((chapter) => chapter.stories).flatMap((story) => story.paragraphs)).toEqual([
      { kind: 'lead-in', text: early.questionText, sources: [early.id], writer: 'built-in' },
      { kind: 'text', text: 'Yes, in 1952.', sources: [early.id], writer: 'built-in' },
      { kind: 'text', text: 'I keep bees now.', sources: [late.id], writer: 'built-in' },
      { kind: 'text', text: 'They keep me, really.', sources: [late.id], writer: 'built-in' },
    ]);
  });
});

describe('the complete autobiography', () => {
  test('needs a paid plan and 25 answers in every stage, and says which is missing', async () => {
    const generate = async (plan) => (await newAuthor(plan)).refused('POST', '/api/autobiography/generate');
    expect(await generate('storyteller')).toMatchObject({ status: 403, code: 'subscription_required' });
    expect(await generate('author')).toMatchObject({
      status: 400,
      code: 'more_answers_needed',
      message: expect.stringContaining('Later Years needs 25 more'),
    });
  });

  test('holds every answer, is written once however often she asks, and follows her changes', async () => {
    const author = await authorWithWholeLife();
    expect(await author.ok('GET', '/api/autobiography')).toEqual({ status: 'none' });
    expect(await author.ok('GET', '/api/user/chapters')).toEqual([]);

    const [book, ...others] = await Promise.all([writeBook(author), writeBook(author), writeBook(author)]);
    expect(book).toMatchObject({ status: 'ready', edition: 1, upToDate: true });
    expect(others).toEqual([book, book]);
    expect(author.answers.filter((answer) => !book.autobiography.includes(answer.originalTranscript))).toEqual([]);
    expect(await author.ok('GET', '/api/user/chapters')).toHaveLength(7);
    expect(await writeBook(author)).toEqual(book);

    const [first] = author.answers;
    await author.ok('PATCH', `/api/responses/${first.id}`, { originalTranscript: 'I was born at sea.' });
    await tell(author, 'later-years', 'I took up the cello.');
    const changed = await author.ok('GET', '/api/autobiography');
    expect(changed).toMatchObject({ status: 'ready', upToDate: false });
    expect(changed.autobiography).toMatch(/I was born at sea\..*I took up the cello\./s);
    expect(changed.autobiography).not.toContain(first.originalTranscript);

    expect(await writeBook(author)).toEqual({ ...changed, edition: 2, upToDate: true });
    expect(await count('stories', author)).toBe(177);
  });

  test('is whole even when a part cannot be written', async () => {
    const author = await authorWithWholeLife();
    await using workflow = await introspectWorkflow(env.BOOK_WORKFLOW);
    await workflow.modifyAll(async (instance) => {
      await instance.disableRetryDelays();
      await instance.mockStepError({ name: 'write childhood 1' }, new Error('the writer is down'));
    });
    const book = await writeBook(author);
    expect(book).toMatchObject({ status: 'ready', upToDate: false });
    expect(author.answers.filter((answer) => !book.autobiography.includes(answer.originalTranscript))).toEqual([]);
  });

  test('is started again when its Workflow has gone silent', async () => {
    const author = await authorWithWholeLife();
    const stalled = `insert into editions (author_id, number, status, tone, writing_style, chapters, chapters_done,
      chapters_total, created_at, updated_at) values (?, 1, 'writing', 'classic_polished', 'first-person', '[]', 3, 7, 0, 0)`;
    await env.DB.prepare(stalled).bind(author.id).run();
    expect(await writeBook(author)).toMatchObject({ status: 'ready', edition: 1, upToDate: true });
  });
});

describe('downloading', () => {
  test('stores the file in R2, serves it from there, and replaces it when the book changes', async () => {
    const author = await newAuthor();
    await tell(author, 'childhood', 'We lived by the sea.');
    const pdf = await download(author, 'pdf');
    expect(new TextDecoder().decode(pdf.slice(0, 5))).toBe('%PDF-');
    const [stored] = await bookFiles(author);
    await env.FILES.put(stored.key, 'from R2');
    expect(new TextDecoder().decode(await download(author, 'pdf'))).toBe('from R2');

    await tell(author, 'childhood', 'We had a dog.');
    expect(await textOfWordFile(await download(author, 'word'))).toContain('We had a dog.');
    expect((await bookFiles(author)).map((file) => file.key)).toEqual([expect.stringMatching(/\.docx$/)]);
  });

  test('typesets other text without storing it', async () => {
    const author = await newAuthor();
    const reply = await author.send('POST', '/api/autobiography/download/pdf', { content: 'Łucja 李 😀\n\u0000' });
    expect(reply.headers.get('content-disposition')).toBe('attachment; filename="My_Autobiography.pdf"');
    expect(await bookFiles(author)).toEqual([]);
  });

  test('says why there is nothing to download', async () => {
    const ask = async (plan, body?) => (await newAuthor(plan)).refused('POST', '/api/autobiography/download/pdf', body);
    expect(await ask('author')).toMatchObject({ status: 400, code: 'no_stories' });
    expect(await ask('storyteller')).toMatchObject({ status: 403, code: 'subscription_required' });
    expect(await ask('author', { content: 'x'.repeat(10_000_001) })).toMatchObject({
      status: 413,
      message: expect.stringContaining('10,000,000'),
    });
  });
});
