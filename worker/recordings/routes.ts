import { eq } from 'drizzle-orm';
import { Hono, type MiddlewareHandler } from 'hono';
import { validator } from 'hono/validator';
import { m } from '#messages';
import { handOver, newTake, phraseEnd, phraseStart, soundPlace, takeName } from '../../schema/requests/voice';
import { answers } from '../../schema/tables/answers';
import { MAX_PHRASE_SECONDS, MAX_SOUND_PIECE_BYTES, SOUND } from '../../schema/voice';
import type { Actor } from '../accounts/actor';
import { allow } from '../accounts/allow';
import { logHelp } from '../accounts/deeds';
import { requireAnswer } from '../answers/answers';
import { notFound, Refusal } from '../platform/refusal';
import { jsonBody, parseInput, readBytes } from '../platform/request-body';
import type { AppEnv } from '../platform/services';
import { handOverTake } from './hand-over';
import { openHelpersTake, requireHelpersTake } from './helpers-takes';
import { keepPhrase } from './phrases';
import { serveRecording } from './playback';
import { listRecordings } from './recordings';
import { discardTake, findTake, keepSound, openTake, requireOpen, type Take } from './takes';
import { MAX_WAV_BYTES } from './wav';

const pieceTooLarge = (): string =>
  m.recordings_routes_sound_can_be({ seconds: MAX_SOUND_PIECE_BYTES / SOUND.bytesPerSecond });
const phraseTooLarge = (): string => m.recordings_routes_phrase_can_be({ seconds: MAX_PHRASE_SECONDS });

/** Follows `allow`, and sets `c.var.take` to her take of that id. */
const withTake: MiddlewareHandler<AppEnv & { Variables: { actor: Actor; take: Take; unseen: boolean } }> = async (
  c,
  next,
) => {
  const take = await findTake(c.var.services.db, c.var.actor.authorId, c.req.param('id') ?? '');
  if (!take) throw notFound('Take');
  await requireOpen(c.var.services, c.var.actor, eq(answers.id, take.answerId));
  c.set('unseen', c.var.actor.role === 'helper' && !(await requireHelpersTake(c.var.services, c.var.actor, take)));
  c.set('take', take);
  await next();
};

export const recordingRoutes = new Hono<AppEnv>()
  .put('/takes/:id', allow('author', 'reminder', 'helper'), jsonBody(newTake), async (c) => {
    const { authorId, ...take } = c.req.valid('json');
    // On a shared tablet, someone else may have signed in since this was recorded.
    if (authorId !== c.var.author.id) {
      throw new Refusal('signed_out', m.recordings_routes_this_recording_was());
    }
    const { id } = parseInput(takeName, c.req.param());
    if (c.var.actor.role === 'helper') {
      const answerId = await openHelpersTake(c.var.services, c.var.actor, { id, ...take });
      logHelp(c, 'story', answerId);
      return c.json({ answerId });
    }
    await requireOpen(c.var.services, c.var.actor, eq(answers.questionId, take.questionId));
    return c.json({ answerId: await openTake(c.var.services, c.var.author, { id, ...take }, true) });
  })
  .put('/takes/:id/sound/:offset', allow('author', 'reminder', 'helper'), withTake, async (c) => {
    const { offset } = parseInput(soundPlace, c.req.param());
    await keepSound(c.var.services, c.var.take, offset, await readBytes(c.req, MAX_SOUND_PIECE_BYTES, pieceTooLarge()));
    return c.json({ kept: true });
  })
  .put(
    '/takes/:id/phrases/:start',
    allow('author', 'reminder', 'helper'),
    withTake,
    validator('query', (query) => parseInput(phraseEnd, query)),
    async (c) => {
      const times = { ...parseInput(phraseStart, c.req.param()), ...c.req.valid('query') };
      const wav = await readBytes(c.req, MAX_WAV_BYTES, phraseTooLarge());
      const text = await keepPhrase(c.var.services, c.var.author, c.var.take, { ...times, wav });
      return c.json({ text: c.var.unseen ? text && '' : text });
    },
  )
  .post('/takes/:id/hand-over', allow('author', 'reminder', 'helper'), withTake, jsonBody(handOver), async (c) => {
    await handOverTake(c.var.services, c.var.author, c.var.take, c.req.valid('json'));
    return c.json({ handedOver: true });
  })
  .delete('/takes/:id', allow('author', 'reminder', 'helper'), withTake, async (c) => {
    const { status } = await requireAnswer(c.var.services.db, c.var.actor, c.var.take.answerId);
    // She could not undo a helper's throwing away the sound of a finished story.
    if (c.var.actor.role === 'helper' && status === 'complete') throw notFound('Take');
    await discardTake(c.var.services, c.var.take);
    return c.json({ deleted: true });
  })
  .get('/recordings', allow('author', 'reminder', 'helper'), async (c) =>
    c.json(await listRecordings(c.var.services, c.var.actor)),
  )
  .get('/responses/:id/recording', allow('author', 'steward', 'reminder', 'helper'), (c) =>
    serveRecording(c.var.services, c.var.actor, c.req.param('id'), c.req.raw),
  );
