import { Hono, type HonoRequest } from 'hono';
import { MAX_PHOTO_BYTES } from '../../../schema/photos';
import { photoCaption, photoCopy, photoUpload } from '../../../schema/requests/photos';
import { asAuthor } from '../../accounts/signed-in';
import { jsonBody, parseInput, readBytes } from '../../platform/request-body';
import type { AppEnv } from '../../platform/services';
import { addPhoto, captionPhoto, removePhoto } from './album';
import { requirePhoto, selectPhotos, servePhoto, toAnswerPhoto } from './photos';

const FORM_OVERHEAD_BYTES = 2000;
const MAX_FORM_BYTES = MAX_PHOTO_BYTES.small + MAX_PHOTO_BYTES.full + FORM_OVERHEAD_BYTES;
const FORM_TOO_LARGE = `A photo must be reduced to ${MAX_PHOTO_BYTES.full / 1_000_000} MB before it is sent.`;

async function readCopies(request: HonoRequest): Promise<{ small: Uint8Array; full: Uint8Array }> {
  const body = await readBytes(request, MAX_FORM_BYTES, FORM_TOO_LARGE);
  const form = await new Response(body, { headers: { 'content-type': request.header('content-type') ?? '' } })
    .formData()
    .catch(() => new FormData());
  const { small, full } = parseInput(photoUpload, Object.fromEntries(form));
  return { small: await small.bytes(), full: await full.bytes() };
}

export const photoRoutes = new Hono<AppEnv>()
  .get('/photos', asAuthor, async (c) =>
    c.json((await selectPhotos(c.var.services.db, c.var.author.id)).map(toAnswerPhoto)),
  )
  .post('/responses/:id/photos', asAuthor, async (c) =>
    c.json(await addPhoto(c.var.services, c.var.author.id, c.req.param('id'), await readCopies(c.req))),
  )
  .get('/photos/:id/:size', asAuthor, async (c) => {
    const { size } = parseInput(photoCopy, c.req.param());
    return servePhoto(c.var.services, await requirePhoto(c.var.services.db, c.var.author.id, c.req.param('id')), size);
  })
  .patch('/photos/:id', asAuthor, jsonBody(photoCaption), async (c) =>
    c.json(await captionPhoto(c.var.services, c.var.author.id, c.req.param('id'), c.req.valid('json').caption)),
  )
  .delete('/photos/:id', asAuthor, async (c) => {
    await removePhoto(c.var.services, c.var.author.id, c.req.param('id'));
    return c.json({ deleted: true });
  });
