// The author's side: what was prepared becomes hers only as she keeps it.

import { and, eq, isNull, type SQL } from 'drizzle-orm';
import { m } from '#messages';
import { baseLocale } from '#messages/runtime';
import type { Author } from '../../schema/accounts';
import { localeOf } from '../../schema/locales';
import {
  type GiverPlace,
  ofKind,
  type Preparation,
  type PreparedForHer,
  type PreparedItem,
} from '../../schema/prepared';
import { STAGE_IDS } from '../../schema/stages';
import { codes } from '../../schema/tables/billing';
import { preparations } from '../../schema/tables/prepared';
import { loadAccount } from '../accounts/authors';
import { firstLanguage } from '../accounts/language';
import { saveSettings } from '../accounts/settings';
import { writeAnswer } from '../answers/save';
import { readStageToContinue } from '../answers/tallies';
import { redeemedBy } from '../billing/gifts';
import { admitGiver } from '../family/giver';
import { changeEntry } from '../people/entries';
import { addPhoto } from '../photos/album';
import { addToTray } from '../photos/tray';
import type { Database } from '../platform/database';
import { inLocale } from '../platform/locale';
import { notFound, Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';
import { storeQuestion, toQuestionRow } from '../questions/questions';
import {
  erasePreparation,
  itemsOf,
  NO_DETAILS,
  type PreparationRow,
  type Prepared,
  readCopies,
  removeItems,
  selectPreparations,
  toPreparation,
} from './preparations';

export function selectHers(db: Database, authorId: string, which?: SQL) {
  return selectPreparations(db, and(redeemedBy(db, authorId), isNull(codes.revokedAt), which));
}

async function requireHers(db: Database, authorId: string, id: string): Promise<Prepared> {
  const [found] = await selectHers(db, authorId, eq(preparations.id, id));
  if (!found) throw notFound('Prepared gift');
  return found;
}

const decided = (): Refusal => new Refusal('already_done', m.refused_gift_decided());

/** Nobody is left to ask about if the buyer has deleted her account, or is the author herself. */
function giverToPlace({ row, buyerEmail }: Prepared, author: Author): string | null {
  return row.giverPlaced || buyerEmail === author.email ? null : buyerEmail;
}

/** Null once she has reviewed it, or if the giver left nothing to review. */
async function leftToReview(db: Database, row: PreparationRow): Promise<Preparation | null> {
  const preparation = await toPreparation(db, row);
  return row.firstName || row.dateOfBirth || row.language || preparation.items.length > 0 ? preparation : null;
}

export async function preparedFor({ db }: Services, author: Author): Promise<PreparedForHer[]> {
  const all = await Promise.all(
    (await selectHers(db, author.id)).map(async (found) => ({
      id: found.row.id,
      fromName: found.fromName,
      preparation: await leftToReview(db, found.row),
      giverEmail: giverToPlace(found, author),
    })),
  );
  return all.filter(({ preparation, giverEmail }) => preparation || giverEmail);
}

/** A photo goes on a draft of the answer, so that it is in her book only once she has answered. Safe to repeat. */
async function ask(
  services: Services,
  author: Author,
  { row, fromName }: Prepared,
  item: PreparedItem & { kind: 'question' },
): Promise<void> {
  const { db, files, now } = services;
  const id = `gift.${item.id}`;
  const asked = {
    id,
    question: item.question,
    prompt: inLocale(localeOf(author.language), () =>
      fromName ? m.gift_question_from({ fromName }) : m.gift_question_unsigned(),
    ),
    order: 0,
    questionStageId: (await readStageToContinue(db, author)) ?? STAGE_IDS[0],
    origin: 'family' as const,
    theme: null,
  };
  await storeQuestion(db, toQuestionRow(author.id, asked, now()), { id });
  const photo = item.photoId && (await readCopies(files, row.id, item.photoId));
  if (!photo) return;
  const draft = await writeAnswer(services, author, { questionId: id }, { status: 'recording' });
  await addPhoto(services, author.id, draft.id, photo);
}

/**
 * As she opens the gift. The giver's first question is put to her at once, and answering or passing it is her verdict
 * on it and its photo.
 */
export async function askFirstQuestion(services: Services, author: Author, codeKey: string): Promise<void> {
  const [found] = await selectHers(services.db, author.id, eq(codes.key, codeKey));
  if (!found) return;
  const [first, ...later] = ofKind(await itemsOf(services.db, found.row.id), 'question');
  if (!first) return;
  await ask(services, author, found, first);
  const { id, photoId } = first;
  const isShared = later.some((other) => other.photoId === photoId);
  await removeItems(services, found.row.id, photoId && !isShared ? [id, photoId] : [id]);
}

async function keepDetails(services: Services, author: Author, row: PreparationRow, keep: string[]): Promise<void> {
  const { firstName, lastName, dateOfBirth, language } = row;
  const otherwise = firstLanguage(localeOf(language) === author.locale ? baseLocale : author.locale);
  await saveSettings(services, await loadAccount(services, author.id), {
    ...(keep.includes('name') && firstName && { firstName, lastName: lastName || author.lastName }),
    ...(keep.includes('dateOfBirth') && dateOfBirth && { dateOfBirth }),
    // It was set as she opened the gift, so that her first answer would be understood.
    ...(language === author.language && { language: otherwise }),
    ...(keep.includes('language') && language && { language }),
  });
}

async function note(services: Services, author: Author, found: Prepared, done: Partial<PreparationRow>): Promise<void> {
  const [row] = await services.db.update(preparations).set(done).where(eq(preparations.id, found.row.id)).returning();
  if (!row || giverToPlace({ ...found, row }, author)) return;
  if (!(await leftToReview(services.db, row))) await erasePreparation(services, row.id);
}

/** Each item leaves the gift only once it is hers, so a review that is cut short loses nothing and can be sent again. */
export async function review(services: Services, author: Author, id: string, keep: string[]): Promise<void> {
  const { db, files } = services;
  const found = await requireHers(db, author.id, id);
  if (found.row.reviewed) throw decided();
  const items = await itemsOf(db, id);
  const kept = items.filter((item) => keep.includes(item.id));
  const idsOf = (some: PreparedItem[]): string[] => some.map((item) => item.id);

  // First, so that a photo which she has dropped goes with no question.
  await removeItems(services, id, idsOf(items.filter((item) => !kept.includes(item))));
  await keepDetails(services, author, found.row, keep);
  for (const { id: itemId, name, relation, dead } of ofKind(kept, 'person')) {
    await changeEntry(services, author, `gift-${itemId}`, { name, relation, dead });
  }
  for (const question of ofKind(kept, 'question')) await ask(services, author, found, question);
  await removeItems(services, id, idsOf(kept.filter(({ kind }) => kind !== 'photo')));
  for (const photo of ofKind(kept, 'photo')) {
    const copies = await readCopies(files, id, photo.id);
    if (copies) await addToTray(services, author.id, copies);
    await removeItems(services, id, [photo.id]);
  }
  await note(services, author, found, { ...NO_DETAILS, reviewed: true });
}

export async function placeGiver(services: Services, author: Author, id: string, place: GiverPlace): Promise<void> {
  const found = await requireHers(services.db, author.id, id);
  const email = giverToPlace(found, author);
  if (!email) throw decided();
  const giver = { name: found.fromName || email, email, locale: localeOf(found.boughtIn) };
  if (place !== 'none') await admitGiver(services, author, giver, place === 'helper');
  await note(services, author, found, { giverPlaced: true });
}
