import { Hono } from 'hono';
import {
  emailChange,
  emailOnly,
  linkToken,
  login,
  passwordChange,
  passwordReset,
  settings,
} from '../../schema/requests/accounts';
import { spendMailAllowance } from '../mail/allowance';
import { sendsMail } from '../mail/outbox';
import { commit } from '../platform/database';
import { jsonBody } from '../platform/request-body';
import type { AppEnv } from '../platform/services';
import { askToChangeEmail, askToConfirm, confirmEmail } from './email-address';
import { checkLogin, rememberDevice, requirePassword } from './login';
import { mailResetLink, resetPassword, setPassword } from './password-change';
import { saveSettings, unsubscribe } from './settings';
import { asAuthor, sessionToken, signIn, signOut } from './signed-in';

export const accountRoutes = new Hono<AppEnv>()
  .get('/login', (c) => c.redirect('/login'))
  .post('/login', jsonBody(login), async (c) => {
    const { email, password } = c.req.valid('json');
    const { person, author } = await checkLogin(c, email, password);
    await signIn(c, person.id);
    return c.json(author ?? person);
  })
  .post('/logout', async (c) => {
    await signOut(c);
    return c.json({ message: 'You have been signed out.' });
  })
  .get('/auth/user', asAuthor, (c) => c.json(c.var.author))
  .get('/user/current', asAuthor, (c) => c.json(c.var.author))
  .patch('/user/settings', asAuthor, jsonBody(settings), async (c) =>
    c.json(await saveSettings(c.var.services, c.var.author, c.req.valid('json'))),
  )
  .patch('/user/update', asAuthor, jsonBody(settings), async (c) =>
    c.json(await saveSettings(c.var.services, c.var.author, c.req.valid('json'))),
  )
  .post('/user/change-password', asAuthor, jsonBody(passwordChange), sendsMail, async (c) => {
    const { services, author } = c.var;
    const { currentPassword, newPassword } = c.req.valid('json');
    await requirePassword(services, author.id, currentPassword, 'currentPassword');
    rememberDevice(c, await setPassword(services, author, newPassword, sessionToken(c)));
    return c.json({ message: 'Your password has been changed, and your other devices have been signed out.' });
  })
  .post('/password/forgot', jsonBody(emailOnly), sendsMail, async (c) => {
    const { email } = c.req.valid('json');
    await spendMailAllowance(c, 'reset', email);
    await mailResetLink(c.var.services, email);
    return c.json({ message: 'If an account exists with that email address, a reset link will be sent to it.' });
  })
  .post('/password/reset', jsonBody(passwordReset), sendsMail, async (c) => {
    const { token, newPassword } = c.req.valid('json');
    rememberDevice(c, await resetPassword(c.var.services, token, newPassword));
    return c.json({ message: 'You can now log in with your new password' });
  })
  .post('/user/change-email', asAuthor, jsonBody(emailChange), sendsMail, async (c) => {
    const { services, author } = c.var;
    const { email, password } = c.req.valid('json');
    await requirePassword(services, author.id, password, 'password');
    await spendMailAllowance(c, 'change-email', author.id);
    await askToChangeEmail(services, author, email);
    return c.json({ message: `We have sent a link to ${email}. Your address changes when you follow it.` });
  })
  .post('/user/resend-confirmation', asAuthor, sendsMail, async (c) => {
    const { services, author } = c.var;
    await spendMailAllowance(c, 'confirm', author.email);
    await commit(services.db, askToConfirm(services, author));
    return c.json({ message: `We have sent a new link to ${author.email}.` });
  })
  .post('/email/confirm', jsonBody(linkToken), sendsMail, async (c) =>
    c.json({ message: await confirmEmail(c.var.services, c.req.valid('json').token, sessionToken(c)) }),
  )
  .post('/unsubscribe/:token', async (c) =>
    c.json({ message: await unsubscribe(c.var.services, c.req.param('token')) }),
  )
  // Some mail programs open the one-click address as a page. Scanners open it too, so this changes nothing.
  .get('/unsubscribe/:token', (c) => c.redirect(`/unsubscribe?token=${encodeURIComponent(c.req.param('token'))}`));
