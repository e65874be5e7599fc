import { type Context, Hono } from 'hono';
import {
  bookChange,
  chapterMove,
  move,
  newChapter,
  restoring,
  ruling,
  storyEdit,
  storySplit,
  storyTitle,
} from '../../../schema/requests/book';
import { allow } from '../../accounts/allow';
import { loggedAs, mayTakeBack } from '../../accounts/deeds';
import { jsonBody } from '../../platform/request-body';
import type { AppEnv } from '../../platform/services';
import { readDraft } from '../so-far';
import { thingsToCheck } from '../things-to-check';
import { answersIn, choicesFrom, choose, leaveOut, moveStory, putBack } from './arrange';
import { changeBook, findStory } from './change';
import { addChapter, joinChapter, moveChapter } from './chapters';
import { editStory, settle, undoEdits } from './edit-story';
import { keepEdition, listEditions } from './editions';
import { listChanges } from './history';
import { restoreEdition } from './restore';
import { joinStory, splitStory, titleStory } from './shapes';
import { undoChange } from './undo';

async function act(
  c: Context,
  decide: Parameters<typeof changeBook>[2],
): Promise<{ saved: true; changeId: string | null }> {
  const changeId = await changeBook(c.var.services, c.get('actor'), decide);
  c.set('changeId', changeId);
  return { saved: true, changeId };
}

export const editingRoutes = new Hono<AppEnv>()
  .patch(
    '/book',
    allow('author', 'steward'),
    loggedAs('Changed the titles, dedication or cover'),
    jsonBody(bookChange),
    async (c) => c.json(await act(c, (draft) => choose(draft, choicesFrom(c.req.valid('json'))))),
  )
  .patch(
    '/book/stories/:id',
    allow('author', 'steward'),
    loggedAs('Edited a paragraph'),
    mayTakeBack,
    jsonBody(storyEdit),
    async (c) =>
      c.json(
        await act(c, (draft) =>
          editStory(draft, findStory(draft, c.req.param('id')), c.req.valid('json'), c.var.services.now()),
        ),
      ),
  )
  .delete(
    '/book/stories/:id/edits',
    allow('author', 'steward'),
    loggedAs('Undid the edits to a story'),
    mayTakeBack,
    async (c) =>
      c.json(await act(c, (draft) => undoEdits(c.var.services.db, draft, findStory(draft, c.req.param('id'))))),
  )
  .post(
    '/book/stories/:id/move',
    allow('author', 'steward'),
    loggedAs('Moved a story'),
    mayTakeBack,
    jsonBody(move),
    async (c) =>
      c.json(await act(c, (draft) => moveStory(draft, findStory(draft, c.req.param('id')), c.req.valid('json')))),
  )
  .post(
    '/book/stories/:id/leave-out',
    allow('author', 'steward'),
    loggedAs('Left a story out'),
    mayTakeBack,
    async (c) =>
      c.json(await act(c, (draft) => leaveOut(draft, answersIn(findStory(draft, c.req.param('id')).thread)))),
  )
  .put(
    '/book/stories/:id/title',
    allow('author', 'steward'),
    loggedAs('Changed a story’s title'),
    jsonBody(storyTitle),
    async (c) =>
      c.json(
        await act(c, (draft) => titleStory(draft, findStory(draft, c.req.param('id')), c.req.valid('json').title)),
      ),
  )
  .post(
    '/book/stories/:id/split',
    allow('author', 'steward'),
    loggedAs('Split a story'),
    jsonBody(storySplit),
    async (c) =>
      c.json(await act(c, (draft) => splitStory(draft, findStory(draft, c.req.param('id')), c.req.valid('json')))),
  )
  .post('/book/stories/:id/join', allow('author', 'steward'), loggedAs('Joined two stories'), async (c) =>
    c.json(await act(c, (draft) => joinStory(draft, findStory(draft, c.req.param('id'))))),
  )
  .post('/book/chapters', allow('author', 'steward'), loggedAs('Added a chapter'), jsonBody(newChapter), async (c) =>
    c.json(await act(c, (draft) => addChapter(draft, c.req.valid('json')))),
  )
  .post(
    '/book/chapters/:id/move',
    allow('author', 'steward'),
    loggedAs('Moved a chapter'),
    jsonBody(chapterMove),
    async (c) => c.json(await act(c, (draft) => moveChapter(draft, c.req.param('id'), c.req.valid('json').position))),
  )
  .post('/book/chapters/:id/join', allow('author', 'steward'), loggedAs('Joined two chapters'), async (c) =>
    c.json(await act(c, (draft) => joinChapter(draft, c.req.param('id')))),
  )
  .delete('/book/left-out/:id', allow('author', 'steward'), loggedAs('Put a story back'), async (c) =>
    c.json(await act(c, (draft) => putBack(draft, c.req.param('id')))),
  )
  .get('/book/checks', allow('author', 'steward'), async (c) =>
    c.json(await thingsToCheck(await readDraft(c.var.services, c.var.author))),
  )
  .post(
    '/book/checks/:id',
    allow('author', 'steward'),
    loggedAs('Chose between two wordings'),
    mayTakeBack,
    jsonBody(ruling),
    async (c) => c.json(await act(c, (draft) => settle(draft, c.req.param('id'), c.req.valid('json').keep))),
  )
  .get('/book/changes', allow('author', 'steward'), async (c) =>
    c.json(await listChanges(c.var.services, c.var.author)),
  )
  .delete('/book/changes/:id', allow('author', 'steward'), loggedAs('Undid a change'), mayTakeBack, async (c) =>
    c.json(await act(c, (draft) => undoChange(c.var.services, draft, c.req.param('id')))),
  )
  .get('/book/editions', allow('author', 'steward'), async (c) =>
    c.json(await listEditions(c.var.services, c.var.author)),
  )
  .post('/book/editions', allow('author', 'steward'), loggedAs('Kept an edition'), async (c) =>
    c.json(await act(c, async (draft) => ({ statements: (await keepEdition(c.var.services, draft)).statements }))),
  )
  .post(
    '/book/editions/:number/restore',
    allow('author', 'steward'),
    loggedAs('Restored an earlier edition'),
    mayTakeBack,
    jsonBody(restoring),
    async (c) =>
      c.json(
        await act(c, (draft) =>
          restoreEdition(c.var.services, draft, Number(c.req.param('number')), c.req.valid('json')),
        ),
      ),
  );
