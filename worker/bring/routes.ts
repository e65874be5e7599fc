import { Hono, type MiddlewareHandler } from 'hono';
import { m } from '#messages';
import { MAX_IMPORTED_STORIES, ORIGINAL_PART_BYTES } from '../../schema/bring';
import {
  broughtPhoto,
  newImport,
  openings,
  originalPart,
  photoQuestion,
  photoStory,
  recordedStory,
  storyPlace,
  trayChange,
  writtenStories,
} from '../../schema/requests/bring';
import { soundPlace } from '../../schema/requests/voice';
import { MAX_SOUND_PIECE_BYTES } from '../../schema/voice';
import type { Actor } from '../accounts/actor';
import { allow } from '../accounts/allow';
import { mayTakeBack } from '../accounts/deeds';
import { changeInTray, removeFromTray, requireInTray, type TrayRow } from '../photos/tray';
import { readPhotoForm } from '../photos/upload';
import { Refusal } from '../platform/refusal';
import { jsonBody, parseInput, readBytes } from '../platform/request-body';
import type { AppEnv } from '../platform/services';
import { keepSound } from '../recordings/takes';
import { proposeChapters } from './chapters';
import { beginImport, type ImportRow, listImports, requireImport, requireUnfinished } from './imports';
import { oldWordRoutes } from './old-word-routes';
import { eraseOriginal, keepPart, missingParts, serveOriginal } from './originals';
import { beginRecorded, endRecorded, requireTake, writeDownSome } from './recordings';
import { bringPhoto, bringWriting, finishImport } from './stories';
import { askAbout, listTray, moveToStory } from './tray';

type Giving<Variables> = MiddlewareHandler<AppEnv & { Variables: { actor: Actor } & Variables }>;

const KEPT = { kept: true };
const OPENINGS_BYTES = MAX_IMPORTED_STORIES * 1000;
const bringer = allow('author', 'helper');

const withImport =
  (find: typeof requireImport): Giving<{ brought: ImportRow }> =>
  async (c, next) => {
    c.set('brought', await find(c.var.services.db, c.var.actor, c.req.param('id') ?? ''));
    await next();
  };
const [anyImport, unfinished] = [withImport(requireImport), withImport(requireUnfinished)];

/** The id becomes part of a file's name. */
const namedByHash: MiddlewareHandler = (c, next) => {
  if (/^[0-9a-f]{24}$/.test(c.req.param('id') ?? '')) return next();
  throw new Refusal('not_found', m.refused_import_id());
};

const withPhoto: Giving<{ photo: TrayRow }> = async (c, next) => {
  c.set('photo', await requireInTray(c.var.services.db, c.var.actor, c.req.param('id') ?? ''));
  await next();
};

const trayRoutes = new Hono<AppEnv>()
  .get('/tray', allow('author'), async (c) => c.json(await listTray(c.var.services, c.var.author.id)))
  .patch('/tray/:id', allow('author'), mayTakeBack, withPhoto, jsonBody(trayChange), async (c) =>
    c.json(await changeInTray(c.var.services, c.var.photo, c.req.valid('json'))),
  )
  .post('/tray/:id/question', allow('author'), withPhoto, jsonBody(photoQuestion), async (c) =>
    c.json({ id: await askAbout(c.var.services, c.var.author, c.var.photo, c.req.valid('json').question) }),
  )
  .post('/tray/:id/story', allow('author'), mayTakeBack, withPhoto, jsonBody(photoStory), async (c) =>
    c.json(await moveToStory(c.var.services, c.var.photo, c.req.valid('json').answerId)),
  )
  .delete('/tray/:id', allow('author'), mayTakeBack, withPhoto, async (c) => {
    await removeFromTray(c.var.services, c.var.photo);
    return c.json({ deleted: true });
  });

export const bringRoutes = new Hono<AppEnv>()
  .route('/', oldWordRoutes)
  .route('/', trayRoutes)
  .get('/imports', bringer, async (c) => c.json(await listImports(c.var.services, c.var.actor)))
  .post('/imports/chapters', bringer, jsonBody(openings, OPENINGS_BYTES), async (c) =>
    c.json(await proposeChapters(c.var.services, c.var.author, c.req.valid('json').stories)),
  )
  .put('/imports/:id', bringer, namedByHash, jsonBody(newImport), async (c) => {
    const { services, actor } = c.var;
    const row = await beginImport(services, actor, { id: c.req.param('id'), ...c.req.valid('json') });
    return c.json({ keepsOriginal: row.keepsOriginal, missingParts: await missingParts(services.files, row) });
  })
  .put('/imports/:id/original/:part', bringer, unfinished, async (c) => {
    const { part } = parseInput(originalPart, c.req.param());
    await keepPart(c.var.services, c.var.brought, part, await readBytes(c.req, ORIGINAL_PART_BYTES));
    return c.json(KEPT);
  })
  .post('/imports/:id/stories', bringer, unfinished, jsonBody(writtenStories), async (c) => {
    await bringWriting(c.var.services, c.var.actor, c.var.brought, c.req.valid('json').stories);
    return c.json(KEPT);
  })
  .put('/imports/:id/stories/:place', bringer, unfinished, jsonBody(recordedStory), async (c) => {
    const { place } = parseInput(storyPlace, c.req.param());
    return c.json(await beginRecorded(c.var.services, c.var.actor, c.var.brought, place, c.req.valid('json')));
  })
  .put('/imports/:id/stories/:place/sound/:offset', bringer, unfinished, async (c) => {
    const { services, actor, brought } = c.var;
    const take = await requireTake(services, actor, brought, parseInput(storyPlace, c.req.param()).place);
    const { offset } = parseInput(soundPlace, c.req.param());
    await keepSound(services, take, offset, await readBytes(c.req, MAX_SOUND_PIECE_BYTES));
    return c.json(KEPT);
  })
  .post('/imports/:id/stories/:place/end', bringer, unfinished, async (c) => {
    const { services, actor, brought } = c.var;
    const take = await requireTake(services, actor, brought, parseInput(storyPlace, c.req.param()).place);
    await endRecorded(services, actor, take);
    return c.json(KEPT);
  })
  .post('/imports/:id/photos', bringer, unfinished, async (c) => {
    const { fields, ...copies } = await readPhotoForm(c.req);
    const { id } = await bringPhoto(
      c.var.services,
      c.var.actor,
      c.var.brought,
      copies,
      parseInput(broughtPhoto, fields),
    );
    return c.json({ id });
  })
  .post('/imports/:id/finish', bringer, anyImport, async (c) => {
    const { services, brought } = c.var;
    if (brought.finishedAt) return c.json(KEPT);
    await finishImport(services, brought);
    c.set('deed', `Brought in the file “${brought.name}”`);
    return c.json(KEPT);
  })
  .post('/imports/:id/words', bringer, anyImport, async (c) =>
    c.json(await writeDownSome(c.var.services, c.var.brought)),
  )
  .get('/imports/:id/original', allow('author'), anyImport, (c) => serveOriginal(c.var.services, c.var.brought))
  .delete('/imports/:id/original', allow('author'), anyImport, async (c) => {
    await eraseOriginal(c.var.services, c.var.brought);
    return c.json({ deleted: true });
  });
