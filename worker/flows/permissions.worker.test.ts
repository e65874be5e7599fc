import { Hono } from 'hono';
import { expect, test } from 'vitest';
import { beginImport } from '../../test/worker/bring';
import { anotherDevice, newAuthor, tell, Visitor } from '../../test/worker/client';
import { placeOrder, WANTED } from '../../test/worker/copies';
import { confirmedAuthor, newHelper, newMember, newSteward } from '../../test/worker/family';
import { Operator } from '../../test/worker/operator';
import { recollect, voiceForm } from '../../test/worker/other-voices';
import table from '../../test/worker/permissions.txt?raw';
import { heldAnswer } from '../../test/worker/phone';
import { jpeg, photoForm } from '../../test/worker/photos';
import { ROUTES } from '../../test/worker/routes';
import { frames, newTake, wav } from '../../test/worker/voice';
import { allow, requireDeclarations } from '../accounts/allow';

const [[, ...ROLES], ...ROWS] = table
  .split('\n')
  .filter((line) => line && !line.startsWith('#'))
  .map((line) => line.trim().split(/ {2,}/));
const TOLD = 'My sister Rose took me to the coast, and we stayed a year.';

/** An author with one of everything, and what each route needs in order to act on it. */
async function scene() {
  const author = await confirmedAuthor('legacy');
  const take = await newTake(author);
  await take.sound(0, frames(3));
  const [answer, second, third] = await tell(
    author,
    'childhood',
    TOLD,
    'My mother kept hens behind the barn when I was small.',
    'Ann baked on Fridays.\n\nIt rained all that year.',
  );
  const photo = await author.ok('POST', `/api/responses/${answer.id}/photos`, ...(await photoForm()));
  const [member, steward, leaving] = [await newMember(author), await newSteward(author), await newMember(author)];
  const note = await member.ok('POST', `/api/circles/${author.id}/stories/${answer.id}/notes`, { text: 'Lovely.' });
  const held = await heldAnswer(author);
  const asked = await member.ok('POST', `/api/circles/${author.id}/questions`, { question: 'Who taught you to swim?' });
  const [topic] = await author.ok('POST', '/api/user/avoided-topics', { kind: 'subject', value: 'war' });
  const correct = async (from, to) => {
    const found = await author.ok('POST', '/api/names/places', { from, to });
    // A helper is shown only those in her answers.
    return { from, to, places: found.filter(({ within }) => !within) };
  };
  const correction = await author.ok('POST', '/api/names/corrections', await correct('Ann', 'Anne'));
  await author.ok('PATCH', `/api/book/stories/${second.id}`, {
    paragraph: 0,
    text: 'My mother kept geese behind the barn when I was small.',
  });
  await author.ok('PATCH', `/api/responses/${second.id}`, {
    originalTranscript: 'My mother kept ducks behind the barn when I was small.',
  });
  const [check] = await author.ok('GET', '/api/book/checks');
  const { changeId } = await author.ok('PATCH', '/api/book', { dedication: 'For Rose' });
  await author.ok('POST', '/api/book/editions');
  await author.ok('PUT', '/api/listening');
  const draft = await newTake(author, { question: 9 });
  const voice = await recollect(member, author, { text: 'I remember.', sound: frames(1) });
  const [brought, tape] = [await beginImport(author), await beginImport(author, { kind: 'recording' })];
  const loose = async (shade) => {
    const { at } = await beginImport(author, { kind: 'photo' });
    return (await author.ok('POST', at('/photos'), ...(await photoForm({ full: jpeg({ shade }) })))).id;
  };
  await author.ok('PUT', '/api/translations/language', { language: 'es' });
  const [toTranslate] = (await author.ok('GET', '/api/translations')).stories.filter(({ key }) => key === third.id);
  const typed = (text) => ({ story: third.id, passages: [{ original: toTranslate.passages.at(-1).original, text }] });
  // Routes that use up what they act on, or need another kind of it.
  const apart = {
    'POST /tray/:id/question': await loose(2),
    'POST /tray/:id/story': await loose(3),
    'DELETE /translations/corrections/:id': (
      await author.ok('POST', '/api/translations/corrections', typed('Llovió todo el año.'))
    ).id,
    'PUT /imports/:id': 'a'.repeat(24),
    'PUT /imports/:id/stories/:place': tape.id,
    'PUT /imports/:id/stories/:place/sound/:offset': tape.id,
    'POST /imports/:id/stories/:place/end': tape.id,
  };

  const ids = {
    copies: (await placeOrder(author, { paperback: 5 })).id,
    held,
    voices: voice,
    'given-voices': voice,
    imports: brought.id,
    tray: await loose(4),
    photos: photo.id,
    takes: draft.id,
    members: leaving.memberId,
    notes: note.id,
    'avoided-topics': topic.id,
    corrections: correction.id,
    checks: check.id,
    changes: changeId,
    questions: asked.id,
    'left-out': third.id,
    authors: author.id,
    spoken: 'more',
    chapters: 'later-years',
  };
  const names = {
    authorId: author.id,
    questionId: draft.questionId,
    stageId: 'childhood',
    size: 'small',
    format: 'word',
    volume: '1',
    file: 'interior',
    offset: '0',
    part: '0',
    place: '1',
    start: '0?end=1000',
    number: '1',
    table: 'people',
    proof: (await author.ok('GET', '/api/print/proof')).id,
  };
  const body = {
    ...names,
    ...{ conversationId: `${author.id}.childhood`, responseText: 'It snowed.', originalTranscript: 'It snowed.' },
    ...{ startedAt: 0, shown: '', caption: 'The coast', visibility: 'family', kind: 'subject', value: 'money' },
    ...{ paragraph: 0, text: 'We stayed a year.', sources: [answer.id], keep: 'shown', title: 'My Life' },
    ...{ name: 'Jo', email: `${crypto.randomUUID()}@example.com`, phone: '555 0100', subject: 'Hi', message: 'Hi' },
    ...{ memberId: steward.memberId, question: 'Why?', written: 'Rose', suggested: 'Rosa', digest: true },
    ...{ helper: true, mayOrder: true, state: 'accepted', answerId: answer.id },
    ...{ password: 'correct horse', currentPassword: 'correct horse', newPassword: 'correct horse', tier: 'legacy' },
    ...(await correct('Rose', 'Rosa')),
  };
  const bodies = {
    'POST /translations/corrections': [typed('Llovió todo aquel año.')],
    'PUT /translations/language': [{ language: null }],
    'PUT /phone': [{ days: [], hour: 10 }],
    'PUT /phone/pin': [{ pin: '1941' }],
    'POST /print/copies/quote': [WANTED],
    'POST /print/copies': [{ ...WANTED, proofId: 'another', level: 'MAIL', total: 0 }],
    'POST /prepared/:id/review': [{ keep: [] }],
    'POST /prepared/:id/giver': [{ place: 'none' }],
    'POST /circles/:authorId/voices': await voiceForm({ text: 'Hens.' }),
    'PUT /circles/:authorId/voice-phrase': [wav()],
    'PUT /imports/:id': [brought.described],
    'PUT /imports/:id/original/:part': [new Uint8Array(brought.described.bytes)],
    'POST /imports/chapters': [{ stories: [] }],
    'POST /imports/:id/stories': [{ stories: [{ place: 0, title: '', stageId: 'childhood', text: 'It snowed.' }] }],
    'PUT /imports/:id/stories/:place/sound/:offset': [frames(100)],
    'POST /imports/:id/photos': await photoForm(),
    'PUT /takes/:id/sound/:offset': [frames(1)],
    'PUT /takes/:id/phrases/:start': [wav()],
    'POST /responses/:id/photos': await photoForm(),
    'POST /circles/:authorId/photo-questions': await photoForm({ question: 'Who?' }),
    'PUT /photos/:id/copies': await photoForm({ turns: 2, left: 0, right: 0, top: 0, bottom: 0 }),
    'POST /book/stories/:id/split': [{ paragraph: 0, was: 'It rained all that year.' }],
    'POST /book/chapters': [{ title: 'The Coast' }],
    'POST /book/chapters/:id/move': [{ position: 3 }],
    'POST /admin/codes': [{ plan: 'author', kind: 'access', count: 1 }],
    'PUT /people-and-years/:id': [{ name: 'Jo', relation: 'aunt' }],
    'PATCH /user/settings': [{ language: 'en' }],
    'PATCH /user/update': [{ language: 'en' }],
  };
  const request = (route) => {
    const [method, pattern] = route.split(' ');
    const own =
      { 'leave-out': third.id, split: third.id, join: second.id, autosave: draft.answerId }[
        /leave-out|split|join|autosave/.exec(route)
      ] ?? answer.id;
    const path = pattern
      .replace(/([\w-]+)\/:id/, (_, kind) => `${kind}/${apart[route] ?? ids[kind] ?? own}`)
      .replace(/:(\w+)/g, (_, name) => names[name] ?? 'unknown');
    return [method, `/api${path}`, ...(bodies[route] ?? (method === 'GET' ? [] : [body]))];
  };
  const cast = {
    visitor: new Visitor(),
    stranger: await newAuthor('legacy'),
    reminder: await anotherDevice(author, 'answer'),
    member,
    steward,
    helper: await newHelper(author),
    author,
    operator: new Operator(),
  };
  return { cast, request };
}

