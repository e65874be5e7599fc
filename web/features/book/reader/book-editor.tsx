import { useQuery } from '@tanstack/react-query';
import { AArrowDown, AArrowUp, BookText, Languages, ListOrdered, Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { m } from '#messages';
import { countChecks, type Story, storiesIn } from '../../../../schema/book';
import { sameLanguage } from '../../../../schema/book-words/words';
import type { BookSoFar } from '../../../../schema/editing';
import { may } from '../../../../schema/plans';
import { DeviceStore } from '../../../lib/device';
import { refreshStory } from '../../../lib/query-client';
import { useBookOwner } from '../../../lib/session';
import { Button } from '../../../ui/button';
import { Card } from '../../../ui/card';
import { Dialog } from '../../../ui/dialog';
import { Notice } from '../../../ui/notice';
import { Translations } from '../../translations/translations';
import { Audiobook } from '../audiobook/audiobook';
import { CheckNote } from '../check-note';
import { unprintableQuery } from './api';
import { ChapterList } from './chapter-list';
import { Editions } from './editions';
import { LeftOut } from './left-out';
import { MatterForm } from './matter-form';
import { type Place, Reader } from './reader';
import { RecentChanges } from './recent-changes';
import { StoryDialog } from './story-dialog';
import { ThingsToCheck } from './things-to-check';
import { WordingForm } from './wording-form';

/** In rem. */
const SIZES = [1.25, 1.5, 1.75, 2];

const DIALOGS = {
  book: { title: m.book_editor_change_book(), icon: Pencil },
  chapters: { title: m.book_editor_arrange_chapters(), icon: ListOrdered },
  matter: { title: m.book_editor_front_and_back(), icon: BookText },
  translations: { title: m.book_editor_translations(), icon: Languages },
};

function Unprintable(): ReactNode {
  const characters = useQuery(unprintableQuery).data ?? [];
  if (characters.length === 0) return null;
  return (
    <Notice title={m.book_editor_some_characters_cannot()}>
      <p>{m.book_editor_pdf_shows_box({ characters: characters.slice(0, 40).join(' ') })}</p>
    </Notice>
  );
}

function Untranslated({ book, onOpen }: { book: BookSoFar; onOpen: () => void }): ReactNode {
  const { language, secondLanguage } = book;
  if (!secondLanguage) return null;
  // If she has since made the second language her own, its stories need none.
  const needsOne = (story: Story): boolean => story.language !== undefined || !sameLanguage(language, secondLanguage);
  const count = storiesIn(book).filter((story) => !story.translation && needsOne(story)).length;
  if (count === 0) return null;
  return (
    <Notice title={m.book_editor_stories_have_no({ count })}>
      <p>{m.book_editor_story_without_whole()}</p>
      <Button size="small" onPress={onOpen}>
        {m.book_editor_see_which()}
      </Button>
    </Notice>
  );
}

/** The reader, with all that she can do to the book from it. */
export function BookEditor({ book }: { book: BookSoFar }): ReactNode {
  const owner = useBookOwner();
  const habits = new DeviceStore<number>(owner.id, 'reading');
  const [size, setSize] = useState(() => habits.get('size') ?? 0);
  const [place, setPlace] = useState<Place | null>(null);
  const [changing, setChanging] = useState<keyof typeof DIALOGS | null>(null);
  const close = (): void => {
    // The model may have translated more while she looked.
    if (changing === 'translations') void refreshStory();
    setChanging(null);
  };
  const resize = (by: number) => () => {
    habits.set('size', size + by);
    setSize(size + by);
  };

  return (
    <>
      <CheckNote {...countChecks(book)} />
      {book.toCheck > 0 && <ThingsToCheck />}
      <Unprintable />
      <Untranslated book={book} onOpen={() => setChanging('translations')} />
      {book.chapters.length > 0 && may(owner, 'book') && <Audiobook authorId={owner.id} />}
      <Card className="sm:pb-20">
        <div className="grid items-center min-[24rem]:grid-cols-2 gap-2 sm:flex sm:flex-wrap border-b border-rule pb-4 print:hidden">
          <Button size="small" icon={AArrowDown} disabled={size === 0} onPress={resize(-1)}>
            {m.book_editor_smaller_text()}
          </Button>
          <Button size="small" icon={AArrowUp} disabled={size === SIZES.length - 1} onPress={resize(1)}>
            {m.book_editor_larger_text()}
          </Button>
          <div className="col-span-full grid gap-2 sm:flex sm:flex-wrap lg:ml-auto">
            {(['book', 'chapters', 'matter', 'translations'] as const).map((name) => (
              <Button key={name} size="small" icon={DIALOGS[name].icon} onPress={() => setChanging(name)}>
                {DIALOGS[name].title}
              </Button>
            ))}
          </div>
        </div>
        <div style={{ fontSize: `${SIZES[size]}rem` }}>
          <Reader book={book} onTouch={setPlace} />
        </div>
      </Card>
      {place && <StoryDialog book={book} place={place} onGo={setPlace} />}
      {changing && (
        <Dialog wide title={DIALOGS[changing].title} onClose={close}>
          {changing === 'chapters' && <ChapterList outline={book.outline} onDone={close} />}
          {changing === 'matter' && <MatterForm book={book} onSaved={close} />}
          {changing === 'translations' && <Translations mayDecide />}
          {changing === 'book' && (
            <div className="space-y-5">
              <WordingForm book={book} onSaved={close} />
              <h3 className="border-t border-rule pt-5 text-lead">{m.book_editor_stories_left_out()}</h3>
              <LeftOut stories={book.leftOut} />
              <h3 className="border-t border-rule pt-5 text-lead">{m.book_editor_recent_changes()}</h3>
              <RecentChanges />
              <h3 className="border-t border-rule pt-5 text-lead">{m.book_editor_earlier_editions()}</h3>
              <Editions onRestored={close} />
            </div>
          )}
        </Dialog>
      )}
    </>
  );
}
