import { useQuery } from '@tanstack/react-query';
import { AArrowDown, AArrowUp, BookText, ListOrdered, Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { countChecks } from '../../../../schema/book';
import type { BookSoFar } from '../../../../schema/editing';
import { DeviceStore } from '../../../lib/device';
import { useBookOwner } from '../../../lib/session';
import { Button } from '../../../ui/button';
import { Card } from '../../../ui/card';
import { Dialog } from '../../../ui/dialog';
import { Notice } from '../../../ui/notice';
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
  book: { title: 'Change the Book', icon: Pencil },
  chapters: { title: 'Arrange Chapters', icon: ListOrdered },
  matter: { title: 'Front and Back', icon: BookText },
};

function Unprintable(): ReactNode {
  const characters = useQuery(unprintableQuery).data ?? [];
  if (characters.length === 0) return null;
  return (
    <Notice title="Some characters cannot be printed">
      <p>
        The PDF shows a box (□) in place of these: {characters.slice(0, 40).join(' ')}. You may want to write them
        another way.
      </p>
    </Notice>
  );
}

/** The reader, with all that she can do to the book from it. */
export function BookEditor({ book }: { book: BookSoFar }): ReactNode {
  const habits = new DeviceStore<number>(useBookOwner().id, 'reading');
  const [size, setSize] = useState(() => habits.get('size') ?? 0);
  const [place, setPlace] = useState<Place | null>(null);
  const [changing, setChanging] = useState<keyof typeof DIALOGS | null>(null);
  const close = (): void => setChanging(null);
  const resize = (by: number) => () => {
    habits.set('size', size + by);
    setSize(size + by);
  };

  return (
    <>
      <CheckNote {...countChecks(book)} />
      {book.toCheck > 0 && <ThingsToCheck />}
      <Unprintable />
      <Card className="sm:pb-20">
        <div className="grid grid-cols-2 items-center gap-2 sm:flex sm:flex-wrap border-b border-rule pb-4 print:hidden">
          <Button size="small" icon={AArrowDown} disabled={size === 0} onPress={resize(-1)}>
            Smaller Text
          </Button>
          <Button size="small" icon={AArrowUp} disabled={size === SIZES.length - 1} onPress={resize(1)}>
            Larger Text
          </Button>
          <div className="col-span-2 grid gap-2 sm:flex sm:flex-wrap lg:ml-auto">
            {(['book', 'chapters', 'matter'] as const).map((name) => (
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
          {changing === 'book' && (
            <div className="space-y-5">
              <WordingForm book={book} onSaved={close} />
              <h3 className="border-t border-rule pt-5 text-lead">Stories left out</h3>
              <LeftOut stories={book.leftOut} />
              <h3 className="border-t border-rule pt-5 text-lead">Recent changes</h3>
              <RecentChanges />
              <h3 className="border-t border-rule pt-5 text-lead">Earlier editions</h3>
              <Editions onRestored={close} />
            </div>
          )}
        </Dialog>
      )}
    </>
  );
}
