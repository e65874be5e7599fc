// The contents and the index. Their page numbers are fields, which fill when the file is opened.
import { InternalHyperlink, PageReference, Paragraph, Tab, TableOfContents, TextRun } from 'docx';
import type { Story } from '../../../schema/book';
import type { IndexedPerson } from '../../../schema/matter';
import { mentionsOf } from '../mentions';

/** In twentieths of a point. */
const RIGHT_MARGIN = 6480;

export const divisionAnchor = (index: number): string => `chapter_${index + 1}`;
export const storyAnchor = (index: number): string => `story_${index + 1}`;

export function contentsOf(name: string, titles: string[]): TableOfContents {
  const contentChildren = titles.flatMap((title, index) => {
    const anchor = divisionAnchor(index);
    const link = new InternalHyperlink({ anchor, children: [new TextRun(title)] });
    return title
      ? new Paragraph({
          style: 'TOC1',
          tabStops: [{ type: 'right', position: RIGHT_MARGIN, leader: 'dot' }],
          children: [link, new TextRun({ children: [new Tab()] }), new PageReference(anchor)],
        })
      : [];
  });
  return new TableOfContents(name, { hyperlink: true, headingStyleRange: '1-1', beginDirty: false, contentChildren });
}

/** Each person, with the pages on which their stories begin. */
export function indexOf(people: IndexedPerson[], stories: Story[]): Paragraph[] {
  return mentionsOf(people, stories).map(({ label, places }) => {
    const pages = places.flatMap((index) => [new TextRun(', '), new PageReference(storyAnchor(index))]);
    return new Paragraph({ style: 'Entry', children: [new TextRun(label), ...pages] });
  });
}
