import {
  Bookmark,
  Document,
  Footer,
  HeadingLevel,
  type ISectionOptions,
  Packer,
  PageNumber,
  Paragraph,
  TextRun,
} from 'docx';
import { type Book, type Chapter, listenUrlsOf, type PhotoSource, type Story, storiesIn } from '../../../schema/book';
import { bookWords, labelOf } from '../../../schema/book-words/words';
import { type OtherVoice, paragraphsOf } from '../../../schema/other-voices';
import { type Section, sectionsOf } from '../../../schema/sections';
import type { Translation } from '../../../schema/translations';
import { conventionsOf, typographicBook } from '../typography';
import { listeningLink, photoParagraphs, withStoredPhotos } from './photos';
import { Pictures } from './pictures';
import { placeToPour, pour, type StyledText } from './pour';
import { contentsOf, divisionAnchor, indexOf, storyAnchor } from './references';
import { points, styled, wordStyles } from './styles';

const PAGE = {
  size: { width: points(432), height: points(648) },
  margin: { top: points(58), bottom: points(64), left: points(54), right: points(54), footer: points(32) },
};
const STORY_BREAK = '•\u2003•\u2003•';

/** A chapter, or something before or after the chapters. */
interface Division {
  title: string;
  children: Paragraph[];
}

function heading(level: 'HEADING_1' | 'HEADING_2', title: string, id: string, language?: string): Paragraph {
  const run = new TextRun(language ? { text: title, language: { value: language } } : title);
  return new Paragraph({
    heading: HeadingLevel[level],
    children: [new Bookmark({ id, children: [run] })],
  });
}

function styleOf(texts: (string | undefined)[], index: number): string {
  if (texts[index]?.includes('\n')) return 'Lines';
  return texts[index - 1]?.includes('\n') === false ? 'BodyText' : 'FirstParagraph';
}

function translationTexts(translation: Translation): StyledText[] {
  const { title, language, paragraphs } = translation;
  return [
    ['TranslationLabel', labelOf(translation), language],
    ...(title ? [['TranslationHeading', title, language] satisfies StyledText] : []),
    ...paragraphs.map(
      (one): StyledText => [one.kind === 'text' ? 'Translation' : 'TranslationHeading', one.text, one.language],
    ),
  ];
}

function* storyTexts(stories: Story[]): Generator<StyledText[]> {
  for (const { paragraphs, translation } of stories) {
    const texts = paragraphs.map(({ kind, text }) => (kind === 'text' ? text : undefined));
    yield paragraphs.map(({ kind, text, language }, index) => [
      kind === 'lead-in' ? 'LeadIn' : styleOf(texts, index),
      text,
      language,
    ]);
    if (translation) yield translationTexts(translation);
  }
}

interface Setting {
  /** Each story's place in the book. */
  numbers: Map<Story, number>;
  language: string;
  pictures: Pictures;
  photos?: PhotoSource;
}

function voiceParagraphs(voice: OtherVoice, { language, pictures }: Setting): Paragraph[] {
  return [
    styled('VoiceName', bookWords(language).remembers(voice.name)),
    ...paragraphsOf(voice).map((text) => styled('Voice', text)),
    ...(voice.listenUrl ? [listeningLink(voice.listenUrl, 0, language, pictures)] : []),
  ];
}

/** The album and the other voices, if the book has them. */
function gatheredDivisions({ album = [], voices = [] }: Book, setting: Setting): Division[] {
  const words = bookWords(setting.language);
  return [
    {
      title: words.album,
      children: album.flatMap((photo) => photoParagraphs(photo, setting.pictures, setting.photos)),
    },
    { title: words.voices, children: voices.flatMap((voice) => voiceParagraphs(voice, setting)) },
  ].filter(({ children }) => children.length > 0);
}

function chapterDivision({ title, stories }: Chapter, setting: Setting): Division {
  const { numbers, language, pictures, photos } = setting;
  const children = stories.flatMap((story, position) => [
    ...(story.title ? [heading('HEADING_2', story.title, storyAnchor(numbers.get(story) ?? 0), story.language)] : []),
    ...(!story.title && position > 0 ? [styled('StoryBreak', STORY_BREAK)] : []),
    placeToPour(),
    ...listenUrlsOf(story).map((url, index) => listeningLink(url, index, language, pictures)),
    ...(story.photos ?? []).flatMap((photo) => photoParagraphs(photo, pictures, photos)),
    ...(story.translation ? [placeToPour()] : []),
    ...(story.voices ?? []).flatMap((voice) => voiceParagraphs(voice, setting)),
  ]);
  return { title, children };
}

function matterDivision({ title, paragraphs, entries }: Section): Division {
  const lines = entries.map(
    ([label, text]) =>
      new Paragraph({ style: 'Entry', children: [new TextRun({ text: `${label}  `, bold: true }), new TextRun(text)] }),
  );
  return { title, children: [...paragraphs.map((text, index) => styled(styleOf(paragraphs, index), text)), ...lines] };
}

function numberedSection({ title, children: text }: Division, index: number): ISectionOptions {
  const children = title ? [heading('HEADING_1', title, divisionAnchor(index)), ...text] : text;
  // Later sections inherit the first one's footer and carry on its numbering.
  if (index > 0) return { properties: { page: PAGE }, children };
  const folio = new Paragraph({ style: 'Footer', children: [new TextRun({ children: [PageNumber.CURRENT] })] });
  return {
    properties: { page: { ...PAGE, pageNumbers: { start: 1 } } },
    footers: { default: new Footer({ children: [folio] }) },
    children,
  };
}

function frontSections({ title, authorName, dedication, language }: Book, titles: string[]): ISectionOptions[] {
  const { contents } = conventionsOf(language);
  const pages: ISectionOptions['children'][] = [
    [new Paragraph({ heading: HeadingLevel.TITLE, text: title }), styled('Author', authorName)],
  ];
  if (dedication) pages.push([styled('Dedication', dedication)]);
  if (titles.some(Boolean)) pages.push([styled('TOCHeading', contents), contentsOf(contents, titles)]);
  return pages.map((children) => ({ properties: { page: PAGE }, children }));
}

/** The file, a part at a time. */
export async function* bookWord(
  manuscript: Book,
  { photos }: { photos?: PhotoSource } = {},
): AsyncGenerator<Uint8Array> {
  const book = await withStoredPhotos(typographicBook(manuscript), photos);
  const [stories, { before, after }] = [storiesIn(book), sectionsOf(book)];
  const numbers = new Map(stories.map((story, number) => [story, number]));
  const pictures = new Pictures();
  const setting = { numbers, language: book.language, pictures, photos };
  const divisions = [
    ...before.map(matterDivision),
    ...book.chapters.map((chapter) => chapterDivision(chapter, setting)),
    ...gatheredDivisions(book, setting),
    ...after.map(matterDivision),
    ...(book.index ? [{ title: bookWords(book.language).matter.index, children: indexOf(book.index, stories) }] : []),
  ];
  const document = new Document({
    title: book.title,
    creator: book.authorName,
    lastModifiedBy: 'Reminis',
    styles: wordStyles(book.language),
    hyphenation: { autoHyphenation: true, consecutiveHyphenLimit: 2 },
    // Otherwise Word spreads a line that ends in a line break across the whole page.
    compatibility: { doNotExpandShiftReturn: true },
    // Only the program that opens it knows its pages.
    features: { updateFields: true },
    sections: [
      ...frontSections(
        book,
        divisions.map(({ title }) => title),
      ),
      ...divisions.map(numberedSection),
    ],
  });
  yield* pour(await Packer.pack(document, 'uint8array'), storyTexts(stories), pictures);
}
