// What a photo in her tray can become.

import { and, eq, gt, lt } from 'drizzle-orm';
import type { Author } from '../../schema/accounts';
import type { AnswerPhoto, ListedTrayPhoto } from '../../schema/photos';
import { questions } from '../../schema/tables/questions';
import { asHerself } from '../accounts/actor';
import { writeAnswer } from '../answers/save';
import { readStageToContinue } from '../answers/tallies';
import { addPhoto, changePhoto } from '../photos/album';
import { readTrayCopy, removeFromTray, selectTray, type TrayRow, toTrayPhoto } from '../photos/tray';
import { notFound } from '../platform/refusal';
import type { Services } from '../platform/services';
import { storeQuestion, toQuestionRow } from '../questions/questions';
import { translationFor } from '../questions/wording';

const PREFIX = 'photo.';

export async function listTray({ db }: Services, authorId: string): Promise<ListedTrayPhoto[]> {
  const [rows, asked] = await db.batch([
    selectTray(db, asHerself(authorId)),
    db
      .select({ id: questions.id, skippedAt: questions.skippedAt })
      .from(questions)
      .where(and(eq(questions.authorId, authorId), gt(questions.id, PREFIX), lt(questions.id, `${PREFIX}~`))),
  ]);
  const standing = new Set(asked.filter(({ skippedAt }) => !skippedAt).map(({ id }) => id));
  return rows.map((row) => ({ ...toTrayPhoto(row), asked: standing.has(PREFIX + row.id) }));
}

async function copyTo(services: Services, row: TrayRow, answerId: string): Promise<AnswerPhoto> {
  const [small, medium, full] = await Promise.all(
    (['small', 'medium', 'full'] as const).map((size) => readTrayCopy(services.files, row, size)),
  );
  if (!small || !full) throw notFound('Photo');
  const hasMedium = medium && medium.key !== full.key;
  const copies = {
    small: await small.bytes(),
    full: await full.bytes(),
    ...(hasMedium && { medium: await medium.bytes() }),
  };
  const photo = await addPhoto(services, row.authorId, answerId, copies);
  return row.caption && !photo.caption
    ? changePhoto(services, row.authorId, photo.id, { caption: row.caption })
    : photo;
}

export async function moveToStory(services: Services, row: TrayRow, answerId: string): Promise<AnswerPhoto> {
  const photo = await copyTo(services, row, answerId);
  await removeFromTray(services, row);
  return photo;
}

const ABOUT_A_PHOTO = { question: 'Who is in this picture?', prompt: 'One of your photos.' };

/** It is asked before the interviewer's own, as her family's are. The photo stays in the tray, in case she passes on it. */
export async function askAbout(services: Services, author: Author, row: TrayRow, question?: string): Promise<string> {
  const usual = translationFor(author.language)?.photo ?? ABOUT_A_PHOTO;
  const { db, now } = services;
  const stageId = await readStageToContinue(db, author);
  const id = PREFIX + row.id;
  const asked = toQuestionRow(
    author.id,
    {
      id,
      question: question ?? usual.question,
      prompt: usual.prompt,
      order: 0,
      questionStageId: stageId ?? 'childhood',
      origin: 'family',
      theme: null,
    },
    now(),
  );
  // Passed over until it has its photo, so that it is never put without one.
  await storeQuestion(db, { ...asked, skippedAt: now() }, { id });
  const draft = await writeAnswer(services, author, { questionId: id }, { status: 'recording' });
  await copyTo(services, row, draft.id);
  await storeQuestion(db, asked, { skippedAt: null });
  return id;
}
