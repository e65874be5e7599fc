import { ArrowDown, ArrowUp, Merge } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '#messages';
import type { BookSoFar } from '../../../../schema/editing';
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
            announce(m.chapter_list_they_are_one(), await changes.joinChapter(chapter.id));
            onDone();
          };
          const acts = [
            { label: m.chapter_list_earlier(), icon: ArrowUp, other: before, act: () => moveTo(before) },
            { label: m.chapter_list_later(), icon: ArrowDown, other: after, act: () => moveTo(after) },
            { label: m.chapter_list_join_to_one(), icon: Merge, other: before, act: join },
          ];
          return (
            <li key={chapter.id} className="flex flex-wrap items-center gap-2 py-3">
              <p className="w-full">
                <strong>{chapter.title}</strong>{' '}
                <span className="text-faded">· {m.book_story_count({ count: chapter.stories })}</span>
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
      {change.isError && <FailureNotice title={m.could_not_change()} error={change.error} />}
      <TitleForm
        name="chapter"
        label={m.chapter_list_new_chapter()}
        hint={m.chapter_list_it_is_printed()}
        button={m.chapter_list_add_chapter()}
        done={m.chapter_list_chapter_is_added()}
        save={(title) => changes.addChapter({ title })}
        onSaved={onDone}
      />
    </div>
  );
}
