import { Hono } from 'hono';
import { digestChoice, familyQuestion, note, spelling, tableTurn } from '../../schema/requests/family';
import { photoCopy } from '../../schema/requests/photos';
import { allow } from '../accounts/allow';
import { requireAnswer } from '../answers/answers';
import { questionAtTheTable } from '../interview/at-the-table';
import { sendsMail } from '../mail/outbox';
import { servePhoto } from '../photos/photos';
import { readPhotoForm } from '../photos/upload';
import { jsonBody, parseInput } from '../platform/request-body';
import type { AppEnv } from '../platform/services';
import { serveRecording } from '../recordings/playback';
import { chooseDigest } from './digest';
import { describeHelped } from './helpers';
import { removeMember } from './members';
import { sendQuestion, withdrawQuestion, writeTo } from './messages';
import { sharedEpubRoutes } from './shared-epub';
import { listCircles, readCircle } from './shared-stories';
import { describeStewarded } from './steward';

/** A member's side of someone's circle. */
export const circleRoutes = new Hono<AppEnv>()
  .route('/', sharedEpubRoutes)
  .get('/circles', allow('person'), async (c) => c.json(await listCircles(c.var.services, c.var.account.person.id)))
  .get('/circles/:authorId', allow('member'), async (c) =>
    c.json(await readCircle(c.var.services, c.var.actor, c.var.member)),
  )
  .patch('/circles/:authorId', allow('member'), jsonBody(digestChoice), async (c) => {
    await chooseDigest(c.var.services, c.var.member, c.req.valid('json').digest);
    return c.json(c.req.valid('json'));
  })
  .delete('/circles/:authorId', allow('member'), async (c) => {
    await removeMember(c.var.services, c.var.member.authorId, c.var.member.id);
    return c.json({ left: true });
  })
  .get('/circles/:authorId/steward', allow('steward'), async (c) =>
    c.json(await describeStewarded(c.var.services, c.var.actor)),
  )
  .get('/help/:authorId', allow('helper'), async (c) => c.json(await describeHelped(c.var.services, c.var.actor)))
  .get('/help/:authorId/photos/:id', allow('helper'), (c) =>
    servePhoto(c.var.services, c.var.actor, c.req.param('id'), 'small'),
  )
  .post('/help/:authorId/next-question', allow('helper'), jsonBody(tableTurn), async (c) =>
    c.json({ question: await questionAtTheTable(c.var.services, c.var.actor, c.req.valid('json')) }),
  )
  .get('/circles/:authorId/stories/:id/recording', allow('member'), (c) =>
    serveRecording(c.var.services, c.var.actor, c.req.param('id'), c.req.raw),
  )
  .get('/circles/:authorId/photos/:id/:size', allow('member'), (c) =>
    servePhoto(c.var.services, c.var.actor, c.req.param('id'), parseInput(photoCopy, c.req.param()).size),
  )
  .post('/circles/:authorId/stories/:id/notes', allow('member'), jsonBody(note), sendsMail, async (c) => {
    const { services, member } = c.var;
    const story = await requireAnswer(services.db, c.var.actor, c.req.param('id'), 'Story');
    return c.json({
      id: await writeTo(services, member, { kind: 'note', answerId: story.id, ...c.req.valid('json') }),
    });
  })
  .post('/circles/:authorId/questions', allow('member'), jsonBody(familyQuestion), sendsMail, async (c) =>
    c.json({ id: await sendQuestion(c.var.services, c.var.member, c.req.valid('json')) }),
  )
  .delete('/circles/:authorId/questions/:id', allow('member'), async (c) => {
    await withdrawQuestion(c.var.services, c.var.member, c.req.param('id'));
    return c.json({ withdrawn: true });
  })
  .post('/circles/:authorId/photo-questions', allow('member'), sendsMail, async (c) => {
    const { fields, ...photo } = await readPhotoForm(c.req);
    return c.json({ id: await sendQuestion(c.var.services, c.var.member, parseInput(familyQuestion, fields), photo) });
  })
  .post('/circles/:authorId/spellings', allow('member'), jsonBody(spelling), sendsMail, async (c) => {
    const { written, suggested: text } = c.req.valid('json');
    return c.json({ id: await writeTo(c.var.services, c.var.member, { kind: 'spelling', written, text }) });
  });
