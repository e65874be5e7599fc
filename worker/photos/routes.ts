import { Hono } from 'hono';
import { photoCaption, photoCopy } from '../../schema/requests/photos';
import { asAuthor } from '../accounts/signed-in';
import { jsonBody, parseInput } from '../platform/request-body';
import type { AppEnv } from '../platform/services';
import { reviewsOrder } from '../print/review';
import { addPhoto, captionPhoto, removePhoto } from './album';
import { requirePhoto, selectPhotos, servePhoto, toAnswerPhoto } from './photos';
import { readPhotoForm } from './upload';

export const photoRoutes = new Hono<AppEnv>()
  .get('/photos', asAuthor, async (c) =>
    c.json((await selectPhotos(c.var.services.db, c.var.author.id)).map(toAnswerPhoto)),
  )
  .post('/responses/:id/photos', asAuthor, async (c) =>
    c.json(await addPhoto(c.var.services, c.var.author.id, c.req.param('id'), await readPhotoForm(c.req))),
  )
  .get('/photos/:id/:size', asAuthor, async (c) => {
    const { size } = parseInput(photoCopy, c.req.param());
    return servePhoto(c.var.services, await requirePhoto(c.var.services.db, c.var.author.id, c.req.param('id')), size);
  })
  .patch('/photos/:id', asAuthor, jsonBody(photoCaption), async (c) =>
    c.json(await captionPhoto(c.var.services, c.var.author.id, c.req.param('id'), c.req.valid('json').caption)),
  )
  .delete('/photos/:id', asAuthor, reviewsOrder, async (c) => {
    await removePhoto(c.var.services, c.var.author.id, c.req.param('id'));
    return c.json({ deleted: true });
  });
