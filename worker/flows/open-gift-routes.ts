import { Hono } from 'hono';
import { giftInHand, giftOpening } from '../../schema/requests/prepared';
import { allow } from '../accounts/allow';
import { toSignedIn } from '../accounts/authors';
import { sendsMail } from '../mail/outbox';
import { jsonBody } from '../platform/request-body';
import type { AppEnv } from '../platform/services';
import { lookAtGift, openAsNewcomer, openInAccount } from './open-gift';

export const openGiftRoutes = new Hono<AppEnv>()
  .post('/opening/look', allow('anyone'), jsonBody(giftInHand), async (c) => {
    const { code, key } = c.req.valid('json');
    return c.json(await lookAtGift(c, code, key));
  })
  .post('/opening', allow('anyone'), jsonBody(giftOpening), sendsMail, async (c) => {
    const account = await openAsNewcomer(c, c.req.valid('json'));
    return c.json({ account: account && toSignedIn(account) });
  })
  .post('/opening/mine', allow('person'), jsonBody(giftInHand), async (c) =>
    c.json({ account: toSignedIn(await openInAccount(c, c.var.account, c.req.valid('json').code)) }),
  );
