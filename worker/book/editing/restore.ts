import { eq } from 'drizzle-orm';
import { joinParagraphs, type Paragraph, type Story, sourcesOf } from '../../../schema/book';
import { echoesCut } from '../../../schema/cuts';
import type { Arrangement, Doubt } from '../../../schema/editing';
import { editions } from '../../../schema/tables/book';
import { formerTexts } from '../../answers/former-texts';
import { notFound } from '../../platform/refusal';
import type { Services } from '../../platform/services';
import type { Draft } from '../assemble';
import { bodyOf, type DraftStory } from '../edited';
import { titleVoiceOf } from '../fingerprints';
import type { Manuscript } from '../manuscript';
import { differingParagraphs } from '../merge/difference';
import { merge } from '../merge/merge';
import { outlineOf } from '../outline';
import { keepPart } from '../parts';
import { readStories } from '../stories';
import { mayShow, type Told } from '../told';
import type { Outcome } from './change';
import { keepEdition, selectEditions, storyIdsOf } from './editions';
import { reword, type Wording, withoutLeadIn } from './wording';

/** The edition's titles and order, over hers or instead of them. Never the cover, the dedication or what is left out. */
function rearranged({ arrangement, everyAnswer }: Manuscript, old: Arrangement, exactly: boolean): Arrangement {
  const standing = new Set(everyAnswer.map(({ id }) => id));
  const placed = new Set(Object.values(old.order).flat());
  const order = [...new Set([...outlineOf(old), ...outlineOf(arrangement)].flat())].map((stageId) => {
    const since = exactly ? [] : (arrangement.order[stageId] ?? []).filter((id) => !placed.has(id));
    return [stageId, [...(old.order[stageId] ?? []).filter((id) => standing.has(id)), ...since]];
  });
  return {
    ...arrangement,
    title: old.title ?? (exactly ? null : arrangement.title),
    chapterTitles: { ...(!exactly && arrangement.chapterTitles), ...old.chapterTitles },
    order: Object.fromEntries(order),
    outline: old.outline ?? (exactly ? undefined : arrangement.outline),
    stories: {
      ...(!exactly && arrangement.stories),
      ...Object.fromEntries(Object.entries(old.stories ?? {}).filter(([id]) => standing.has(id))),
    },
  };
}

/** An edition's story, with what she has changed in its answers since. */
function broughtUpToDate(manuscript: Manuscript, story: Story, former: Map<string, string>): Wording {
  const sources = sourcesOf(story);
  const paragraphs = story.paragraphs.flatMap(({ replaces: _, ...one }) => (one.text ? one : []));
  if (!sources.some((id) => former.has(id))) return { sources, paragraphs, doubts: [] };
  const textNow = (id: string): string => manuscript.told.get(id)?.text ?? '';
  const base = sources.flatMap((id) => bodyOf(manuscript, id, former.get(id) ?? textNow(id)));
  const theirs = sources.flatMap((id) => bodyOf(manuscript, id, textNow(id)));
  const merged = merge({ base, ours: withoutLeadIn(paragraphs), theirs });
  return {
    sources,
    ...merged,
    paragraphs: [...paragraphs.filter(({ kind }) => kind === 'lead-in'), ...merged.paragraphs],
  };
}

/** The edition's wording is shown and hers waits to be checked, unless it would bring back words that she has cut. */
function overHerEdit({ cuts }: Manuscript, restored: Wording, hers: DraftStory): Wording {
  const text = joinParagraphs(restored.paragraphs);
  const uncuts = cuts.some((cut) => hers.sources.includes(cut.answerId) && echoesCut(text, cut));
  const [standing, waiting]: [Wording, Wording] = uncuts ? [hers, restored] : [restored, hers];
  const [shown, other] = differingParagraphs(
    ...([standing, waiting].map((one) => withoutLeadIn(one.paragraphs)) as [Paragraph[], Paragraph[]]),
  );
  const doubt: Doubt = { reason: 'edition', shown, other };
  return { ...standing, doubts: [...hers.doubts, ...(uncuts ? [] : restored.doubts), doubt] };
}

/**
 * Brings back an edition's words, order and titles. The book as it stands is kept first, and stories told since stay in.
 * `undoing` is the edition whose restoring this takes back: what the writer wrote in that need not be checked.
 */
export async function restoreEdition(
  services: Services,
  draft: Draft,
  number: number,
  { exactly, undoing }: { exactly: boolean; undoing?: number },
): Promise<Outcome> {
  let { manuscript } = draft;
  const { author, told } = manuscript;
  const [edition] = Number.isInteger(number) ? await selectEditions(services, author.id, number) : [];
  if (!edition?.arrangement) throw notFound('Edition');
  const [kept, stories, former, undone] = await Promise.all([
    keepEdition(services, draft, number),
    readStories(
      services,
      author.id,
      edition.chapters.flatMap(({ storyIds }) => storyIds),
    ),
    formerTexts(services, author.id, edition.revisions ?? edition.updatedAt),
    undoing ? selectEditions(services, author.id, undoing) : [],
  ]);
  const takenBack = new Set(undone.flatMap(storyIdsOf));
  const edited = new Set(edition.chapters.flatMap((chapter) => chapter.edited ?? []));
  const answersIn = (some: Story[]): Told[] => some.flatMap(sourcesOf).flatMap((id) => told.get(id) ?? []);
  const { titles = [], tellings = [] } = Object.groupBy(
    [...stories.values()].filter(({ paragraphs }) => mayShow(withoutLeadIn(paragraphs), told)),
    ({ paragraphs }) => (paragraphs[0]?.kind === 'title' ? 'titles' : 'tellings'),
  );

  const writing: Story[] = [];
  for (const story of tellings) {
    const restored = broughtUpToDate(manuscript, story, former);
    const standing = [...new Set(restored.sources.map((id) => draft.stories.get(id)))];
    if (standing.some((one) => !one || one.id === story.id)) continue;
    const wasEdited = edited.has(story.id) || story.paragraphs.some(({ writer }) => writer === 'author');
    if (!wasEdited && joinParagraphs(restored.paragraphs) === joinParagraphs(story.paragraphs)) writing.push(story);

    const hers = standing.find((one) => one?.edit);
    // Her story tells other answers than the edition's does, so one cannot take the other's place.
    if (hers && hers.sources.toSorted().join() !== restored.sources.toSorted().join()) continue;
    if (!hers && !wasEdited) continue;
    const wording =
      hers && !(takenBack.has(hers.id) && hers.paragraphs.every(({ writer }) => writer !== 'author'))
        ? overHerEdit(manuscript, restored, hers)
        : { ...restored, doubts: [...(hers?.doubts ?? []), ...restored.doubts] };
    manuscript = { ...manuscript, ...reword(manuscript, wording) };
  }

  const keep = (some: Story[], voice: string) => keepPart(services, author.id, answersIn(some), voice, some);
  const parts = [
    ...(writing.length > 0 ? [keep(writing, 'restored')] : []),
    ...titles.map((title) => keep([title], titleVoiceOf(author))),
  ];
  return {
    edits: manuscript.edits,
    cuts: manuscript.cuts,
    arrangement: rearranged(manuscript, edition.arrangement, exactly),
    act: { kind: 'restore', before: kept.number, after: number },
    statements: [
      ...kept.statements,
      ...(await Promise.all(parts)).flat(),
      // What stands now is no longer what the writer last made, so Generate must have work to do.
      services.db.update(editions).set({ fingerprint: null }).where(eq(editions.authorId, author.id)),
    ],
  };
}
