import { Hono, type MiddlewareHandler } from 'hono';
import type { Person } from '../../schema/accounts';
import { digestChoice, familyQuestion, note, spelling } from '../../schema/requests/family';
import { photoCopy } from '../../schema/requests/photos';
import { asPerson } from '../accounts/signed-in';
import { sendsMail } from '../mail/outbox';
import { requirePhoto, servePhoto } from '../photos/photos';
import { readPhotoForm } from '../photos/upload';
import { jsonBody, parseInput } from '../platform/request-body';
import type { AppEnv } from '../platform/services';
import { serveRecording } from '../recordings/playback';
import { chooseDigest, stopDigest } from './digest';
import { type MemberRow, removeMember, requireMember } from './members';
import { sendQuestion, writeTo } from './messages';
import { listCircles, readCircle, requireShared } from './shared-stories';
import { stampOf, stewardedAuthor } from './steward';

/** Follows `asPerson`, and sets `c.var.member`. */
const asMember: MiddlewareHandler<AppEnv & { Variables: { person: Person; member: MemberRow } }> = async (c, next) => {
  c.set('member', await requireMember(c.var.services, c.var.person.id, c.req.param('authorId') ?? ''));
  await next();
};

/** A digest's token is tried first at the one unsubscribe address. Any other is left to the route. */
export const digestUnsubscribe: MiddlewareHandler<AppEnv> = async (c, next) => {
  if (c.req.method !== 'POST' || !(await stopDigest(c.var.services, c.req.param('token') ?? ''))) return next();
  return c.json({
    message: 'We will not send you this weekly email again. You can turn it back on from the family page.',
  });
};

/** A member's side of someone's circle. */
export const circleRoutes = new Hono<AppEnv>()
  .get('/circles', asPerson, async (c) => c.json(await listCircles(c.var.services, c.var.person.id)))
  .get('/circles/:authorId', asPerson, asMember, async (c) => c.json(await readCircle(c.var.services, c.var.member)))
  .patch('/circles/:authorId', asPerson, asMember, jsonBody(digestChoice), async (c) => {
    await chooseDigest(c.var.services, c.var.member, c.req.valid('json').digest);
    return c.json(c.req.valid('json'));
  })
  .delete('/circles/:authorId', asPerson, asMember, async (c) => {
    await removeMember(c.var.services, c.var.member.authorId, c.var.member.id);
    return c.json({ left: true });
  })
  .get('/circles/:authorId/steward', asPerson, asMember, async (c) => {
    const author = await stewardedAuthor(c.var.services, c.var.member);
    return c.json({ ...author, phoneNumber: null, dateOfBirth: null, stamp: await stampOf(c.var.services, author.id) });
  })
  .get('/circles/:authorId/stories/:id/recording', asPerson, asMember, async (c) => {
    const { authorId, id } = await requireShared(c.var.services, c.var.member.authorId, c.req.param('id'));
    return serveRecording(c.var.services, authorId, id, c.req.raw);
  })
  .get('/circles/:authorId/photos/:id/:size', asPerson, asMember, async (c) => {
    const { services, member } = c.var;
    const photo = await requirePhoto(services.db, member.authorId, c.req.param('id'));
    await requireShared(services, member.authorId, photo.answerId);
    return servePhoto(services, photo, parseInput(photoCopy, c.req.param()).size);
  })
  .post('/circles/:authorId/stories/:id/notes', asPerson, asMember, jsonBody(note), sendsMail, async (c) => {
    const { services, member } = c.var;
    const story = await requireShared(services, member.authorId, c.req.param('id'));
    return c.json({
      id: await writeTo(services, member, { kind: 'note', answerId: story.id, ...c.req.valid('json') }),
    });
  })
  .post('/circles/:authorId/questions', asPerson, asMember, jsonBody(familyQuestion), sendsMail, async (c) =>
    c.json({ id: await sendQuestion(c.var.services, c.var.member, c.req.valid('json')) }),
  )
  .post('/circles/:authorId/photo-questions', asPerson, asMember, sendsMail, async (c) => {
    const { fields, ...photo } = await readPhotoForm(c.req);
    return c.json({ id: await sendQuestion(c.var.services, c.var.member, parseInput(familyQuestion, fields), photo) });
  })
  .post('/circles/:authorId/spellings', asPerson, asMember, jsonBody(spelling), sendsMail, async (c) => {
    const { written, suggested: text } = c.req.valid('json');
    return c.json({ id: await writeTo(c.var.services, c.var.member, { kind: 'spelling', written, text }) });
  });
