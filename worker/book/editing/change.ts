import { and, eq, lte } from 'drizzle-orm';
import { m } from '#messages';
import type { Act } from '../../../schema/editing';
import { changes } from '../../../schema/tables/book-decisions';
import type { Actor } from '../../accounts/actor';
import { commit, type Statement, untilUndisturbed } from '../../platform/database';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services';
import { newId } from '../../platform/tokens';
import type { Draft } from '../assemble';
import { type Decisions, storeDecisions } from '../decisions';
import { readDraft } from '../so-far';
import type { Shown } from '../threads';

const CHANGES_KEPT = 200;

/** What an act makes of the book. */
export interface Outcome extends Partial<Decisions> {
  /** Left out if there is nothing to undo. */
  act?: Act;
  /** The answers that it is about. */
  sources?: string[];
  statements?: Statement[];
}

/**
 * Every act on the book goes through here, as one write. If another lands between its read and its write, it is decided
 * again on what that left, so neither is lost. Returns the id by which it can be undone.
 */
export function changeBook(
  services: Services,
  { authorId, author, member }: Actor,
  decide: (draft: Draft) => Outcome | Promise<Outcome>,
): Promise<string | null> {
  const { db, now } = services;
  return untilUndisturbed(async () => {
    const draft = await readDraft(services, author);
    const { act, sources = [], statements = [], ...decided } = await decide(draft);
    const [id, version] = [newId(), draft.manuscript.version + 1];
    const record = act && {
      authorId,
      id,
      version,
      by: member?.name ?? null,
      sources,
      undone: false,
      createdAt: now(),
      act,
    };
    await commit(db, [
      ...storeDecisions(db, authorId, draft.manuscript, decided),
      ...statements,
      ...(record ? [db.insert(changes).values(record)] : []),
      db.delete(changes).where(and(eq(changes.authorId, authorId), lte(changes.version, version - CHANGES_KEPT))),
    ]);
    return record ? id : null;
  });
}

/** By its key, by one of its answers, or by its own id: a hash of its words, which finds nothing once they have changed. */
export function findStory({ chapters }: Draft, name: string): Shown {
  const all = chapters.flatMap(({ shown }) => shown);
  const story =
    all.find(({ key, id }) => name === key || name === id) ??
    all.find(({ tellings, ending }) =>
      [...tellings, ...ending].some(({ id, sources }) => id === name || sources.includes(name)),
    );
  if (!story) throw new Refusal('not_found', m.book_story_changed());
  return story;
}
