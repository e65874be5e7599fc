import { ArrowDown, ArrowUp, EyeOff, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Book, Chapter, Story } from '../../../schema/book';
import { STAGE_IDS, STAGES, type StageId } from '../../../schema/stages';
import { Actions, Button } from '../../ui/button';
import { Confirm } from '../../ui/confirm';
import { FailureNotice } from '../../ui/failure-notice';
import { Select } from '../../ui/select';
import { toast } from '../../ui/toast';
import { changes, useChange } from './api';

interface StoryPlaceProps {
  book: Book;
  chapter: Chapter;
  story: Story;
  onDone: () => void;
}

export function StoryPlace({ book, chapter, story, onDone }: StoryPlaceProps): ReactNode {
  const here = chapter.stageId ?? STAGE_IDS[0];
  const position = chapter.stories.indexOf(story);
  const [there, setThere] = useState(here);
  const [undoing, setUndoing] = useState(false);
  const change = useChange(onDone);
  const run = (title: string, call: () => Promise<unknown>) => () =>
    change.mutate(() => call().then(() => toast({ title })));
  const moveBy = (by: number) =>
    run('The story has moved', () => changes.move(story.id, { stageId: here, position: position + by }));
  const chapters = STAGES.map(({ id, name }) => ({
    value: id,
    label: book.chapters.find((one) => one.stageId === id)?.title ?? name,
  }));

  return (
    <div inert={change.isPending} className="space-y-5">
      <Actions>
        <Button icon={ArrowUp} disabled={position === 0} onPress={moveBy(-1)}>
          Move Earlier
        </Button>
        <Button icon={ArrowDown} disabled={position === chapter.stories.length - 1} onPress={moveBy(1)}>
          Move Later
        </Button>
        <Button
          icon={EyeOff}
          onPress={run('Left out. You can put it back under Change the Book.', () => changes.leaveOut(story.id))}
        >
          Leave Out
        </Button>
        {story.paragraphs.some(({ writer }) => writer === 'author') && (
          <Button icon={Undo2} onPress={() => setUndoing(true)}>
            Undo My Edits
          </Button>
        )}
      </Actions>
      <Select
        label="Chapter"
        options={chapters}
        value={there}
        onChange={(event) => setThere(event.target.value as StageId)}
      />
      {there !== here && (
        <Button look="primary" onPress={run('The story has moved', () => changes.move(story.id, { stageId: there }))}>
          Move to This Chapter
        </Button>
      )}
      {change.isError && <FailureNotice title="We could not change that" error={change.error} />}
      {undoing && (
        <Confirm
          title="Undo your edits to this story?"
          keepLabel="Keep My Edits"
          confirmLabel="Undo Them"
          onKeep={() => setUndoing(false)}
          onConfirm={run('Your edits are undone', () => changes.undoEdits(story.id))}
        >
          It will read as it did before you changed it.
        </Confirm>
      )}
    </div>
  );
}
