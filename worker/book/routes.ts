import { Hono } from 'hono';
import { validator } from 'hono/validator';
import { MAX_STORY_CHARACTERS } from '../../schema/limits';
import { bookFile, citation, contentTooLong, download, generation } from '../../schema/requests/book';
import { allow } from '../accounts/allow';
import { loggedAs } from '../accounts/deeds';
import { jsonBody, parseInput } from '../platform/request-body';
import type { AppEnv } from '../platform/services';
import { jsonOfBook } from '../platform/streams';
import { audiobookRoutes } from './audiobook/routes';
import { bilingualRoutes } from './bilingual/routes';
import { readTitle } from './decisions';
import { downloadArchive, downloadBook } from './download';
import { editingRoutes } from './editing/routes';
import { readyToSet } from './files';
import { bookStatus, generateBook } from './generate';
import { listenRoutes } from './listening/routes';
import { originsOf } from './origins';
import { shortRoutes } from './short/routes';
import { bookSoFar, bookToEdit, writtenChapters } from './so-far';

const downloadBody = jsonBody(download, MAX_STORY_CHARACTERS * 3.5, contentTooLong);

export const bookRoutes = new Hono<AppEnv>()
  .route('/', editingRoutes)
  .route('/', shortRoutes)
  .route('/', listenRoutes)
  .route('/', audiobookRoutes)
  .route('/', bilingualRoutes)
  .get('/book', allow('author', 'steward'), async (c) => jsonOfBook(await bookToEdit(c.var.services, c.var.author)))
  .get('/book/title', allow('author', 'steward'), async (c) =>
    c.json({ title: await readTitle(c.var.services.db, c.var.author) }),
  )
  .post('/book/origins', allow('author', 'steward'), jsonBody(citation), async (c) =>
    c.json(await originsOf(c.var.services, c.var.author, c.req.valid('json'))),
  )
  .get('/book/unprintable', allow('author', 'steward'), async (c) => {
    const { missingCharacters } = await import('../typeset/pdf/missing-characters');
    return c.json(missingCharacters(await readyToSet(c.var.services, await bookSoFar(c.var.services, c.var.author))));
  })
  .get('/book/archive', allow('author', 'steward'), loggedAs('Downloaded the archive'), (c) =>
    downloadArchive(c.var.services, c.var.author),
  )
  .get('/user/chapters', allow('author'), async (c) => c.json(await writtenChapters(c.var.services, c.var.author)))
  .get('/autobiography', allow('author', 'steward'), async (c) =>
    c.json(await bookStatus(c.var.services, c.var.author)),
  )
  .post(
    '/autobiography/generate',
    allow('author', 'steward'),
    loggedAs('Had the book written'),
    validator('query', (query) => parseInput(generation, query)),
    async (c) => {
      // A steward finishes the book because she can no longer add to it.
      const soFar = c.req.valid('query').soFar || c.var.actor.role === 'steward';
      const status = await generateBook(c.var.services, c.var.author, soFar);
      return c.json(status, status.status === 'writing' ? 202 : 200);
    },
  )
  .get('/autobiography/download/:format', allow('author', 'steward'), loggedAs('Downloaded the book'), (c) =>
    downloadBook(c.var.services, c.var.author, parseInput(bookFile, c.req.param()).format, {
      largePrint: c.req.query('largePrint') === 'true',
    }),
  )
  .post('/autobiography/download/pdf', allow('author', 'steward'), loggedAs('Downloaded the book'), downloadBody, (c) =>
    downloadBook(c.var.services, c.var.author, 'pdf', c.req.valid('json')),
  )
  .post(
    '/autobiography/download/word',
    allow('author', 'steward'),
    loggedAs('Downloaded the book'),
    downloadBody,
    (c) => downloadBook(c.var.services, c.var.author, 'word', c.req.valid('json')),
  )
  .post(
    '/autobiography/download/epub',
    allow('author', 'steward'),
    loggedAs('Downloaded the book'),
    downloadBody,
    (c) => downloadBook(c.var.services, c.var.author, 'epub', c.req.valid('json')),
  );
