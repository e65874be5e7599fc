import { Hono } from 'hono';
import { passwordProof, registration } from '../../schema/requests/accounts';
import { allow } from '../accounts/allow';
import { requireProof } from '../accounts/login';
import { hashPassword } from '../accounts/passwords';
import { unsubscribe } from '../accounts/settings';
import { signIn, signOut } from '../accounts/signed-in';
import { checkCode } from '../billing/codes';
import { stopDigest } from '../family/digest';
import { sendsMail } from '../mail/outbox';
import { jsonBody } from '../platform/request-body';
import type { AppEnv } from '../platform/services';
import { deleteAnswer } from './delete-answer';
import { eraseAccount } from './erase';
import { exportEverything } from './export';
import { nameRoutes } from './names/routes';
import { register } from './register';

export const flowRoutes = new Hono<AppEnv>()
  .route('/', nameRoutes)
  .post('/register', allow('anyone'), jsonBody(registration), sendsMail, async (c) => {
    const { accessCode, password, ...details } = c.req.valid('json');
    const code = await checkCode(c, accessCode);
    const passwordHash = password === undefined ? null : await hashPassword(password);
    const author = await register(c.var.services, { ...details, passwordHash }, code);
    await signIn(c, author.id);
    return c.json({ ...author, scope: 'full' as const, hasPassword: passwordHash !== null }, 201);
  })
  .delete('/responses/:id', allow('author'), async (c) => {
    await deleteAnswer(c.var.services, c.var.author, c.req.param('id'));
    return c.json({ message: 'The response has been deleted.' });
  })
  .post('/user/export', allow('author'), jsonBody(passwordProof), async (c) => {
    await requireProof(c, c.var.author.id, c.req.valid('json').password);
    return exportEverything(c.var.services, c.var.author);
  })
  .post('/user/delete', allow('person'), jsonBody(passwordProof), async (c) => {
    await requireProof(c, c.var.account.person.id, c.req.valid('json').password);
    await eraseAccount(c.var.services, c.var.account.person);
    await signOut(c);
    return c.json({ message: 'Your account and all your stories have been deleted.' });
  })
  .post('/unsubscribe/:token', allow('anyone'), async (c) => {
    const [{ services }, token] = [c.var, c.req.param('token')];
    const message = (await stopDigest(services, token))
      ? 'We will not send you this weekly email again. You can turn it back on from the family page.'
      : await unsubscribe(services, token);
    return c.json({ message });
  })
  // Some mail programs open the one-click address as a page. Scanners open it too, so this changes nothing.
  .get('/unsubscribe/:token', allow('anyone'), (c) =>
    c.redirect(`/unsubscribe?token=${encodeURIComponent(c.req.param('token'))}`),
  );
