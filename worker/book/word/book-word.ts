import {
  Bookmark,
  Document,
  Footer,
  HeadingLevel,
  InternalHyperlink,
  type ISectionOptions,
  Packer,
  PageNumber,
  Paragraph,
  TableOfContents,
  TextRun,
} from 'docx';
import type { Book, Chapter, PhotoSource, Story } from '../../../schema/book';
import { conventionsOf, typographicBook } from '../typography';
import { points, wordStyles } from './styles';

const PAGE = {
  size: { width: points(432), height: points(648) },
  margin: { top: points(58), bottom: points(64), left: points(54), right: points(54), footer: points(32) },
};
const STORY_BREAK = '•\u2003•\u2003•';

const anchorOf = (chapterIndex: number): string => `chapter_${chapterIndex + 1}`;

function styled(style: string, text: string): Paragraph {
  const children = text.split('\n').map((line, index) => new TextRun({ text: line, break: index > 0 ? 1 : 0 }));
  return new Paragraph({ style, children, widowControl: true });
}

function storyParagraphs({ paragraphs }: Story): Paragraph[] {
  return paragraphs.map(({ kind, text }, index) => {
    if (kind === 'lead-in') return styled('LeadIn', text);
    return styled(paragraphs[index - 1]?.kind === 'text' ? 'BodyText' : 'FirstParagraph', text);
  });
}

function chapterSection({ title, stories }: Chapter, index: number): ISectionOptions {
  const bookmark = new Bookmark({ id: anchorOf(index), children: [new TextRun(title)] });
  const heading = title ? [new Paragraph({ heading: HeadingLevel.HEADING_1, children: [bookmark] })] : [];
  const text = stories.flatMap((story, position) => [
    ...(position > 0 ? [styled('StoryBreak', STORY_BREAK)] : []),
    ...storyParagraphs(story),
  ]);
  const children = [...heading, ...text];
  // Later sections inherit the first one's footer and carry on its numbering.
  if (index > 0) return { properties: { page: PAGE }, children };
  const folio = new Paragraph({ style: 'Footer', children: [new TextRun({ children: [PageNumber.CURRENT] })] });
  return {
    properties: { page: { ...PAGE, pageNumbers: { start: 1 } } },
    footers: { default: new Footer({ children: [folio] }) },
    children,
  };
}

/** A link, with no page number until the list is updated: docx's estimate of them takes 40 seconds for a long life. */
function contentsEntry({ title }: Chapter, index: number): Paragraph {
  const link = new InternalHyperlink({ anchor: anchorOf(index), children: [new TextRun(title)] });
  return new Paragraph({ style: 'TOC1', children: [link] });
}

function frontSections({ title, authorName, dedication, language, chapters }: Book): ISectionOptions[] {
  const { contents } = conventionsOf(language);
  const pages: ISectionOptions['children'][] = [
    [new Paragraph({ heading: HeadingLevel.TITLE, text: title }), styled('Author', authorName)],
  ];
  if (dedication) pages.push([styled('Dedication', dedication)]);
  const entries = chapters.flatMap((chapter, index) => (chapter.title ? contentsEntry(chapter, index) : []));
  if (entries.length > 0) {
    // A field marked dirty makes Word ask, on opening, whether it may update it, and so do docx's own entries.
    const list = new TableOfContents(contents, {
      hyperlink: true,
      headingStyleRange: '1-1',
      beginDirty: false,
      contentChildren: entries,
    });
    pages.push([styled('TOCHeading', contents), list]);
  }
  return pages.map((children) => ({ properties: { page: PAGE }, children }));
}

export async function bookWord(manuscript: Book, _options: { photos?: PhotoSource } = {}): Promise<Uint8Array> {
  const book = typographicBook(manuscript);
  const document = new Document({
    title: book.title,
    creator: book.authorName,
    lastModifiedBy: 'Reminis',
    styles: wordStyles(book.language),
    hyphenation: { autoHyphenation: true, consecutiveHyphenLimit: 2 },
    // Otherwise Word spreads a line that ends in a line break across the whole page.
    compatibility: { doNotExpandShiftReturn: true },
    sections: [...frontSections(book), ...book.chapters.map(chapterSection)],
  });
  return new Uint8Array(await Packer.toArrayBuffer(document));
}
