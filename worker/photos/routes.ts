import { Hono } from 'hono';
import { framing, photoChange, photoCopy } from '../../schema/requests/photos';
import { allow } from '../accounts/allow';
import { mayTakeBack } from '../accounts/deeds';
import { jsonBody, parseInput } from '../platform/request-body';
import type { AppEnv } from '../platform/services';
import { addPhoto, changePhoto, reframePhoto, removePhoto } from './album';
import { selectPhotos, servePhoto, toAnswerPhoto } from './photos';
import { readPhotoForm } from './upload';

export const photoRoutes = new Hono<AppEnv>()
  .get('/photos', allow('author', 'steward', 'reminder'), async (c) =>
    c.json((await selectPhotos(c.var.services.db, c.var.actor)).map(toAnswerPhoto)),
  )
  .post('/responses/:id/photos', allow('author'), async (c) =>
    c.json(await addPhoto(c.var.services, c.var.author.id, c.req.param('id'), await readPhotoForm(c.req))),
  )
  .get('/photos/:id/:size', allow('author', 'steward', 'reminder'), async (c) => {
    const { size } = parseInput(photoCopy, c.req.param());
    return servePhoto(c.var.services, c.var.actor, c.req.param('id'), size);
  })
  .patch('/photos/:id', allow('author'), jsonBody(photoChange), async (c) =>
    c.json(await changePhoto(c.var.services, c.var.author.id, c.req.param('id'), c.req.valid('json'))),
  )
  .put('/photos/:id/copies', allow('author'), mayTakeBack, async (c) => {
    const { fields, ...copies } = await readPhotoForm(c.req);
    return c.json(
      await reframePhoto(c.var.services, c.var.author.id, c.req.param('id'), copies, parseInput(framing, fields)),
    );
  })
  .delete('/photos/:id', allow('author'), mayTakeBack, async (c) => {
    await removePhoto(c.var.services, c.var.author.id, c.req.param('id'));
    return c.json({ deleted: true });
  });
