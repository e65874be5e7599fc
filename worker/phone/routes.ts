import { Hono, type MiddlewareHandler } from 'hono';
import { m } from '#messages';
import { localHour } from '../../schema/calendar';
import { CALLING_HOURS } from '../../schema/phone';
import { phoneSettings, pinChoice } from '../../schema/requests/phone';
import { type Actor, asHerself } from '../accounts/actor';
import { allow } from '../accounts/allow';
import { requireAbility } from '../accounts/authors';
import { logHelp } from '../accounts/deeds';
import { Refusal } from '../platform/refusal';
import { jsonBody } from '../platform/request-body';
import type { AppEnv, Services } from '../platform/services';
import { spend } from '../platform/throttle';
import { serveRecording } from '../recordings/playback';
import { acceptHeld, requireHeld } from './answers';
import { ring } from './calls';
import { changeLine, hashPin, requireNotStopped, requireNumber, saveLine } from './lines';
import { readLine } from './overview';
import { twilioRoutes } from './webhooks';
import { requireExchange } from './which-exchange';

const SAVED = { saved: true };
const sheOrHelper = allow('author', 'helper');

const offered: MiddlewareHandler<AppEnv> = (c, next) => {
  requireExchange(c.var.services);
  return next();
};

/** She may ask to be rung at any hour. Nobody else may wake her. */
async function ringNow(services: Services, actor: Actor): Promise<{ id: string }> {
  const { author, member } = actor;
  requireAbility(author, 'interview');
  await requireNotStopped(services, actor);
  const hour = localHour(services.now(), author.timeZone);
  if (member && (hour < CALLING_HOURS.first || hour >= CALLING_HOURS.last)) {
    throw new Refusal(
      'invalid_input',
      m.phone_routes_we_call_only({
        first: CALLING_HOURS.first,
        last: CALLING_HOURS.last,
        firstName: author.firstName,
      }),
    );
  }
  await requireNumber(services, author.phoneNumber);
  // Anyone can type another's number as their own.
  await spend(services, { of: m.too_many_calls, by: author.id, limit: 6, minutes: 12 * 60 });
  return { id: (await ring(services, author)).id };
}

export const phoneRoutes = new Hono<AppEnv>()
  .route('/', twilioRoutes)
  .get('/phone', sheOrHelper, offered, async (c) => c.json(await readLine(c.var.services, c.var.actor)))
  .put('/phone', sheOrHelper, offered, jsonBody(phoneSettings), async (c) => {
    const settings = c.req.valid('json');
    if (settings.days.length > 0) requireAbility(c.var.author, 'interview');
    await saveLine(c.var.services, c.var.actor, settings);
    logHelp(c, 'phone');
    return c.json(SAVED);
  })
  .put('/phone/pin', allow('author'), offered, jsonBody(pinChoice), async (c) => {
    const [{ services, author }, { pin }] = [c.var, c.req.valid('json')];
    await changeLine(services.db, author.id, { pinHash: pin && hashPin(author.id, pin) });
    return c.json(SAVED);
  })
  .post('/phone/calls', sheOrHelper, offered, async (c) => c.json(await ringNow(c.var.services, c.var.actor)))
  .get('/phone/held/:id/recording', sheOrHelper, async (c) => {
    const { answer } = await requireHeld(c.var.services.db, c.var.actor, c.req.param('id'));
    return serveRecording(c.var.services, asHerself(answer.authorId), answer.id, c.req.raw);
  })
  .post('/phone/held/:id', sheOrHelper, async (c) => {
    await acceptHeld(c.var.services, c.var.actor, c.req.param('id'));
    logHelp(c, 'story', c.req.param('id'), 'Accepted a story that was told by telephone');
    return c.json({ accepted: true });
  });
