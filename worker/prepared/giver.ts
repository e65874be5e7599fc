// The giver's side, which is shut from the moment that the code is spent.

import { and, eq, exists, type SQL, sql } from 'drizzle-orm';
import { m } from '#messages';
import { birthDateFault } from '../../schema/birth-date';
import { localDate } from '../../schema/calendar';
import {
  MOST_PREPARED,
  ofKind,
  type Preparation,
  type PreparedDetails,
  type PreparedKind,
  type PreparedThing,
} from '../../schema/prepared';
import { codes, orders } from '../../schema/tables/billing';
import { preparations, preparedItems } from '../../schema/tables/prepared';
import { localeAfter } from '../accounts/language';
import { requireUnredeemed } from '../billing/certificates';
import { isUsable } from '../billing/codes';
import { forgetChosenLocale } from '../billing/gifts';
import { type Copies, cleaned } from '../photos/copies';
import { type Database, violates } from '../platform/database';
import { Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';
import { idFrom, newId } from '../platform/tokens';
import { itemsOf, NO_DETAILS, type PreparationRow, photoKey, removeItems, toPreparation } from './preparations';

const tooMany = (kind: PreparedKind): Refusal =>
  new Refusal('too_large', m.refused_gift_full({ most: MOST_PREPARED[kind], kind }));

function isUnopened(db: Database, orderId: string): SQL {
  const code = db.select({ key: codes.key }).from(orders).innerJoin(codes, eq(codes.key, orders.codeKey));
  return exists(code.where(and(eq(orders.id, orderId), isUsable)));
}

export async function findPreparation(services: Services, token: string): Promise<PreparationRow | undefined> {
  const { gift } = await requireUnredeemed(services, token);
  return services.db.select().from(preparations).where(eq(preparations.orderId, gift.orderId)).get();
}

export async function readPreparation(services: Services, token: string): Promise<Preparation> {
  const row = await findPreparation(services, token);
  return row ? toPreparation(services.db, row) : { ...NO_DETAILS, items: [] };
}

/** If the gift has been opened since it was read there is no time of change, and that broken constraint refuses it. */
async function change(services: Services, token: string, details?: PreparedDetails): Promise<PreparationRow> {
  const { db, now } = services;
  const { gift, buyerEmail } = await requireUnredeemed(services, token);
  if (details?.email && details.email === buyerEmail) {
    const why = m.refused_givers_address();
    throw new Refusal('invalid_input', why, { field: 'email' });
  }
  const set = { ...details, changedAt: sql`iif(${isUnopened(db, gift.orderId)}, ${now().getTime()}, null)` };
  try {
    return await db
      .insert(preparations)
      .values({ id: newId(), orderId: gift.orderId, ...set })
      .onConflictDoUpdate({ target: preparations.orderId, set })
      .returning()
      .get();
  } catch (error) {
    if (violates(error)) await requireUnredeemed(services, token);
    throw error;
  }
}

export async function saveDetails(services: Services, token: string, details: PreparedDetails): Promise<void> {
  const fault = details.dateOfBirth && birthDateFault(details.dateOfBirth, localDate(services.now(), 'UTC'));
  if (fault) throw new Refusal('invalid_input', fault, { field: 'dateOfBirth' });
  const before = await findPreparation(services, token);
  const { orderId } = await change(services, token, details);
  if (localeAfter(before?.language, details.language)) await forgetChosenLocale(services, orderId);
}

/** False if there is no room for it, or the gift has just been opened. */
async function store({ db, now }: Services, row: PreparationRow, id: string, thing: PreparedThing): Promise<boolean> {
  const within = eq(preparedItems.preparationId, row.id);
  const alike = db.$count(preparedItems, and(within, eq(preparedItems.kind, thing.kind)));
  const ifThereIsRoom = sql`select ${row.id}, ${id}, ${thing.kind}, ${JSON.stringify(thing)}, ${now().getTime()}
    where ${alike} < ${MOST_PREPARED[thing.kind]} and ${isUnopened(db, row.orderId)}`;
  const [, stored] = await db.batch([
    db.insert(preparedItems).select(ifThereIsRoom).onConflictDoNothing(),
    db
      .select()
      .from(preparedItems)
      .where(and(within, eq(preparedItems.id, id))),
  ]);
  return stored.length > 0;
}

export async function addWords(
  services: Services,
  token: string,
  thing: Exclude<PreparedThing, { kind: 'photo' }>,
): Promise<void> {
  const row = await change(services, token);
  if (thing.kind === 'question' && thing.photoId) {
    const photos = ofKind(await itemsOf(services.db, row.id), 'photo');
    if (!photos.some(({ id }) => id === thing.photoId)) {
      throw new Refusal('invalid_input', m.refused_gift_photo_gone(), { field: 'photoId' });
    }
  }
  if (await store(services, row, idFrom(JSON.stringify(thing)), thing)) return;
  await requireUnredeemed(services, token);
  throw tooMany(thing.kind);
}

export async function addPreparedPhoto(services: Services, token: string, given: Copies): Promise<void> {
  const copies = cleaned(given);
  const id = idFrom(copies.full.bytes);
  const row = await change(services, token);
  const others = ofKind(await itemsOf(services.db, row.id), 'photo').filter((photo) => photo.id !== id);
  if (others.length >= MOST_PREPARED.photo) throw tooMany('photo');
  // Files first, so that no row ever names a photo that is not there.
  await Promise.all(
    Object.entries(copies).map(([size, { bytes }]) => services.files.put(photoKey(row.id, id, size), bytes)),
  );
  if (await store(services, row, id, { kind: 'photo' })) return;
  await removeItems(services, row.id, [id]);
  await requireUnredeemed(services, token);
  throw tooMany('photo');
}

/** Safe to repeat. */
export async function removeItem(services: Services, token: string, id: string): Promise<void> {
  const row = await change(services, token);
  const items = await itemsOf(services.db, row.id);
  if (ofKind(items, 'question').some(({ photoId }) => photoId === id)) {
    throw new Refusal('invalid_input', m.refused_gift_photo_asked());
  }
  if (items.some((item) => item.id === id)) await removeItems(services, row.id, [id]);
}
