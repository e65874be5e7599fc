// Where each story's translation stands.
import { keyOf, type Story, storiesIn } from '../../../schema/book';
import type { PassageInReview, Review } from '../../../schema/translations';
import type { Actor } from '../../accounts/actor';
import { wordsOf } from '../../language/tokens';
import type { Services } from '../../platform/services';
import { isDone, isFor, isTyped, type Passage, passagesOf } from '../../translations/passages';
import type { TranslationRow } from '../../translations/translations';
import { bookOf, type Draft } from '../assemble';
import { readDraft } from '../so-far';

export interface Surveyed {
  stories: { story: Story; passages: Passage[] }[];
  /** What somebody typed for an earlier wording of a passage. The model leaves such a passage to them. */
  changed: Map<Passage, TranslationRow>;
  /** Of wordings that the book no longer has, though it has their answers. */
  stale: TranslationRow[];
}

/** The share of their words that two wordings of one paragraph have in common, at least. */
const ALIKE = 0.4;

function likeness(one: string, other: string): number {
  const [ours, theirs] = [new Set(wordsOf(one)), new Set(wordsOf(other))];
  return ours.intersection(theirs).size / Math.max(1, Math.min(ours.size, theirs.size));
}

export function survey(draft: Draft): Surveyed {
  const { bilingual, author } = draft.manuscript;
  if (!bilingual) return { stories: [], changed: new Map(), stale: [] };
  const stories = storiesIn(bookOf(draft)).map((story) => ({
    story,
    passages: passagesOf(story, author.language, bilingual),
  }));
  const all = stories.flatMap(({ passages }) => passages);
  const [worded, told] = [new Set(all.map(({ original }) => original)), new Set(all.flatMap(({ sources }) => sources))];
  const stale = [...bilingual.rows]
    .flatMap(([original, rows]) => (worded.has(original) ? [] : rows))
    .filter(({ sources }) => sources.every((id) => told.has(id)))
    .sort((a, b) => Number(a.createdAt) - Number(b.createdAt));
  const typed = stale.filter(isTyped);
  const changed = new Map<Passage, TranslationRow>();
  for (const passage of all.filter(({ standing }) => !standing)) {
    const { kind, original } = passage;
    const earlier = typed.findLast(
      (row) =>
        row.kind === kind && isFor(passage, row) && (kind !== 'text' || likeness(original, row.original) >= ALIKE),
    );
    if (earlier) changed.set(passage, earlier);
  }
  return { stories: stories.filter(({ passages }) => passages.length > 0), changed, stale };
}

/** Whether every word of the earlier wording still stands, in its order. */
function onlyGrew(earlier: string, now: string): boolean {
  const words = wordsOf(now);
  let at = 0;
  return wordsOf(earlier).every((word) => {
    at = words.indexOf(word, at) + 1;
    return at > 0;
  });
}

function inReview(passage: Passage, earlier: TranslationRow | undefined, forHerself: boolean): PassageInReview {
  const { kind, original, from, into, standing } = passage;
  const row = standing ?? earlier;
  const saysMore = earlier && !onlyGrew(earlier.original, original);
  return {
    kind,
    original,
    from,
    into,
    state: standing ? (isDone(passage) ? 'done' : 'held') : earlier ? 'changed' : 'missing',
    text: row && !saysMore ? row.text : '',
    ...(saysMore && forHerself && { earlier: earlier.text }),
    mismatches: standing?.mismatches ?? [],
    ...(row?.correctionId && { correction: { id: row.correctionId, by: row.typedBy ?? '' } }),
  };
}

export async function reviewTranslations(services: Services, { role, author }: Actor): Promise<Review> {
  const draft = await readDraft(services, author);
  const [{ stories, changed }, { bilingual, byModel }] = [survey(draft), draft.manuscript];
  return {
    language: bilingual?.language ?? null,
    bookLanguage: author.language,
    hasModel: byModel,
    stopped: bilingual?.stopped ?? null,
    stories: stories.map(({ story, passages }) => ({
      key: keyOf(story),
      title: story.title ?? '',
      printed: story.translation !== undefined,
      passages: passages.map((passage) => inReview(passage, changed.get(passage), role === 'author')),
    })),
  };
}
