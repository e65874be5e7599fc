import { useQuery } from '@tanstack/react-query';
import { AArrowDown, AArrowUp, Pencil } from 'lucide-react';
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
import { Editions } from './editions';
import { LeftOut } from './left-out';
import { type Place, Reader } from './reader';
import { RecentChanges } from './recent-changes';
import { StoryDialog } from './story-dialog';
import { ThingsToCheck } from './things-to-check';
import { WordingForm } from './wording-form';

/** In rem. */
const SIZES = [1.25, 1.5, 1.75, 2];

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
  const [changing, setChanging] = useState(false);
  const close = (): void => setChanging(false);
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
        <div className="flex flex-wrap items-center gap-2 border-b border-rule pb-4 print:hidden">
          <Button size="small" icon={AArrowDown} disabled={size === 0} onPress={resize(-1)}>
            Smaller Text
          </Button>
          <Button size="small" icon={AArrowUp} disabled={size === SIZES.length - 1} onPress={resize(1)}>
            Larger Text
          </Button>
          <Button size="small" icon={Pencil} className="sm:ml-auto" onPress={() => setChanging(true)}>
            Change the Book
          </Button>
        </div>
        <div style={{ fontSize: `${SIZES[size]}rem` }}>
          <Reader book={book} onTouch={setPlace} />
        </div>
      </Card>
      {place && <StoryDialog book={book} place={place} onGo={setPlace} />}
      {changing && (
        <Dialog wide title="Change the Book" onClose={close}>
          <div className="space-y-5">
            <WordingForm book={book} onSaved={close} />
            <h3 className="border-t border-rule pt-5 text-lead">Stories left out</h3>
            <LeftOut stories={book.leftOut} />
            <h3 className="border-t border-rule pt-5 text-lead">Recent changes</h3>
            <RecentChanges />
            <h3 className="border-t border-rule pt-5 text-lead">Earlier editions</h3>
            <Editions onRestored={close} />
          </div>
        </Dialog>
      )}
    </>
  );
}
