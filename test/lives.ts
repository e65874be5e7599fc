import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** A public-domain autobiography as a book: its own chapters, and a story for each answer. */
export function lifeAsBook(name) {
  const { author, answers } = JSON.parse(
    readFileSync(join(import.meta.dirname, `../../shared/data/lives/${name}.json`)),
  );
  const chapters = [...Map.groupBy(answers, ({ chapter }) => chapter)].map(([heading, told]) => ({
    stageId: null,
    title: heading.replace(/^Chapter \w+[:.] /, ''),
    stories: told.map(({ text, position }) => ({
      id: String(position),
      paragraphs: text.split('\n\n').map((part) => ({ kind: 'text', text: part, sources: [], writer: 'author' })),
    })),
  }));
  const authorName = `${author.firstName} ${author.lastName}`;
  return { title: `The Life of ${authorName}`, authorName, dedication: 'For my mother', language: 'en-US', chapters };
}

/** Each story is called by its opening, and the index lists the first hundred names that follow "Uncle", "Mr." and the like. */
export function withTitlesAndIndex(book) {
  const titled = (story) => ({ ...story, title: story.paragraphs[0].text.split(/\s+/, 4).join(' ') });
  const names = new Set(JSON.stringify(book).match(/(?<=\b(?:Uncle|Aunt|Mrs?\.|brother|sister|and) )[A-Z][a-z]{2,}/g));
  return {
    ...book,
    chapters: book.chapters.map((chapter) => ({ ...chapter, stories: chapter.stories.map(titled) })),
    index: [...names]
      .slice(0, 100)
      .sort()
      .map((word) => ({ word, label: word })),
  };
}
