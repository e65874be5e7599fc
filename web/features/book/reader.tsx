import { Fragment, memo, type ReactNode } from 'react';
import type { Book, Chapter, Paragraph } from '../../../schema/book';
import { stageOf } from '../../../schema/stages';
import { Ornament } from '../../ui/ornament';

/** A large first letter needs a few lines beside it. */
const DROP_CAP_CHARACTERS = 100;

function styleOf(paragraph: Paragraph, opensChapter: boolean): string {
  if (paragraph.kind === 'lead-in') return 'font-semibold text-faded';
  return opensChapter && paragraph.text.length >= DROP_CAP_CHARACTERS && /^\p{Lu}/u.test(paragraph.text)
    ? 'drop-cap'
    : '';
}

function ChapterText({ chapter, number, language }: { chapter: Chapter; number: number; language: string }): ReactNode {
  return (
    <section id={`chapter-${number}`} className="mt-14 border-t border-rule pt-14 sm:mt-20 sm:pt-20">
      <div className="mb-10 space-y-2 text-center">
        <p className="eyebrow">Chapter {number}</p>
        <h3 className="text-title">{chapter.title}</h3>
        {chapter.stageId && <p className="text-faded italic">Ages {stageOf(chapter.stageId).ageRange}</p>}
      </div>
      <div lang={language} className="space-y-5">
        {chapter.stories.map((story, storyIndex) => (
          <Fragment key={story.id}>
            {storyIndex > 0 && <Ornament className="mx-auto my-9 w-20" />}
            {story.paragraphs.map((paragraph, index) => (
              <p key={index} dir="auto" className={`her-words ${styleOf(paragraph, storyIndex + index === 0)}`}>
                {paragraph.text}
              </p>
            ))}
          </Fragment>
        ))}
      </div>
    </section>
  );
}

function Contents({ chapters }: { chapters: Chapter[] }): ReactNode {
  return (
    <nav aria-label="Contents" className="mx-auto max-w-[26rem]">
      <p className="eyebrow mb-2 text-center">Contents</p>
      {chapters.map((chapter, index) => (
        <a
          key={chapter.title}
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
export const Reader = memo(function Reader({ book }: { book: Book }): ReactNode {
  return (
    <article className="mx-auto max-w-[38rem] font-serif">
      <div className="space-y-5 py-10 text-center sm:py-16">
        <h2 className="text-display tracking-tight">{book.title}</h2>
        <Ornament className="mx-auto w-40" />
        <p className="text-lead italic">{book.authorName}</p>
        {book.dedication && <p className="text-faded">{book.dedication}</p>}
      </div>
      {book.chapters.length === 0 && (
        <p className="pb-6 text-center text-faded">
          The first page is waiting. Answer one question, and your book begins.
        </p>
      )}
      {book.chapters.length > 1 && <Contents chapters={book.chapters} />}
      {book.chapters.map((chapter, index) => (
        <ChapterText key={chapter.title} chapter={chapter} number={index + 1} language={book.language} />
      ))}
    </article>
  );
});
