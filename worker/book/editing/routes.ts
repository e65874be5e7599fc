import { Hono } from 'hono';
import { bookChange, move, paragraphEdit } from '../../../schema/requests/book';
import { asAuthor } from '../../accounts/signed-in';
import { jsonBody } from '../../platform/request-body';
import type { AppEnv } from '../../platform/services';
import { changeBook, leaveOut, moveStory, putBack } from './arrange';
import { editParagraph, undoEdits } from './edit-story';
import { keepEdition, listEditions, restoreEdition } from './restore';

const SAVED = { saved: true };

export const editingRoutes = new Hono<AppEnv>()
  .patch('/book', asAuthor, jsonBody(bookChange), async (c) => {
    await changeBook(c.var.services, c.var.author.id, c.req.valid('json'));
    return c.json(SAVED);
  })
  .patch('/book/stories/:id', asAuthor, jsonBody(paragraphEdit), async (c) => {
    await editParagraph(c.var.services, c.var.author, c.req.param('id'), c.req.valid('json'));
    return c.json(SAVED);
  })
  .delete('/book/stories/:id/edits', asAuthor, async (c) => {
    await undoEdits(c.var.services, c.var.author, c.req.param('id'));
    return c.json(SAVED);
  })
  .post('/book/stories/:id/move', asAuthor, jsonBody(move), async (c) => {
    await moveStory(c.var.services, c.var.author, c.req.param('id'), c.req.valid('json'));
    return c.json(SAVED);
  })
  .post('/book/stories/:id/leave-out', asAuthor, async (c) => {
    await leaveOut(c.var.services, c.var.author, c.req.param('id'));
    return c.json(SAVED);
  })
  .delete('/book/left-out/:id', asAuthor, async (c) => {
    await putBack(c.var.services, c.var.author.id, c.req.param('id'));
    return c.json(SAVED);
  })
  .get('/book/editions', asAuthor, async (c) => c.json(await listEditions(c.var.services, c.var.author.id)))
  .post('/book/editions', asAuthor, async (c) => {
    await keepEdition(c.var.services, c.var.author);
    return c.json(SAVED);
  })
  .post('/book/editions/:number/restore', asAuthor, async (c) => {
    await restoreEdition(c.var.services, c.var.author, Number(c.req.param('number')));
    return c.json(SAVED);
  });
