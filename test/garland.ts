import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Document, HeadingLevel, Packer, Paragraph } from 'docx';

/** Hamlin Garland's 143,000 words, as a title and paragraphs for each chapter. */
export function garlandChapters() {
  const { answers } = JSON.parse(readFileSync(join(import.meta.dirname, '../../shared/data/lives/garland.json')));
  return [...Map.groupBy(answers, ({ chapter }) => chapter)].map(([title, told]) => ({
    title,
    paragraphs: told.flatMap(({ text }) => text.split('\n\n')),
  }));
}

export function asDocx(chapters) {
  const children = chapters.flatMap(({ title, paragraphs }) => [
    new Paragraph({ text: title, heading: HeadingLevel.HEADING_1 }),
    ...paragraphs.map((text) => new Paragraph({ text, spacing: { after: 160 } })),
  ]);
  return Packer.toBuffer(new Document({ sections: [{ children }] }));
}
