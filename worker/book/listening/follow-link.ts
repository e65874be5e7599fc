import { and, eq, isNull } from 'drizzle-orm';
import { m } from '#messages';
import type { SharedRecording } from '../../../schema/listening';
import { people } from '../../../schema/tables/accounts';
import { answers } from '../../../schema/tables/answers';
import { listeningConsents as consents, listeningTokens as tokens } from '../../../schema/tables/book-listening';
import { SOUND } from '../../../schema/voice';
import { asBook } from '../../accounts/actor';
import { SIGHT } from '../../answers/answers';
import type { Database } from '../../platform/database';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services';
import { serveRecording } from '../../recordings/playback';
import { takesOf } from '../../recordings/takes';
import { findSharedVoice } from '../../voices/in-book';
import { serveVoice } from '../../voices/sound';
import { pausedBy } from './links';

/** The same whatever the reason, so that a link does not tell its holder what she has made private. */
const dead = (): Refusal => new Refusal('not_found', m.listening_not_shared());

async function follow(db: Database, token: string) {
  const [shared] = await db
    .select({
      authorId: tokens.authorId,
      answerId: tokens.answerId,
      stageId: answers.stageId,
      firstName: people.firstName,
    })
    .from(tokens)
    .innerJoin(consents, eq(consents.authorId, tokens.authorId))
    .innerJoin(answers, eq(answers.id, tokens.answerId))
    .innerJoin(people, eq(people.id, tokens.authorId))
    .where(and(eq(tokens.token, token), SIGHT.steward, isNull(pausedBy)));
  const found = shared ?? (await findSharedVoice(db, token));
  if (!found) throw dead();
  return found;
}

export async function describeShared({ db }: Services, token: string): Promise<SharedRecording> {
  const found = await follow(db, token);
  if ('bytes' in found) return { firstName: found.name, stageId: null, seconds: found.bytes / SOUND.bytesPerSecond };
  const { authorId, answerId, firstName, stageId } = found;
  const bytes = (await takesOf(db, authorId, answerId)).reduce((total, take) => total + take.bytes, 0);
  if (bytes === 0) throw dead();
  return { firstName, stageId, seconds: bytes / SOUND.bytesPerSecond };
}

export async function playShared(services: Services, token: string, request: Request): Promise<Response> {
  const found = await follow(services.db, token);
  if ('bytes' in found) return serveVoice(services.files, found, request);
  return serveRecording(services, asBook(found.authorId), found.answerId, request);
}
