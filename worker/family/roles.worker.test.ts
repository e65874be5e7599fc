import { describe, expect, test } from 'vitest';
import { anotherDevice, newAuthor, tell, Visitor } from '../../test/worker/client';
import { confirmedAuthor, newMember } from '../../test/worker/family';
import { photoForm } from '../../test/worker/photos';
import { ROUTES } from '../../test/worker/routes';
import { rowsHolding } from '../../test/worker/rows';
import { frames, newTake } from '../../test/worker/voice';

const SECRET = 'Zanzibar';
const [SHARED, IN_BOOK, ANY] = [['family'], ['family', 'book'], ['family', 'book', 'private']];

// For each role, the routes that reach her circle or book, and the settings under which each gives up her story: its
// words, sound or photo. Every other route must refuse that role or show it nothing of hers.
const MEMBER = {
  'GET /api/circles/:authorId': SHARED,
  'GET /api/circles/:authorId/stories/:id/recording': SHARED,
  'GET /api/circles/:authorId/photos/:id/:size': SHARED,
  'POST /api/circles/:authorId/stories/:id/notes': SHARED,
  'POST /api/circles/:authorId/questions': [],
  'POST /api/circles/:authorId/photo-questions': [],
  'POST /api/circles/:authorId/spellings': [],
  'GET /api/circles/:authorId/epub': SHARED,
  'GET /api/circles/:authorId/audiobook': SHARED,
  'GET /api/circles/:authorId/audiobook/zip': SHARED,
  'GET /api/circles/:authorId/audiobook/contents': null,
  'POST /api/circles/:authorId/voices': null,
  'PUT /api/circles/:authorId/voice-phrase': null,
  'PATCH /api/circles/:authorId': [],
  'DELETE /api/circles/:authorId': [],
};
const BOOK = {
  'GET /api/book': IN_BOOK,
  'POST /api/book/origins': IN_BOOK,
  'GET /api/book/archive': IN_BOOK,
  'POST /api/autobiography/download/pdf': IN_BOOK,
  'POST /api/autobiography/download/word': IN_BOOK,
  'POST /api/autobiography/download/epub': IN_BOOK,
  'GET /api/book/audiobook': IN_BOOK,
};
const MEDIA = ['GET /api/photos', 'GET /api/photos/:id/:size', 'GET /api/responses/:id/recording'];
const WORKS_ON_BOOK = /^\w+ \/api\/(book(?!\/short\/questions)|autobiography|print|translations)\b/;
const under = (routes, settings) => Object.fromEntries(routes.map((route) => [route, settings]));
const ROLES = {
  visitor: {},
  'other author': {},
  'removed member': {},
  member: MEMBER,
  steward: {
    ...BOOK,
    ...under(MEDIA, IN_BOOK),
    ...under(
      ROUTES.filter((route) => WORKS_ON_BOOK.test(route) && !BOOK[route]),
      null,
    ),
    'GET /api/circles/:authorId/steward': [],
    ...MEMBER,
  },
  author: { ...BOOK, ...under([...MEDIA, 'GET /api/user/responses', 'GET /api/responses/download/:stageId'], ANY) },
};

async function scene(visibility) {
  const author = await confirmedAuthor('legacy');
  const take = await newTake(author);
  await take.sound(0, frames(3));
  await tell(author, 'childhood', `My sister Rose took me to ${SECRET}, and we stayed a year.`);
  const photo = await author.ok('POST', `/api/responses/${take.answerId}/photos`, ...(await photoForm()));
  await author.ok('PATCH', `/api/photos/${photo.id}`, { caption: SECRET });
  const [member, removed, steward] = [await newMember(author), await newMember(author), await newMember(author)];
  await author.ok('PUT', '/api/family/steward', { memberId: removed.memberId });
  await author.ok('DELETE', `/api/family/members/${removed.memberId}`);
  await author.ok('PUT', '/api/family/steward', { memberId: steward.memberId });
  await author.ok('PATCH', `/api/responses/${take.answerId}/visibility`, { visibility });

  const ids = {
    id: take.answerId,
    authorId: author.id,
    questionId: take.questionId,
    stageId: 'childhood',
    size: 'small',
    volume: '1',
    file: 'interior',
  };
  const body = {
    ...ids,
    text: 'Hello',
    sources: [ids.id],
    question: 'Why?',
    written: 'Rose',
    suggested: 'Rosa',
    digest: true,
    visibility: 'family',
    originalTranscript: 'Overwritten.',
  };
  async function ask(who, route, query = '') {
    const [method, pattern] = route.split(' ');
    const path = pattern
      .replace('photos/:id', `photos/${photo.id}`)
      .replace(/:(\w+)/g, (_, name) => ids[name] ?? 'unknown');
    const sent = route.endsWith('photo-questions')
      ? await photoForm({ question: 'Who?' })
      : [method === 'GET' ? undefined : body];
    const reply = await who.send(method, path + query, ...sent);
    const text = new TextDecoder().decode(await reply.arrayBuffer());
    const isFile = !reply.headers.get('content-type')?.includes('json');
    return {
      status: reply.status,
      text,
      gaveStory: reply.ok && (text.includes(SECRET) || route.endsWith('/notes') || isFile),
    };
  }
  const cast = {
    visitor: new Visitor(),
    'other author': await newAuthor('legacy'),
    'removed member': removed,
    member,
    steward,
    author,
  };
  return { author, cast, ask };
}

describe.each(ANY)('with a story set to "%s"', (visibility) => {
  let made;

  test.each(Object.keys(ROLES))('the %s is shown only what the table says', async (role) => {
    made ??= await scene(visibility);
    const { author, cast, ask } = made;
    const allowed = ROLES[role];
    const forHer = `?story=${author.id}`;
    const fresh = () => (role === 'visitor' ? new Visitor() : anotherDevice(cast[role]));
    expect(Object.keys(allowed).filter((route) => !ROUTES.includes(route))).toEqual([]);

    if (role !== 'author') {
      const before = await rowsHolding(author.id);
      let who = await fresh();
      for (const route of ROUTES.filter((one) => !one.includes('/dev/'))) {
        const byStewardship = !route.includes('/circles/');
        // Asked as themselves, and then as if they were her steward.
        for (const query of route in allowed ? (byStewardship ? [''] : []) : ['', forHer]) {
          const { status, text } = await ask(who, route, query);
          expect(text, route + query).not.toContain(SECRET);
          if (query || route.includes(':authorId')) expect([401, 404], route + query).toContain(status);
          else expect(status === 503 || status < 500, route).toBe(true);
          if (route.includes('logout')) who = await fresh();
        }
      }
      expect(await rowsHolding(author.id)).toEqual(before);
    }

    for (const [route, settings] of Object.entries(allowed)) {
      const query = role === 'steward' && !route.includes('/circles/') ? forHer : '';
      const { status, text, gaveStory } = await ask(cast[role], route, query);
      if (settings) expect(gaveStory, `${route}: ${status}`).toBe(settings.includes(visibility));
      if (settings?.length === 0) expect(status, route).toBe(200);
      if (visibility === 'private' && role !== 'author') expect(text, route).not.toContain(SECRET);
    }
  });
});
