import { eq } from 'drizzle-orm';
import { Hono, type MiddlewareHandler } from 'hono';
import { validator } from 'hono/validator';
import { handOver, newTake, phraseEnd, phraseStart, soundPlace, takeName } from '../../schema/requests/voice';
import { answers } from '../../schema/tables/answers';
import { MAX_PHRASE_SECONDS, MAX_SOUND_PIECE_BYTES, SOUND } from '../../schema/voice';
import type { Actor } from '../accounts/actor';
import { allow } from '../accounts/allow';
import { requireAnswer } from '../answers/answers';
import { notFound, Refusal } from '../platform/refusal';
import { jsonBody, parseInput, readBytes } from '../platform/request-body';
import type { AppEnv } from '../platform/services';
import { handOverTake } from './hand-over';
import { keepPhrase } from './phrases';
import { serveRecording } from './playback';
import { listRecordings } from './recordings';
import { discardTake, findTake, keepSound, openTake, requireOpen, type Take } from './takes';
import { MAX_WAV_BYTES } from './wav';

const PIECE_TOO_LARGE = `Sound can be sent at most ${MAX_SOUND_PIECE_BYTES / SOUND.bytesPerSecond} seconds at a time.`;
const PHRASE_TOO_LARGE = `A phrase can be at most ${MAX_PHRASE_SECONDS} seconds long.`;

/** Follows `allow`, and sets `c.var.take` to her take of that id. */
const withTake: MiddlewareHandler<AppEnv & { Variables: { actor: Actor; take: Take } }> = async (c, next) => {
  const take = await findTake(c.var.services.db, c.var.actor.authorId, c.req.param('id') ?? '');
  if (!take) throw notFound('Take');
  await requireOpen(c.var.services, c.var.actor, eq(answers.id, take.answerId));
  c.set('take', take);
  await next();
};

export const recordingRoutes = new Hono<AppEnv>()
  .put('/takes/:id', allow('author', 'reminder'), jsonBody(newTake), async (c) => {
    const { authorId, ...take } = c.req.valid('json');
    // On a shared tablet, someone else may have signed in since this was recorded.
    if (authorId !== c.var.author.id) {
      throw new Refusal(
        'signed_out',
        'This recording was made in another account. Please log in to that one to save it.',
      );
    }
    const { id } = parseInput(takeName, c.req.param());
    await requireOpen(c.var.services, c.var.actor, eq(answers.questionId, take.questionId));
    return c.json({ answerId: await openTake(c.var.services, c.var.author, { id, ...take }) });
  })
  .put('/takes/:id/sound/:offset', allow('author', 'reminder'), withTake, async (c) => {
    const { offset } = parseInput(soundPlace, c.req.param());
    await keepSound(c.var.services, c.var.take, offset, await readBytes(c.req, MAX_SOUND_PIECE_BYTES, PIECE_TOO_LARGE));
    return c.json({ kept: true });
  })
  .put(
    '/takes/:id/phrases/:start',
    allow('author', 'reminder'),
    withTake,
    validator('query', (query) => parseInput(phraseEnd, query)),
    async (c) => {
      const times = { ...parseInput(phraseStart, c.req.param()), ...c.req.valid('query') };
      const wav = await readBytes(c.req, MAX_WAV_BYTES, PHRASE_TOO_LARGE);
      return c.json({ text: await keepPhrase(c.var.services, c.var.author, c.var.take, { ...times, wav }) });
    },
  )
  .post('/takes/:id/hand-over', allow('author', 'reminder'), withTake, jsonBody(handOver), async (c) => {
    await handOverTake(c.var.services, c.var.author, c.var.take, c.req.valid('json'));
    return c.json({ handedOver: true });
  })
  .delete('/takes/:id', allow('author', 'reminder'), withTake, async (c) => {
    await requireAnswer(c.var.services.db, c.var.actor, c.var.take.answerId);
    await discardTake(c.var.services, c.var.take);
    return c.json({ deleted: true });
  })
  .get('/recordings', allow('author', 'reminder'), async (c) =>
    c.json(await listRecordings(c.var.services, c.var.actor)),
  )
  .get('/responses/:id/recording', allow('author', 'steward', 'reminder'), (c) =>
    serveRecording(c.var.services, c.var.actor, c.req.param('id'), c.req.raw),
  );
