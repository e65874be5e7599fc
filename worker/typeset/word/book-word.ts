import {
  Bookmark,
  Document,
  ExternalHyperlink,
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
import { type Book, type Chapter, listenUrlsOf, type PhotoSource, type Story, storiesIn } from '../../../schema/book';
import { isEnglish } from '../../../schema/languages';
import { smallCopies } from '../small-copies';
import { conventionsOf, typographicBook } from '../typography';
import { type Jpegs, photoParagraphs } from './photos';
import { placeToPour, pour, type StyledText } from './pour';
import { points, styled, wordStyles } from './styles';

const PAGE = {
  size: { width: points(432), height: points(648) },
  margin: { top: points(58), bottom: points(64), left: points(54), right: points(54), footer: points(32) },
};
const STORY_BREAK = '•\u2003•\u2003•';

interface Setting {
  jpegs: Jpegs;
  language: string;
}

const anchorOf = (chapterIndex: number): string => `chapter_${chapterIndex + 1}`;

function listeningLink(link: string, index: number, language: string): Paragraph {
  const invitation = index === 0 ? 'Hear this story' : `Hear part ${index + 1}`;
  const label = new TextRun({ text: isEnglish(language) ? invitation : link, style: 'Hyperlink' });
  return new Paragraph({ style: 'ListeningLink', children: [new ExternalHyperlink({ link, children: [label] })] });
}

function storyText({ paragraphs }: Story): StyledText[] {
  return paragraphs.map(({ kind, text }, index) => {
    if (kind === 'lead-in') return ['LeadIn', text];
    return [paragraphs[index - 1]?.kind === 'text' ? 'BodyText' : 'FirstParagraph', text];
  });
}

function storyParagraphs(story: Story, { jpegs, language }: Setting): Paragraph[] {
  const { photos = [] } = story;
  return [
    placeToPour(),
    ...listenUrlsOf(story).map((url, index) => listeningLink(url, index, language)),
    ...photos.flatMap((photo) => photoParagraphs(photo, jpegs)),
  ];
}

function chapterSection({ title, stories }: Chapter, index: number, setting: Setting): ISectionOptions {
  const bookmark = new Bookmark({ id: anchorOf(index), children: [new TextRun(title)] });
  const heading = title ? [new Paragraph({ heading: HeadingLevel.HEADING_1, children: [bookmark] })] : [];
  const text = stories.flatMap((story, position) => [
    ...(position > 0 ? [styled('StoryBreak', STORY_BREAK)] : []),
    ...storyParagraphs(story, setting),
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

export async function bookWord(manuscript: Book, { photos }: { photos?: PhotoSource } = {}): Promise<Uint8Array> {
  const book = typographicBook(manuscript);
  const setting: Setting = { jpegs: await smallCopies({ ...book, cover: undefined }, photos), language: book.language };
  const chapters = book.chapters.map((chapter, index) => chapterSection(chapter, index, setting));
  const document = new Document({
    title: book.title,
    creator: book.authorName,
    lastModifiedBy: 'Reminis',
    styles: wordStyles(book.language),
    hyphenation: { autoHyphenation: true, consecutiveHyphenLimit: 2 },
    // Otherwise Word spreads a line that ends in a line break across the whole page.
    compatibility: { doNotExpandShiftReturn: true },
    sections: [...frontSections(book), ...chapters],
  });
  // Any other output type is a second copy of the file, photos and all.
  return pour(await Packer.pack(document, 'uint8array'), storiesIn(book).map(storyText));
}
