// A translation is looked up by the very words that a reader is shown, so it can say nothing that she has taken back.
import { type Paragraph, type Story, sourcesOf } from '../../schema/book';
import { primaryLanguage } from '../../schema/languages';
import type { Translation } from '../../schema/translations';
import type { Bilingual, TranslationRow } from './translations';

/** A story's title, its lead-in or one of its paragraphs. */
export interface Passage extends Pick<Paragraph, 'kind' | 'sources'> {
  original: string;
  from: string;
  into: string;
  /** Of these words, the oldest first. */
  rows: TranslationRow[];
  /** The latest that a person typed, or else the model's. */
  standing?: TranslationRow;
}

export const isTyped = ({ correctionId }: TranslationRow): boolean => correctionId !== null;

export const isFor = ({ sources, into }: Pick<Passage, 'sources' | 'into'>, row: TranslationRow): boolean =>
  row.language === into && row.sources.some((id) => sources.includes(id));

/** What she told in the second language goes into the book's. */
export function passagesOf(
  story: Story,
  bookLanguage: string,
  { language: second, rows: stored }: Bilingual,
): Passage[] {
  const title = {
    kind: 'title' as const,
    text: story.title ?? '',
    sources: sourcesOf(story),
    language: story.language,
  };
  return [title, ...story.paragraphs].flatMap(({ kind, text: original, sources, language = bookLanguage }) => {
    const from = primaryLanguage(language);
    const into = from === second ? primaryLanguage(bookLanguage) : second;
    if (!original || from === into) return [];
    const rows = stored.get(original)?.filter((row) => isFor({ sources, into }, row)) ?? [];
    return { kind, sources, original, from, into, rows, standing: rows.findLast(isTyped) ?? rows.at(-1) };
  });
}

export const isDone = ({ standing }: Passage): boolean => standing?.mismatches.length === 0;

/** Only if every paragraph has one, since a reader could not tell that some were missing. */
export function translationOf(passages: Passage[]): Translation | undefined {
  const done = passages.filter(isDone);
  const paragraphs = done.flatMap(({ kind, into: language, standing }) =>
    standing && kind !== 'title' ? { kind, text: standing.text, language } : [],
  );
  if (!paragraphs[0] || passages.some((one) => one.kind === 'text' && !isDone(one))) return undefined;
  const byModel = done.some(({ rows }) => rows.some((row) => !isTyped(row) && row.text));
  const byHand = done.some(({ rows }) => rows.some(isTyped));
  return {
    by: byModel ? (byHand ? 'corrected' : 'model') : 'people',
    language: paragraphs[0].language,
    title: done.find(({ kind }) => kind === 'title')?.standing?.text,
    paragraphs,
  };
}

export function toRow(
  { kind, sources, original, into }: Passage,
  made: Pick<TranslationRow, 'id' | 'text' | 'mismatches' | 'correctionId' | 'typedBy' | 'createdAt'>,
): TranslationRow {
  return { answerId: sources[0] ?? '', sources, kind, original, language: into, ...made };
}