test('the table lists every route, once', () => {
  const deployed = ROUTES.filter((route) => !route.includes('/dev/')).map((route) => route.replace('/api', ''));
  expect(ROWS.map(([route]) => route).toSorted()).toEqual(deployed.toSorted());
});

test.each(ROLES)('the %s gets exactly the status in the table from every route', async (role) => {
  const { cast, request } = await scene();
  const got = {};
  for (const [route] of ROWS) {
    const [method, path, ...sent] = request(route);
    // Her family ask on her behalf, but for the routes that name her in the path.
    const forHer = ['member', 'steward', 'helper'].includes(role) && !route.includes('/circles');
    const reply = await cast[role].send(
      method,
      forHer ? `${path}${path.includes('?') ? '&' : '?'}story=${cast.author.id}` : path,
      ...sent,
    );
    await reply.arrayBuffer();
    got[route] = String(reply.status);
  }
  expect(got).toEqual(Object.fromEntries(ROWS.map(([route, ...statuses]) => [route, statuses[ROLES.indexOf(role)]])));
});

test('a route that names nobody keeps the worker from starting', () => {
  const app = new Hono().get('/open', allow('anyone'), (c) => c.text(''));
  requireDeclarations(app);
  app.post('/forgotten', (c) => c.text(''));
  expect(() => requireDeclarations(app)).toThrow('POST /forgotten must begin with allow()');
});
