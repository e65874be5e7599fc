import type { Author } from '../../../schema/accounts';
import { may } from '../../../schema/plans';
import type { Review } from '../../../schema/translations';
import { findAuthor } from '../../accounts/authors';
import { hasModel } from '../../platform/ai/model';
import { ModelFailure } from '../../platform/ai/model-failure';
import { commit, untilUndisturbed } from '../../platform/database';
import { logFailure } from '../../platform/log';
import type { Services } from '../../platform/services';
import { newId } from '../../platform/tokens';
import { isFor, isTyped, type Passage, toRow } from '../../translations/passages';
import { beginRound, endRound, nextDue } from '../../translations/rounds';
import { translatePassages } from '../../translations/translate';
import { eraseTranslations, storeTranslations, type TranslationRow } from '../../translations/translations';
import { pack } from '../../writer/portions';
import { unlessDecidedSince } from '../decisions';
import { readDraft } from '../so-far';
import { type Surveyed, survey } from './review';

const CHARACTERS_A_CALL = 5000;
/** A Worker has six connections. */
const CALLS_A_ROUND = 6;
/** A round takes up to 90 of the 1,000 queries that D1 allows the whole cron. */
const ROUNDS_A_MINUTE = 3;

function openIn({ stories, changed }: Surveyed): Passage[] {
  return stories.flatMap(({ passages }) => passages).filter((one) => !one.standing && !changed.has(one));
}

/** A call holds only passages with the same sources, so no answer's words can stray into another's translation. */
function inCalls(passages: Passage[]): Passage[][] {
  return [...Map.groupBy(passages, ({ sources, from }) => `${sources} ${from}`).values()].flatMap((same) =>
    pack(same, ({ original }) => original.length, CHARACTERS_A_CALL),
  );
}

async function translate(services: Services, authorId: string, passages: Passage[]): Promise<TranslationRow[]> {
  const [{ from = '', into = '' } = {}, originals] = [passages[0], passages.map(({ original }) => original)];
  const translated = await translatePassages(services, authorId, originals, from, into);
  const byModel = { correctionId: null, typedBy: null, createdAt: services.now() };
  return passages.flatMap((passage, at) => {
    const made = translated[at];
    return made ? toRow(passage, { ...made, ...byModel, id: newId() }) : [];
  });
}

/** Stores those that are still wanted, since she may have deleted a story meanwhile. True if none is wanted now. */
function store(services: Services, author: Author, made: TranslationRow[]): Promise<boolean> {
  const { db } = services;
  return untilUndisturbed(async () => {
    const draft = await readDraft(services, author);
    const surveyed = survey(draft);
    const open = openIn(surveyed);
    const fits = (passage: Passage, row: TranslationRow): boolean =>
      passage.original === row.original && isFor(passage, row);
    await commit(db, [
      unlessDecidedSince(db, draft.manuscript),
      eraseTranslations(
        db,
        author.id,
        surveyed.stale.filter((row) => !isTyped(row)),
      ),
      ...storeTranslations(
        db,
        author.id,
        made.filter((row) => open.some((passage) => fits(passage, row))),
      ),
    ]);
    return open.every((passage) => made.some((row) => fits(passage, row)));
  });
}

/** Has the model translate the next few stories that lack a translation. */
export async function translateSome(services: Services, author: Author): Promise<void> {
  const stamp = hasModel(services.config) && (await beginRound(services, author.id));
  if (!stamp) return;
  const calls = may(author, 'book') ? inCalls(openIn(survey(await readDraft(services, author)))) : [];
  let stopped: Review['stopped'] = null;
  const failed = (error: unknown): TranslationRow[] => {
    logFailure('translation_failed', error, { authorId: author.id });
    stopped = error instanceof ModelFailure && error.reason === 'quota' ? 'allowance' : 'unreachable';
    return [];
  };
  const made = await Promise.all(
    calls.slice(0, CALLS_A_ROUND).map((passages) => translate(services, author.id, passages).catch(failed)),
  );
  const isDone = calls.length === 0 || (await store(services, author, made.flat()));
  await endRound(services, author.id, {
    doneFor: isDone ? stamp : null,
    stopped: made.flat().length > 0 ? null : stopped,
  });
}

export async function translateDueBooks(services: Services): Promise<void> {
  for (let round = 0; round < ROUNDS_A_MINUTE && hasModel(services.config); round++) {
    const authorId = await nextDue(services);
    const author = authorId && (await findAuthor(services, authorId));
    if (!author) return;
    await translateSome(services, author);
  }
}
