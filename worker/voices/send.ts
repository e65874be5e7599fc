import { and } from 'drizzle-orm';
import type { HonoRequest } from 'hono';
import { m } from '#messages';
import type { Author } from '../../schema/accounts';
import { MAX_VOICE_BYTES, MAX_VOICE_LENGTH, MAX_VOICE_SECONDS, MAX_VOICES } from '../../schema/other-voices';
import { type NewVoice, newVoice } from '../../schema/requests/other-voices';
import { voices } from '../../schema/tables/voices';
import type { Actor, MemberRow } from '../accounts/actor';
import { requireAnswer } from '../answers/answers';
import { queueMailIn } from '../mail/outbox';
import { commit, type Statement, violates } from '../platform/database';
import { notFound, Refusal } from '../platform/refusal';
import { parseInput, readForm } from '../platform/request-body';
import type { Services } from '../platform/services';
import { spend } from '../platform/throttle';
import { idFrom, newToken } from '../platform/tokens';
import { requireFrames } from '../recordings/mp3';
import { soundKey } from './sound';
import { givenBy, toHer } from './voices';

type Sent = NewVoice & { sound: Uint8Array };

export async function readVoiceForm(request: HonoRequest): Promise<Sent> {
  const tooLong = m.refused_recollection_too_long({ minutes: MAX_VOICE_SECONDS / 60 });
  const form = await readForm(request, MAX_VOICE_BYTES + 8 * MAX_VOICE_LENGTH, tooLong);
  if (!form) throw new Refusal('invalid_input', m.refused_recollection_form());
  const { sound: file, ...fields } = form;
  const sound = file === undefined ? new Uint8Array() : new Uint8Array(await new Blob([file]).arrayBuffer());
  if (sound.length > MAX_VOICE_BYTES) throw new Refusal('too_large', tooLong);
  if (file !== undefined) requireFrames(sound);
  return { ...parseInput(newVoice, fields), sound };
}

/** One email an hour at most, however many arrive: the hour is its id. */
function news(services: Services, author: Author, name: string): Statement {
  return queueMailIn(services, author.locale, () => ({
    id: `voices-${author.id}-${services.now().toISOString().slice(0, 13)}`,
    to: author.email,
    personId: author.id,
    kind: 'family-news',
    subject: m.mail_recollection_subject({ name }),
    blocks: [
      m.mail_hello({ firstName: author.firstName }),
      m.mail_recollection_body({ name }),
      { button: m.mail_recollection_button(), path: '/login?next=/family' },
    ],
  }));
}

/** Safe to repeat: the same words and sound are one recollection. */
export async function sendVoice(
  services: Services,
  actor: Actor,
  member: MemberRow,
  { text, answerId: about, sound }: Sent,
): Promise<string> {
  const { db, files, now } = services;
  const { authorId, author } = actor;
  const personId = member.personId ?? '';
  const answerId = about ? (await requireAnswer(db, actor, about, 'Story')).id : null;
  const id = idFrom(JSON.stringify([authorId, personId, answerId, text]), sound);

  const theirs = await db
    .select({ id: voices.id })
    .from(voices)
    .where(and(toHer(authorId), givenBy(personId)));
  if (theirs.some((one) => one.id === id)) return id;
  if (theirs.length >= MAX_VOICES) {
    throw new Refusal('too_large', m.refused_too_many_recollections({ maxVoices: MAX_VOICES }));
  }
  await spend(services, { of: m.too_many_recollections, by: member.id, limit: 60, minutes: 60 });

  const row = { id, authorId, personId, name: member.name, answerId, text, bytes: sound.length };
  // The file first, so that no row ever names sound that is not there.
  if (sound.length > 0) await files.put(soundKey(row), sound);
  const stored = db
    .insert(voices)
    .values({ ...row, state: 'waiting', token: newToken(), createdAt: now() })
    .onConflictDoNothing();
  try {
    await commit(db, [stored, news(services, author, member.name)]).catch((error: unknown) => {
      if (!violates(error, 'outbox.id')) throw error;
      return commit(db, [stored]);
    });
  } catch (error) {
    if (!violates(error)) throw error;
    // The story, or an account, was deleted while this was on its way.
    await files.delete(soundKey(row));
    throw notFound('Story');
  }
  return id;
}
