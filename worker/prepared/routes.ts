import { eq } from 'drizzle-orm';
import { Hono } from 'hono';
import { id } from '../../schema/requests/fields';
import {
  giverChoice,
  preparedDetails,
  preparedPerson,
  preparedQuestion,
  preparedReview,
} from '../../schema/requests/prepared';
import { preparations } from '../../schema/tables/prepared';
import { allow } from '../accounts/allow';
import { requireUnredeemed } from '../billing/certificates';
import { sendsMail } from '../mail/outbox';
import { readPhotoForm } from '../photos/upload';
import { jsonBody, parseInput, secretIn } from '../platform/request-body';
import type { AppEnv } from '../platform/services';
import { addPreparedPhoto, addWords, findPreparation, readPreparation, removeItem, saveDetails } from './giver';
import { serveSmallCopy } from './preparations';
import { placeGiver, preparedFor, review, selectHers } from './review';

export const preparedRoutes = new Hono<AppEnv>()
  .get('/certificate/:token/prepared', allow('anyone'), async (c) =>
    c.json(await readPreparation(c.var.services, secretIn(c))),
  )
  .put('/certificate/:token/prepared', allow('anyone'), jsonBody(preparedDetails), async (c) => {
    await saveDetails(c.var.services, secretIn(c), c.req.valid('json'));
    return c.json(await readPreparation(c.var.services, secretIn(c)));
  })
  .post('/certificate/:token/prepared/people', allow('anyone'), jsonBody(preparedPerson), async (c) => {
    await addWords(c.var.services, secretIn(c), { kind: 'person', ...c.req.valid('json') });
    return c.json(await readPreparation(c.var.services, secretIn(c)));
  })
  .post('/certificate/:token/prepared/questions', allow('anyone'), jsonBody(preparedQuestion), async (c) => {
    await addWords(c.var.services, secretIn(c), { kind: 'question', ...c.req.valid('json') });
    return c.json(await readPreparation(c.var.services, secretIn(c)));
  })
  .post('/certificate/:token/prepared/photos', allow('anyone'), async (c) => {
    // Before megabytes are read from someone who has no gift.
    await requireUnredeemed(c.var.services, secretIn(c));
    await addPreparedPhoto(c.var.services, secretIn(c), await readPhotoForm(c.req));
    return c.json(await readPreparation(c.var.services, secretIn(c)));
  })
  .get('/certificate/:token/prepared/photos/:id', allow('anyone'), async (c) => {
    const row = await findPreparation(c.var.services, secretIn(c));
    return serveSmallCopy(c.var.services.files, row?.id, parseInput(id, c.req.param('id')));
  })
  .delete('/certificate/:token/prepared/items/:id', allow('anyone'), async (c) => {
    await removeItem(c.var.services, secretIn(c), c.req.param('id'));
    return c.json(await readPreparation(c.var.services, secretIn(c)));
  })
  .get('/prepared', allow('author'), async (c) => c.json(await preparedFor(c.var.services, c.var.author)))
  .get('/prepared/:id/photos/:photoId', allow('author'), async (c) => {
    const { db, files } = c.var.services;
    const [found] = await selectHers(db, c.var.author.id, eq(preparations.id, c.req.param('id')));
    return serveSmallCopy(files, found?.row.id, parseInput(id, c.req.param('photoId')));
  })
  .post('/prepared/:id/review', allow('author'), jsonBody(preparedReview), async (c) => {
    await review(c.var.services, c.var.author, c.req.param('id'), c.req.valid('json').keep);
    return c.json(await preparedFor(c.var.services, c.var.author));
  })
  .post('/prepared/:id/giver', allow('author'), jsonBody(giverChoice), sendsMail, async (c) => {
    await placeGiver(c.var.services, c.var.author, c.req.param('id'), c.req.valid('json').place);
    return c.json(await preparedFor(c.var.services, c.var.author));
  });
