import { ArrowDown, ArrowUp, Merge } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BookSoFar } from '../../../../schema/editing';
import { counted } from '../../../lib/figures';
import { Button } from '../../../ui/button';
import { FailureNotice } from '../../../ui/failure-notice';
import { announce, changes, useChange } from './api';
import { TitleForm } from './title-form';

/** Those that she has something in, or has added. */
export function chaptersInUse({ outline }: Pick<BookSoFar, 'outline'>): BookSoFar['outline'] {
  return outline.filter(({ id, stories }) => stories > 0 || id.startsWith('own-'));
}

export function ChapterList({ outline, onDone }: Pick<BookSoFar, 'outline'> & { onDone: () => void }): ReactNode {
  const change = useChange();
  const listed = chaptersInUse({ outline });
  return (
    <div className="space-y-4">
      <ol aria-live="polite" className="divide-y divide-rule">
        {listed.map((chapter, index) => {
          const [before, after] = [listed[index - 1], listed[index + 1]];
          const moveTo = (other = chapter) => changes.moveChapter(chapter.id, outline.indexOf(other));
          const join = async (): Promise<void> => {
            // Chapters with nothing in them yet may stand between the two.
            const next = outline.indexOf(before ?? chapter) + 1;
            if (outline[next] !== chapter) await changes.moveChapter(chapter.id, next);
            announce('They are one chapter now', await changes.joinChapter(chapter.id));
            onDone();
          };
          const acts = [
            { label: 'Earlier', icon: ArrowUp, other: before, act: () => moveTo(before) },
            { label: 'Later', icon: ArrowDown, other: after, act: () => moveTo(after) },
            { label: 'Join to the One Before', icon: Merge, other: before, act: join },
          ];
          return (
            <li key={chapter.id} className="flex flex-wrap items-center gap-2 py-3">
              <p className="w-full">
                <strong>{chapter.title}</strong>{' '}
                <span className="text-faded">· {counted(chapter.stories, 'story', 'stories')}</span>
              </p>
              {acts.map(({ label, icon, other, act }) => (
                <Button
                  key={label}
                  size="small"
                  icon={icon}
                  disabled={!other || change.isPending}
                  onPress={() => change.mutate(act)}
                >
                  {label}
                  <span className="sr-only">: {chapter.title}</span>
                </Button>
              ))}
            </li>
          );
        })}
      </ol>
      {change.isError && <FailureNotice title="We could not change that" error={change.error} />}
      <TitleForm
        name="chapter"
        label="A new chapter"
        hint="It is printed once you move a story into it."
        button="Add Chapter"
        done="The chapter is added"
        save={(title) => changes.addChapter({ title })}
        onSaved={onDone}
      />
    </div>
  );
}
