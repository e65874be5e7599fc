import { Hono } from 'hono';
import { validator } from 'hono/validator';
import { m } from '#messages';
import { passwordProof, registration } from '../../schema/requests/accounts';
import { takingBack } from '../../schema/requests/bring';
import { allow } from '../accounts/allow';
import { mayTakeBack } from '../accounts/deeds';
import { pendingAddress } from '../accounts/email-address';
import { findLink, newLink } from '../accounts/links';
import { requireProof } from '../accounts/login';
import { hashPassword } from '../accounts/passwords';
import { beganTheAccount, isFreshlyProved } from '../accounts/sessions';
import { unsubscribe } from '../accounts/settings';
import { sessionToken, signIn, signOut } from '../accounts/signed-in';
import { checkCode } from '../billing/codes';
import { countScheduledGifts } from '../billing/forget';
import { receiveEvent } from '../billing/webhook';
import { requireImport } from '../bring/imports';
import { stopDigest } from '../family/digest';
import { sendsMail } from '../mail/outbox';
import { commit } from '../platform/database';
import { jsonBody, parseInput, readBytes, secretIn } from '../platform/request-body';
import type { AppEnv } from '../platform/services';
import { receivePayment } from '../print/copies/orders';
import { deleteAnswer } from './delete-answer';
import { eraseAccount } from './erase';
import { exportEverything } from './export';
import { nameRoutes } from './names/routes';
import { languagesFor, register } from './register';
import { takeBack } from './take-back';

export const flowRoutes = new Hono<AppEnv>()
  .route('/', nameRoutes)
  .post('/register', allow('anyone'), jsonBody(registration), sendsMail, async (c) => {
    const { accessCode, password, ...details } = c.req.valid('json');
    const code = await checkCode(c, accessCode);
    const passwordHash = password === undefined ? null : await hashPassword(password);
    const author = await register(c.var.services, { ...details, ...(await languagesFor(c, code)), passwordHash }, code);
    await signIn(c, author.id);
    return c.json({ ...author, scope: 'full' as const, hasPassword: passwordHash !== null }, 201);
  })
  .post('/stripe/webhook', allow('anyone'), sendsMail, async (c) => {
    const body = await readBytes(c.req, 1_000_000, 'An event can be at most 1 MB.');
    await receiveEvent(
      c.var.services,
      new TextDecoder().decode(body),
      c.req.header('stripe-signature'),
      receivePayment,
    );
    return c.json({ received: true });
  })
  .delete('/responses/:id', allow('author'), async (c) => {
    await deleteAnswer(c.var.services, c.var.author, c.req.param('id'));
    return c.json({ message: m.reply_answer_deleted() });
  })
  .delete(
    '/imports/:id',
    allow('author', 'helper'),
    mayTakeBack,
    validator('query', (query) => parseInput(takingBack, query)),
    async (c) => {
      const { services, actor } = c.var;
      const brought = await requireImport(services.db, actor, c.req.param('id'));
      await takeBack(services, actor, brought, c.req.valid('query').changed === 'too');
      c.set('deed', `Took back the file “${brought.name}”`);
      return c.json({ takenBack: true });
    },
  )
  .post('/user/export', allow('author'), jsonBody(passwordProof), async (c) => {
    await requireProof(c, c.var.author.id, c.req.valid('json').password);
    return exportEverything(c.var.services, c.var.author);
  })
  // A browser must navigate to a file this large, and cannot give a password as it does.
  .post('/user/export/link', allow('author'), jsonBody(passwordProof), async (c) => {
    await requireProof(c, c.var.author.id, c.req.valid('json').password);
    const { token, statement } = newLink(c.var.services, 'export', c.var.author);
    await commit(c.var.services.db, [statement]);
    return c.json({ url: `/api/user/export?token=${token}` });
  })
  .get('/user/export', allow('author'), async (c) => {
    const link = await findLink(c.var.services, c.req.query('token') ?? '', 'export');
    if (link?.personId !== c.var.author.id) await requireProof(c, c.var.author.id);
    return exportEverything(c.var.services, c.var.author);
  })
  .get('/user/standing', allow('person'), async (c) => {
    const [{ services }, { id }, token] = [c.var, c.var.account.person, sessionToken(c) ?? ''];
    const [proved, registeredHere, pendingEmail, scheduledGifts] = await Promise.all([
      isFreshlyProved(services, token),
      beganTheAccount(services, token),
      pendingAddress(services, id),
      countScheduledGifts(services, id),
    ]);
    return c.json({ proved, registeredHere, pendingEmail, scheduledGifts });
  })
  .post('/user/delete', allow('person'), jsonBody(passwordProof), async (c) => {
    await requireProof(c, c.var.account.person.id, c.req.valid('json').password);
    await eraseAccount(c.var.services, c.var.account.person);
    await signOut(c);
    return c.json({ message: m.reply_account_deleted() });
  })
  .post('/unsubscribe/:token', allow('anyone'), async (c) => {
    const [{ services }, token] = [c.var, secretIn(c)];
    const message = (await stopDigest(services, token)) ? m.reply_digest_stopped() : await unsubscribe(services, token);
    return c.json({ message });
  })
  // Some mail programs open the one-click address as a page. Scanners open it too, so this changes nothing.
  .get('/unsubscribe/:token', allow('anyone'), (c) =>
    c.redirect(`/unsubscribe?token=${encodeURIComponent(c.req.param('token'))}`),
  );
