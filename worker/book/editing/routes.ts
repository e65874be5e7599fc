import { type Context, Hono } from 'hono';
import type { Author } from '../../../schema/accounts';
import { bookChange, move, restoring, ruling, storyEdit } from '../../../schema/requests/book';
import { asAuthor } from '../../accounts/signed-in';
import { jsonBody } from '../../platform/request-body';
import type { AppEnv } from '../../platform/services';
import { reviewOrder } from '../../print/review';
import { readDraft } from '../so-far';
import { thingsToCheck } from '../things-to-check';
import { choicesFrom, choose, leaveOut, moveStory, putBack } from './arrange';
import { changeBook, findStory } from './change';
import { editStory, settle, undoEdits } from './edit-story';
import { keepEdition, listEditions } from './editions';
import { listChanges } from './history';
import { restoreEdition } from './restore';
import { undoChange } from './undo';

declare module 'hono' {
  interface ContextVariableMap {
    /** The name of the steward who is acting for her. */
    steward?: string;
    /** What this request did to the book, for the steward's log. */
    changeId?: string | null;
  }
}

async function act(
  c: Context,
  decide: Parameters<typeof changeBook>[2],
): Promise<{ saved: true; changeId: string | null }> {
  const author: Author = c.get('author');
  const changeId = await changeBook(c.var.services, { author, steward: c.var.steward ?? null }, decide);
  c.set('changeId', changeId);
  await reviewOrder(c.var.services, author);
  return { saved: true, changeId };
}

export const editingRoutes = new Hono<AppEnv>()
  .patch('/book', asAuthor, jsonBody(bookChange), async (c) =>
    c.json(await act(c, (draft) => choose(draft, choicesFrom(c.req.valid('json'))))),
  )
  .patch('/book/stories/:id', asAuthor, jsonBody(storyEdit), async (c) =>
    c.json(
      await act(c, (draft) =>
        editStory(draft, findStory(draft, c.req.param('id')), c.req.valid('json'), c.var.services.now()),
      ),
    ),
  )
  .delete('/book/stories/:id/edits', asAuthor, async (c) =>
    c.json(await act(c, (draft) => undoEdits(draft, findStory(draft, c.req.param('id'))))),
  )
  .post('/book/stories/:id/move', asAuthor, jsonBody(move), async (c) =>
    c.json(await act(c, (draft) => moveStory(draft, findStory(draft, c.req.param('id')), c.req.valid('json')))),
  )
  .post('/book/stories/:id/leave-out', asAuthor, async (c) =>
    c.json(await act(c, (draft) => leaveOut(draft, findStory(draft, c.req.param('id'))))),
  )
  .delete('/book/left-out/:id', asAuthor, async (c) =>
    c.json(await act(c, (draft) => putBack(draft, c.req.param('id')))),
  )
  .get('/book/checks', asAuthor, async (c) =>
    c.json(await thingsToCheck(await readDraft(c.var.services, c.var.author))),
  )
  .post('/book/checks/:id', asAuthor, jsonBody(ruling), async (c) =>
    c.json(await act(c, (draft) => settle(draft, c.req.param('id'), c.req.valid('json').keep))),
  )
  .get('/book/changes', asAuthor, async (c) => c.json(await listChanges(c.var.services, c.var.author)))
  .delete('/book/changes/:id', asAuthor, async (c) =>
    c.json(await act(c, (draft) => undoChange(c.var.services, draft, c.req.param('id')))),
  )
  .get('/book/editions', asAuthor, async (c) => c.json(await listEditions(c.var.services, c.var.author)))
  .post('/book/editions', asAuthor, async (c) =>
    c.json(await act(c, async (draft) => ({ statements: (await keepEdition(c.var.services, draft)).statements }))),
  )
  .post('/book/editions/:number/restore', asAuthor, jsonBody(restoring), async (c) =>
    c.json(
      await act(c, (draft) =>
        restoreEdition(c.var.services, draft, Number(c.req.param('number')), c.req.valid('json')),
      ),
    ),
  );
