import { Pencil } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { type Book, type Chapter, keyOf, type Paragraph, type PhotoLayout, type Story } from '../../../../schema/book';
import { sectionsOf } from '../../../../schema/matter';
import { stageOf } from '../../../../schema/stages';
import { Button } from '../../../ui/button';
import { Ornament } from '../../../ui/ornament';
import { photoUrl } from '../../answering/photos/api';
import { MatterSection } from './matter-section';

/** A paragraph that she has touched. */
export interface Place {
  /** Its story's key. */
  story: string;
  paragraph: number;
}

interface Touchable {
  /** Without it, the book is only for reading. */
  onTouch?: (place: Place) => void;
}

/** A large first letter needs a few lines beside it. */
const DROP_CAP_CHARACTERS = 100;

const PHOTO_WIDTHS: Record<PhotoLayout, string> = {
  small: 'max-h-[15rem] w-3/5',
  wide: 'max-h-[26rem] w-full',
  page: 'max-h-[44rem] w-full',
};

function styleOf(paragraph: Paragraph, opensChapter: boolean): string {
  if (paragraph.kind === 'lead-in') return 'font-semibold text-faded';
  return opensChapter && paragraph.text.length >= DROP_CAP_CHARACTERS && /^\p{Lu}/u.test(paragraph.text)
    ? 'drop-cap'
    : '';
}

function StoryText({ story, first, onTouch }: Touchable & { story: Story; first: boolean }): ReactNode {
  const touch = (paragraph: number): void => onTouch?.({ story: keyOf(story), paragraph });
  return (
    <div className={`space-y-5 ${first ? '' : 'mt-12'}`}>
      <div className="flex items-center justify-between gap-3">
        <h4 dir="auto" className="min-w-0 text-[1.1em] leading-snug break-words italic">
          {story.title}
        </h4>
        {onTouch && (
          <Button
            lang="en"
            size="small"
            icon={Pencil}
            className="flex-none font-sans print:hidden"
            onPress={() => touch(0)}
          >
            Edit<span className="sr-only">: {story.title}</span>
          </Button>
        )}
      </div>
      {story.paragraphs.map((paragraph, index) => (
        // biome-ignore lint/a11y/useKeyWithClickEvents: prose must not be read out as buttons; the one above serves the keyboard
        <p
          key={index}
          dir="auto"
          className={`her-words -mx-2 rounded-lg px-2 ${onTouch ? 'cursor-pointer hover:bg-paper' : ''} ${styleOf(paragraph, first && index === 0)}`}
          onClick={() => getSelection()?.isCollapsed !== false && touch(index)}
        >
          {paragraph.text}
        </p>
      ))}
      {story.photos?.map(({ id, caption, width, height, layout = 'wide', framing }) => (
        <figure key={id} className="space-y-2 py-2 text-center">
          <img
            src={photoUrl(id, layout === 'small' ? 'small' : 'medium', framing)}
            alt={caption ? '' : 'A photo for this story'}
            width={width}
            height={height}
            loading="lazy"
            className={`mx-auto h-auto object-contain ${PHOTO_WIDTHS[layout]}`}
          />
          {caption && <figcaption className="text-small text-faded">{caption}</figcaption>}
        </figure>
      ))}
    </div>
  );
}

function ChapterText({ chapter, number, onTouch }: Touchable & { chapter: Chapter; number: number }): ReactNode {
  return (
    <section id={`chapter-${number}`} className="mt-14 border-t border-rule pt-14 sm:mt-20 sm:pt-20">
      <div className="mb-10 space-y-2 text-center">
        <p className="eyebrow">Chapter {number}</p>
        <h3 className="text-title">{chapter.title}</h3>
        {chapter.stageId && <p className="text-faded italic">Ages {stageOf(chapter.stageId).ageRange}</p>}
      </div>
      {chapter.stories.map((story, index) => (
        <StoryText key={keyOf(story)} story={story} first={index === 0} onTouch={onTouch} />
      ))}
    </section>
  );
}

function Contents({ chapters }: { chapters: Chapter[] }): ReactNode {
  return (
    <nav id="contents" aria-label="Contents" className="mx-auto max-w-[26rem]">
      <p className="eyebrow mb-2 text-center">Contents</p>
      {chapters.map((chapter, index) => (
        <a
          key={chapter.id}
          href={`#chapter-${index + 1}`}
          className="flex min-h-12 items-baseline gap-3 py-2 hover:text-oxblood"
        >
          <span className="underline decoration-rule underline-offset-4">{chapter.title}</span>
          <span className="flex-1 border-b-2 border-dotted border-rule" />
          <span className="flex-none text-oxblood">{index + 1}</span>
        </a>
      ))}
    </nav>
  );
}

/** The book, set for a screen. A whole life is thousands of paragraphs, so it is drawn again only when it changes. */
export const Reader = memo(function Reader({ book, onTouch }: Touchable & { book: Book }): ReactNode {
  const { before, after } = sectionsOf(book);
  return (
    <article lang={book.language} className="mx-auto max-w-[30.5em] font-serif">
      <div className="space-y-5 py-10 text-center sm:py-16">
        <h2 className="text-display tracking-tight">{book.title}</h2>
        <Ornament className="mx-auto w-40" />
        <p className="text-lead italic">{book.authorName}</p>
        {book.dedication && <p className="whitespace-pre-line text-faded">{book.dedication}</p>}
      </div>
      {book.chapters.length === 0 && (
        <p className="pb-6 text-center text-faded">
          The first page is waiting. Answer one question, and your book begins.
        </p>
      )}
      {book.chapters.length > 1 && <Contents chapters={book.chapters} />}
      {before.map((section) => (
        <MatterSection key={section.part} {...section} />
      ))}
      {book.chapters.map((chapter, index) => (
        <ChapterText key={chapter.id} chapter={chapter} number={index + 1} onTouch={onTouch} />
      ))}
      {after.map((section) => (
        <MatterSection key={section.part} {...section} />
      ))}
    </article>
  );
});
