import { m } from '#messages';
import type { Author } from '../../../schema/accounts';
import { respellAnswers } from '../../answers/respell';
import { respellBook } from '../../book/respelled';
import { respellAvoided } from '../../interview/avoided/topics';
import { respellEntries } from '../../people/known';
import { respellCaptions } from '../../photos/album';
import { commit, type Statement } from '../../platform/database';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services';
import { respellQuestions } from '../../questions/follow-ups';
import { respellSpeech } from '../../recordings/recordings';
import { respellTranslations } from '../../translations/translations';
import type { Life } from './passages';

export function changedMeanwhile(): Refusal {
  return new Refusal('edit_conflict', m.respelling_just_changed());
}

/** Writes all that differs between two states of her life, and the record of it, or else nothing. */
export async function storeLife(
  services: Services,
  author: Author,
  old: Life,
  life: Life,
  record: Statement[],
): Promise<void> {
  const { db } = services;
  const statements = [
    ...respellAnswers(services, author.id, old.answers, life.answers),
    ...respellQuestions(db, author.id, old.questions, life.questions),
    ...respellSpeech(db, author.id, old, life),
    ...(await respellBook(services, author, old, life)),
    ...respellCaptions(db, author.id, old.photos, life.photos),
    ...respellAvoided(db, author.id, old.avoided, life.avoided),
    ...respellEntries(db, author.id, old.known, life.known),
    ...respellTranslations(db, author.id, old.translations, life.translations),
    ...record,
  ];
  await commit(services.db, statements);
}
