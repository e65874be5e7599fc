import { Pencil } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { m } from '#messages';
import { getLocale } from '#messages/runtime';
import {
  type Book,
  type Chapter,
  keyOf,
  type Paragraph,
  type Photo,
  type PhotoLayout,
  type Story,
} from '../../../../schema/book';
import type { BookWords } from '../../../../schema/book-words/table';
import { bookWords } from '../../../../schema/book-words/words';
import { sectionsOf } from '../../../../schema/sections';
import { stageOf } from '../../../../schema/stages';
import { Button } from '../../../ui/button';
import { Ornament } from '../../../ui/ornament';
import { photoUrl } from '../../answering/photos/api';
import { TranslationText } from '../../translations/translation-text';
import { Division, MatterSection } from './matter-section';
import { OtherVoiceText } from './other-voice';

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

interface Setting extends Touchable {
  words: BookWords;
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

function Figure({ photo, unnamed }: { photo: Photo; unnamed: string }): ReactNode {
  const { id, caption, width, height, layout = 'wide', framing } = photo;
  return (
    <figure className="space-y-2 py-2 text-center">
      <img
        src={photoUrl(id, layout === 'small' ? 'small' : 'medium', framing)}
        alt={caption ? '' : unnamed}
        width={width}
        height={height}
        loading="lazy"
        className={`mx-auto h-auto object-contain ${PHOTO_WIDTHS[layout]}`}
      />
      {caption && <figcaption className="text-small text-faded">{caption}</figcaption>}
    </figure>
  );
}

function StoryText({ story, first, words, onTouch }: Setting & { story: Story; first: boolean }): ReactNode {
  const touch = (paragraph: number): void => onTouch?.({ story: keyOf(story), paragraph });
  return (
    <div className={`space-y-5 ${first ? '' : 'mt-12'}`}>
      <div className="flex items-center justify-between gap-3">
        <h4 dir="auto" lang={story.language} className="min-w-0 text-[1.1em] leading-snug break-words italic">
          {story.title}
        </h4>
        {onTouch && (
          <Button
            lang={getLocale()}
            size="small"
            icon={Pencil}
            className="flex-none font-sans print:hidden"
            onPress={() => touch(0)}
          >
            {m.reader_edit()}
            <span className="sr-only">: {story.title}</span>
          </Button>
        )}
      </div>
      {story.paragraphs.map((paragraph, index) => (
        // biome-ignore lint/a11y/useKeyWithClickEvents: prose must not be read out as buttons; the one above serves the keyboard
        <p
          key={index}
          dir="auto"
          lang={paragraph.language}
          className={`her-words -mx-2 rounded-lg px-2 ${onTouch ? 'cursor-pointer hover:bg-paper' : ''} ${styleOf(paragraph, first && index === 0)}`}
          onClick={() => getSelection()?.isCollapsed !== false && touch(index)}
        >
          {paragraph.text}
        </p>
      ))}
      {story.photos?.map((photo) => (
        <Figure key={photo.id} photo={photo} unnamed={words.photo.ofStory} />
      ))}
      {story.translation && <TranslationText translation={story.translation} />}
      {story.voices?.map((voice) => (
        <OtherVoiceText key={voice.id} voice={voice} words={words} />
      ))}
    </div>
  );
}

function ChapterText({ chapter, number, words, onTouch }: Setting & { chapter: Chapter; number: number }): ReactNode {
  const stage = chapter.stageId && stageOf(chapter.stageId);
  return (
    <section id={`chapter-${number}`} className="mt-14 border-t border-rule pt-14 sm:mt-20 sm:pt-20">
      <div className="mb-10 space-y-2 text-center">
        <p className="eyebrow">
          {words.chapter} {number}
        </p>
        <h3 className="text-title">{chapter.title}</h3>
        {stage && <p className="text-faded italic">{words.ages(stage.startAge, stage.endAge)}</p>}
      </div>
      {chapter.stories.map((story, index) => (
        <StoryText key={keyOf(story)} story={story} first={index === 0} words={words} onTouch={onTouch} />
      ))}
    </section>
  );
}

function Contents({ book: { chapters, album, voices }, words }: { book: Book; words: BookWords }): ReactNode {
  const lines = [
    ...chapters.map(({ title }, index) => ({ id: `chapter-${index + 1}`, title, number: index + 1 })),
    ...(album ? [{ id: 'album', title: words.album, number: null }] : []),
    ...(voices ? [{ id: 'voices', title: words.voices, number: null }] : []),
  ];
  if (lines.length < 2) return null;
  return (
    <nav id="contents" aria-label={words.contents} className="mx-auto max-w-[26rem]">
      <p className="eyebrow mb-2 text-center">{words.contents}</p>
      {lines.map(({ id, title, number }) => (
        <a key={id} href={`#${id}`} className="flex min-h-12 items-baseline gap-3 py-2 hover:text-oxblood">
          <span className="underline decoration-rule underline-offset-4">{title}</span>
          {number && <span className="flex-1 border-b-2 border-dotted border-rule" />}
          <span className="flex-none text-oxblood">{number}</span>
        </a>
      ))}
    </nav>
  );
}

/** The book, set for a screen. A whole life is thousands of paragraphs, so it is drawn again only when it changes. */
export const Reader = memo(function Reader({ book, onTouch }: Touchable & { book: Book }): ReactNode {
  const { before, after } = sectionsOf(book);
  const words = bookWords(book.language);
  return (
    <article lang={book.language} className="mx-auto max-w-[30.5em] font-serif">
      <div className="space-y-5 py-10 text-center sm:py-16">
        <h2 className="text-display tracking-tight">{book.title}</h2>
        <Ornament className="mx-auto w-40" />
        <p className="text-lead italic">{book.authorName}</p>
        {book.dedication && <p className="whitespace-pre-line text-faded">{book.dedication}</p>}
      </div>
      {book.chapters.length === 0 && (
        <p lang={getLocale()} className="pb-6 text-center text-faded">
          {m.reader_first_page_is()}
        </p>
      )}
      <Contents book={book} words={words} />
      {before.map((section) => (
        <MatterSection key={section.part} {...section} />
      ))}
      {book.chapters.map((chapter, index) => (
        <ChapterText key={chapter.id} chapter={chapter} number={index + 1} words={words} onTouch={onTouch} />
      ))}
      {book.album && (
        <Division id="album" title={words.album}>
          {book.album.map((photo) => (
            <Figure key={photo.id} photo={photo} unnamed={words.photo.inAlbum} />
          ))}
        </Division>
      )}
      {book.voices && (
        <Division id="voices" title={words.voices}>
          {book.voices.map((voice) => (
            <OtherVoiceText key={voice.id} voice={voice} words={words} />
          ))}
        </Division>
      )}
      {after.map((section) => (
        <MatterSection key={section.part} {...section} />
      ))}
    </article>
  );
});
