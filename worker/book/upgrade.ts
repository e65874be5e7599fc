import { and, eq, isNull } from 'drizzle-orm';
import { joinParagraphs, type Paragraph, type Story, sourcesOf } from '../../schema/book';
import { echoesCut, findCuts } from '../../schema/cuts';
import { type Arrangement, type Edit, UNARRANGED } from '../../schema/editing';
import { STAGE_IDS } from '../../schema/stages';
import { arrangements, editions, parts } from '../../schema/tables/book';
import type { AnswerRow } from '../answers/answers';
import { commit, violates } from '../platform/database';
import { insertRows } from '../platform/rows';
import type { Services } from '../platform/services';
import { newId } from '../platform/tokens';
import { type Decisions, storeDecisions, withChoices } from './decisions';
import { fingerprintAnswers, fingerprintBook, type Makings, revisionsOf } from './fingerprints';
import { readStories } from './stories';
import type { CutRow } from './told';
import type { Part } from './written';

// The first release kept her edits among the derived parts, and her arrangement in one value. They are moved when her
// book is first read, not by a migration, so that a backup made by that release can still be restored.

const EDITED = 'edited';

const asFirstWritten = (paragraphs: Paragraph[]): Paragraph[] =>
  paragraphs.flatMap((one) =>
    one.writer === 'author' && !one.replaces ? [] : { ...one, text: one.replaces ?? one.text },
  );

/** A stored story as an edit. `told` gives the text that each answer had when she made it. */
function editFrom({ id, paragraphs }: Story, told: Edit['told']): Edit {
  const leadIns = paragraphs.filter(({ kind }) => kind === 'lead-in');
  return {
    id: newId(),
    storyId: id,
    told,
    paragraphs: paragraphs.flatMap(({ replaces: _, ...one }) => (one.kind === 'text' && one.text ? one : [])),
    leadIn: leadIns[0]?.writer === 'built-in' ? null : joinParagraphs(leadIns),
    doubts: [],
  };
}

/** Codes that are already in print go on playing, and an approved order stands. */
function cutsIn({ paragraphs }: Story, answers: AnswerRow[]): CutRow[] {
  const body = paragraphs.filter(({ kind }) => kind === 'text');
  return findCuts(joinParagraphs(asFirstWritten(body)), joinParagraphs(body)).flatMap((cut) =>
    answers
      .filter(({ text }) => answers.length === 1 || echoesCut(text, cut))
      .map(({ id }) => ({ ...cut, id: newId(), answerId: id, pausesCode: false, createdAt: new Date(0) })),
  );
}

export async function upgradeBook(
  services: Services,
  hers: Makings & Decisions & { version: number; everyAnswer: AnswerRow[] },
  stored: Part[],
  old: Arrangement = UNARRANGED,
): Promise<void> {
  const { db } = services;
  const authorId = hers.author.id;
  const byId = new Map(hers.everyAnswer.map((answer) => [answer.id, answer]));
  const oldParts = stored.filter(({ revisions }) => !revisions);
  const edited = oldParts.filter(({ voice }) => voice === EDITED);
  const stories = await readStories(
    services,
    authorId,
    edited.flatMap(({ storyIds }) => storyIds),
  );

  const [edits, cuts, marked] = [[...hers.edits], [...hers.cuts], [] as Part[]];
  for (const part of oldParts) {
    const answers = part.sources.flatMap((id) => byId.get(id) ?? []);
    const current = part.fingerprint === (await fingerprintAnswers(answers));
    const story = stories.get(part.storyIds[0] ?? '');
    if (part.voice !== EDITED) marked.push({ ...part, revisions: current ? revisionsOf(answers) : {} });
    else if (story && !edits.some(({ told }) => sourcesOf(story).some((id) => id in told))) {
      const before = asFirstWritten(story.paragraphs).filter(({ kind }) => kind === 'text');
      const textThen = ({ id, text }: AnswerRow): string =>
        current ? text : joinParagraphs(before.filter(({ sources }) => sources[0] === id));
      edits.push(editFrom(story, Object.fromEntries(answers.map((answer) => [answer.id, textThen(answer)]))));
      cuts.push(...cutsIn(story, answers));
    }
  }

  const standing = (ids: string[] = []): string[] => ids.filter((id) => byId.has(id));
  const order = STAGE_IDS.map((id) => [id, standing(old.order[id])] as const).filter(([, ids]) => ids.length > 0);
  const moved = { ...old, order: Object.fromEntries(order), leftOut: [...new Set(standing(old.leftOut))].sort() };
  const arrangement = old === UNARRANGED ? hers.arrangement : withChoices(moved, {});
  const wasCurrent = await fingerprintBook(
    { ...hers, arrangement: old },
    edited.map(({ sources }) => sources),
  );
  await commit(db, [
    ...storeDecisions(db, authorId, hers, { arrangement, edits, cuts }),
    db.delete(arrangements).where(eq(arrangements.authorId, authorId)),
    db.delete(parts).where(and(eq(parts.authorId, authorId), isNull(parts.revisions))),
    ...insertRows(db, parts, authorId, marked),
    db
      .update(editions)
      .set({ fingerprint: await fingerprintBook({ ...hers, arrangement, edits }) })
      .where(and(eq(editions.authorId, authorId), eq(editions.fingerprint, wasCurrent))),
  ]).catch((error: unknown) => {
    // Another request has just done the same.
    if (!violates(error, 'books.version')) throw error;
  });
}
