import { m } from '#messages';
import { fullName } from '../../../schema/accounts';
import { keyOf } from '../../../schema/book';
import type { TypedTranslation } from '../../../schema/requests/translations';
import type { Corrected } from '../../../schema/translations';
import type { Actor } from '../../accounts/actor';
import { commit, untilUndisturbed } from '../../platform/database';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services';
import { newId } from '../../platform/tokens';
import { checkTranslation } from '../../translations/check';
import { isDone, toRow } from '../../translations/passages';
import { storeTranslations } from '../../translations/translations';
import { unlessDecidedSince } from '../decisions';
import { readDraft } from '../so-far';
import { survey } from './review';

/** Stores what somebody typed for a story. A passage that reads as it did is left as it is. */
export function typeTranslation(services: Services, actor: Actor, typed: TypedTranslation): Promise<Corrected> {
  const { db, now } = services;
  const { author, member } = actor;
  return untilUndisturbed(async () => {
    const draft = await readDraft(services, author);
    const passages = survey(draft).stories.find(({ story }) => keyOf(story) === typed.story)?.passages;
    if (!passages) throw new Refusal('not_found', m.book_story_changed());
    const texts = new Map(typed.passages.map(({ original, text }) => [original, text]));
    if (!new Set(texts.keys()).isSubsetOf(new Set(passages.map(({ original }) => original)))) {
      throw new Refusal('edit_conflict', m.translations_original_just_changed());
    }
    const fresh = passages.flatMap((passage) => {
      const text = texts.get(passage.original);
      return text && !(isDone(passage) && passage.standing?.text === text) ? { passage, text } : [];
    });
    const mismatches = fresh
      .map(({ passage, text }) => ({ original: passage.original, found: checkTranslation({ ...passage, text }) }))
      .filter(({ found }) => found.length > 0);
    if (mismatches.length > 0 && !typed.confirmed) return { saved: false, mismatches };

    const made = { correctionId: newId(), typedBy: member?.name ?? fullName(author), mismatches: [], createdAt: now() };
    const rows = fresh.map(({ passage, text }) => toRow(passage, { ...made, id: newId(), text }));
    await commit(db, [unlessDecidedSince(db, draft.manuscript), ...storeTranslations(db, author.id, rows)]);
    return { saved: true, id: rows.length > 0 ? made.correctionId : null };
  });
}
