import { and, eq, inArray } from 'drizzle-orm';
import type { Author } from '../../schema/accounts';
import type { Arrangement, Choices, Edit } from '../../schema/editing';
import { WRITTEN_PARTS } from '../../schema/matter';
import { editions, parts, type Revisions, stories } from '../../schema/tables/book';
import { changes } from '../../schema/tables/book-decisions';
import type { AnswerRow } from '../answers/answers';
import { listOf, type Statement } from '../platform/database';
import { asTables, given, insertRows, replaceRows } from '../platform/rows';
import type { Services } from '../platform/services';
import { choicesIn, storeDecisions, withChoices } from './decisions';
import { fingerprintAnswers, fingerprintBook } from './fingerprints';
import type { Manuscript } from './manuscript';
import { isChapterId } from './outline';
import { eraseOrphans, toStory } from './stories';

/** What the book has stored, and the answers that it is made from, before or after a name is corrected. */
interface Life {
  manuscript: Manuscript;
  answers: AnswerRow[];
  stories: (typeof stories.$inferSelect)[];
  parts: (typeof parts.$inferSelect)[];
  editions: (typeof editions.$inferSelect)[];
  changes: (typeof changes.$inferSelect)[];
}

/** The same choices with other words in the titles and the dedication. */
export function mapWording(choices: Choices, textOf: (text: string, name: string) => string): Choices {
  const isWords = (name: string): boolean =>
    ['title', 'dedication', ...WRITTEN_PARTS].includes(name) || isChapterId(name);
  return Object.fromEntries(
    Object.entries(choices).map(([name, text]) => [name, text && isWords(name) ? textOf(text, name) : text]),
  );
}

export function mapStoryTitles(
  shapes: Arrangement['stories'],
  textOf: (text: string, name: string) => string,
): Arrangement['stories'] {
  const retitled = <Titled extends { title?: string }>(one: Titled, name: string): Titled =>
    one.title ? { ...one, title: textOf(one.title, name) } : one;
  const mapped = Object.entries(shapes ?? {}).map(([id, { breaks, ...shape }]) => [
    id,
    { ...retitled(shape, id), ...(breaks && { breaks: breaks.map((one) => retitled(one, `${id} ${one.opening}`)) }) },
  ]);
  return shapes && Object.fromEntries(mapped);
}

const byId = ({ answers }: Life): Map<string, AnswerRow> => new Map(answers.map((answer) => [answer.id, answer]));

/** An edit that was up to date with an answer is up to date with the corrected one. */
function correctedEdits(old: Life, life: Life): Edit[] {
  const [before, after] = [byId(old), byId(life)];
  return life.manuscript.edits.map((edit, at) => {
    const was = old.manuscript.edits[at];
    const told = Object.entries(edit.told).map(([id, text]) => [
      id,
      was?.told[id] === before.get(id)?.text ? after.get(id)?.text : text,
    ]);
    const corrected = { ...edit, told: Object.fromEntries(told) };
    return JSON.stringify(corrected) === JSON.stringify(was) ? corrected : { ...corrected, storyId: null };
  });
}

/** Titles in editions and past changes follow the ones that she has now, so that going back brings no misspelling. */
function retitler(old: Life, life: Life): (text: string) => string {
  const [before = [], after = []] = [old, life].map(({ manuscript: { arrangement } }) => [
    ...Object.values(choicesIn(arrangement)),
    ...Object.values(arrangement.stories ?? {}).flatMap((shape) =>
      [shape, ...(shape.breaks ?? [])].map(({ title }) => title),
    ),
  ]);
  return (text) => after[before.indexOf(text)] ?? text;
}

/**
 * Stores the corrected stories under their new hashes and points parts and editions at them. What was up to date with
 * her answers is marked as up to date with the corrected ones, so nothing has to be written again.
 */
