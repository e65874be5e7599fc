import { Hono } from 'hono';
import { passwordProof, registration } from '../../schema/requests/accounts';
import { visibilityChoice } from '../../schema/requests/family';
import { requireProof } from '../accounts/login';
import { hashPassword } from '../accounts/passwords';
import { asAuthor, asPerson, signIn, signOut } from '../accounts/signed-in';
import { checkCode } from '../billing/codes';
import { sendsMail } from '../mail/outbox';
import { jsonBody } from '../platform/request-body';
import type { AppEnv } from '../platform/services';
import { deleteAnswer } from './delete-answer';
import { eraseAccount } from './erase';
import { exportEverything } from './export';
import { nameRoutes } from './names/routes';
import { register } from './register';
import { setVisibility } from './visibility';

export const flowRoutes = new Hono<AppEnv>()
  .route('/', nameRoutes)
  .post('/register', jsonBody(registration), sendsMail, async (c) => {
    const { accessCode, password, ...details } = c.req.valid('json');
    const code = await checkCode(c, accessCode);
    const passwordHash = password === undefined ? null : await hashPassword(password);
    const author = await register(c.var.services, { ...details, passwordHash }, code);
    await signIn(c, author.id);
    return c.json({ ...author, scope: 'full' as const, hasPassword: passwordHash !== null }, 201);
  })
  .delete('/responses/:id', asAuthor, async (c) => {
    await deleteAnswer(c.var.services, c.var.author, c.req.param('id'));
    return c.json({ message: 'The response has been deleted.' });
  })
  .patch('/responses/:id/visibility', asAuthor, jsonBody(visibilityChoice), async (c) =>
    c.json(await setVisibility(c.var.services, c.var.author, c.req.param('id'), c.req.valid('json').visibility)),
  )
  .post('/user/export', asAuthor, jsonBody(passwordProof), async (c) => {
    await requireProof(c, c.var.author.id, c.req.valid('json').password);
    return exportEverything(c.var.services, c.var.author);
  })
  .post('/user/delete', asPerson, jsonBody(passwordProof), async (c) => {
    await requireProof(c, c.var.person.id, c.req.valid('json').password);
    await eraseAccount(c.var.services, c.var.person);
    await signOut(c);
    return c.json({ message: 'Your account and all your stories have been deleted.' });
  });
