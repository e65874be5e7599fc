import { Hono } from 'hono';
import { vouching } from '../../schema/requests/accounts';
import { orderingChoice } from '../../schema/requests/copies';
import { helperChoice, invitee, note, stewardChoice } from '../../schema/requests/family';
import { allow } from '../accounts/allow';
import { loadAccount, toSignedIn } from '../accounts/authors';
import { proveAddress } from '../accounts/prove-address';
import { sessionToken, signIn } from '../accounts/signed-in';
import { spendMailAllowance } from '../mail/allowance';
import { sendsMail } from '../mail/outbox';
import { jsonBody, secretIn } from '../platform/request-body';
import type { AppEnv } from '../platform/services';
import { circleRoutes } from './circle-routes';
import { entrust, invite, join, nameSteward, readInvitation, removeMember } from './members';
import { replyToNote } from './messages';
import { countUnread, dismiss, markRead, readFamily } from './overview';

const SAVED = { saved: true };

/** The author's side of her circle, and the way into it. */
export const familyRoutes = new Hono<AppEnv>()
  .route('/', circleRoutes)
  .get('/family', allow('author'), async (c) => c.json(await readFamily(c.var.services, c.var.author)))
  .get('/family/news', allow('person'), async (c) =>
    c.json({ unread: await countUnread(c.var.services, c.var.account.person.id) }),
  )
  .post('/family/read', allow('author'), async (c) => {
    await markRead(c.var.services, c.var.author.id);
    return c.json(SAVED);
  })
  .post('/family/members', allow('author'), jsonBody(invitee), sendsMail, async (c) => {
    await spendMailAllowance(c, 'invitation', c.req.valid('json').email);
    await invite(c.var.services, c.var.author, c.req.valid('json'));
    return c.json(SAVED);
  })
  .delete('/family/members/:id', allow('author'), async (c) => {
    await removeMember(c.var.services, c.var.author.id, c.req.param('id'));
    return c.json(SAVED);
  })
  .put('/family/members/:id/ordering', allow('author'), jsonBody(orderingChoice), async (c) => {
    await entrust(c.var.services, c.var.author.id, c.req.param('id'), c.req.valid('json'));
    return c.json(SAVED);
  })
  .put('/family/members/:id/helper', allow('author'), jsonBody(helperChoice), async (c) => {
    await entrust(c.var.services, c.var.author.id, c.req.param('id'), c.req.valid('json'));
    return c.json(SAVED);
  })
  .put('/family/steward', allow('author'), jsonBody(stewardChoice), async (c) => {
    await nameSteward(c.var.services, c.var.author.id, c.req.valid('json').memberId);
    return c.json(SAVED);
  })
  .put('/family/notes/:id/reply', allow('author'), jsonBody(note), sendsMail, async (c) => {
    await replyToNote(c.var.services, c.var.author, c.req.param('id'), c.req.valid('json').text);
    return c.json(SAVED);
  })
  .delete('/family/notes/:id', allow('author'), async (c) => {
    await dismiss(c.var.services, c.var.author.id, c.req.param('id'));
    return c.json(SAVED);
  })
  .get('/invitations/:token', allow('anyone'), async (c) =>
    c.json(await readInvitation(c.var.services, secretIn(c), sessionToken(c))),
  )
  .post('/invitations/:token', allow('anyone'), jsonBody(vouching), sendsMail, async (c) => {
    const { authorId, personId } = await join(c.var.services, secretIn(c));
    await proveAddress(c.var.services, personId, sessionToken(c), c.req.valid('json').mine);
    await signIn(c, personId);
    return c.json({ authorId, account: toSignedIn(await loadAccount(c.var.services, personId)) });
  });