export async function respellBook(services: Services, author: Author, old: Life, life: Life): Promise<Statement[]> {
  const { db } = services;
  const [before, after] = [byId(old), byId(life)];
  const changed = life.stories.filter((story, at) =>
    story.paragraphs.some(({ text }, index) => text !== old.stories[at]?.paragraphs[index]?.text),
  );
  const moved = await Promise.all(changed.map(async (row) => ({ ...row, ...(await toStory(row.paragraphs)) })));
  const newIds = new Map(changed.map(({ id }, at) => [id, moved[at]?.id ?? id]));
  const renamed = (ids: string[]): string[] => ids.map((id) => newIds.get(id) ?? id);
  const advanced = (revisions: Revisions | null): Revisions | null =>
    revisions &&
    Object.fromEntries(
      Object.entries(revisions).map(([id, was]) => [
        id,
        was === before.get(id)?.revision ? (after.get(id)?.revision ?? was) : was,
      ]),
    );

  const runs = await Promise.all(
    life.parts.map(async ({ fingerprint: was, voice, sources, storyIds, revisions }) => {
      const [then, now] = await Promise.all(
        [before, after].map((told) => fingerprintAnswers(sources.flatMap((id) => told.get(id) ?? []))),
      );
      const same = then === now && !storyIds.some((id) => newIds.has(id));
      return same
        ? []
        : [
            {
              was,
              voice,
              fingerprint: was === then ? now : was,
              storyIds: renamed(storyIds),
              revisions: advanced(revisions),
            },
          ];
    }),
  );

  const decided = { ...life.manuscript, edits: correctedEdits(old, life) };
  const told = [...old.manuscript.told].map(
    ([id, answer]) =>
      [id, { ...answer, ...after.get(id), ...(answer.secrets && { questionText: answer.questionText }) }] as const,
  );
  const [wasCurrent, isCurrent] = await Promise.all([
    fingerprintBook(old.manuscript),
    fingerprintBook({ ...decided, told: new Map(told) }),
  ]);
  const respelled = retitler(old, life);
  const retitled = (choices: Choices): Choices => mapWording(choices, respelled);
  const bound = life.editions
    .filter(({ status }) => status === 'ready')
    .map(({ number, fingerprint, chapters, arrangement, revisions }) => ({
      number,
      fingerprint: fingerprint === wasCurrent ? isCurrent : fingerprint,
      chapters: chapters.map((one) => ({ ...one, storyIds: renamed(one.storyIds), edited: renamed(one.edited ?? []) })),
      arrangement:
        arrangement &&
        withChoices(
          { ...arrangement, stories: mapStoryTitles(arrangement.stories, respelled) },
          retitled(choicesIn(arrangement)),
        ),
      revisions: advanced(revisions),
    }));
  const made = life.changes.map((row) => {
    const { act } = row;
    if (act.kind === 'story')
      return { ...row, act: { ...act, ...mapStoryTitles({ before: act.before, after: act.after }, respelled) } };
    return act.kind === 'choice'
      ? { ...row, act: { ...act, before: retitled(act.before), after: retitled(act.after) } }
      : row;
  });

  return [
    ...storeDecisions(db, author.id, old.manuscript, decided),
    ...replaceRows(db, changes, author.id, old.changes, made),
    db.delete(stories).where(and(eq(stories.authorId, author.id), inArray(stories.id, listOf([...newIds.keys()])))),
    ...insertRows(db, stories, author.id, moved),
    ...asTables(runs.flat()).map((table) =>
      db
        .update(parts)
        .set({ fingerprint: given('fingerprint'), storyIds: given('storyIds'), revisions: given('revisions') })
        .from(table)
        .where(
          and(eq(parts.authorId, author.id), eq(parts.fingerprint, given('was')), eq(parts.voice, given('voice'))),
        ),
    ),
    ...asTables(bound).map((table) =>
      db
        .update(editions)
        .set({
          fingerprint: given('fingerprint'),
          chapters: given('chapters'),
          arrangement: given('arrangement'),
          revisions: given('revisions'),
        })
        .from(table)
        .where(and(eq(editions.authorId, author.id), eq(editions.number, given('number')))),
    ),
    ...eraseOrphans(db, author.id),
  ];
}
