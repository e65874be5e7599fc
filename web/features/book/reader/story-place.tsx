import { ArrowDown, ArrowUp, EyeOff, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Chapter, type Story, sourcesOf } from '../../../../schema/book';
import type { BookSoFar } from '../../../../schema/editing';
import { STAGE_IDS, STAGES, type StageId } from '../../../../schema/stages';
import { Actions, Button } from '../../../ui/button';
import { Confirm } from '../../../ui/confirm';
import { FailureNotice } from '../../../ui/failure-notice';
import { Select } from '../../../ui/select';
import { OrderWarning, useInOrder } from '../print/order-warning';
import { announce, changes, useChange } from './api';

interface StoryPlaceProps {
  book: BookSoFar;
  chapter: Chapter;
  story: Story;
  onDone: () => void;
}

export function StoryPlace({ book, chapter, story, onDone }: StoryPlaceProps): ReactNode {
  const here = chapter.stageId ?? STAGE_IDS[0];
  const position = chapter.stories.indexOf(story);
  const [there, setThere] = useState(here);
  const [asking, setAsking] = useState<'undo' | 'leave' | null>(null);
  const answerIds = sourcesOf(story);
  const [id = ''] = answerIds;
  const ordered = useInOrder({ answerIds });
  const change = useChange(onDone);
  const moving = useChange();
  const run = (title: string, call: () => Promise<{ changeId: string | null }>, text?: string) => () => {
    setAsking(null);
    change.mutate(() => call().then((done) => announce(title, done, text)));
  };
  const moveBy = (by: number) => () =>
    moving.mutate(() => changes.move(id, { stageId: here, position: position + by }));
  const leaveOut = run(
    'Left out. You can put it back under Change the Book.',
    () => changes.leaveOut(id),
    story.listenUrl && 'Its QR code is paused until then.',
  );
  const failure = change.error ?? moving.error;
  const chapters = STAGES.map(({ id, name }) => ({
    value: id,
    label: book.chapters.find((one) => one.stageId === id)?.title ?? name,
  }));

  return (
    <div inert={change.isPending} className="space-y-5">
      <p role="status">
        It is story {position + 1} of {chapter.stories.length} in “{chapter.title}”.
      </p>
      <Actions>
        <Button icon={ArrowUp} disabled={moving.isPending || position === 0} onPress={moveBy(-1)}>
          Move Earlier
        </Button>
        <Button
          icon={ArrowDown}
          disabled={moving.isPending || position === chapter.stories.length - 1}
          onPress={moveBy(1)}
        >
          Move Later
        </Button>
        <Button icon={EyeOff} onPress={ordered ? () => setAsking('leave') : leaveOut}>
          Leave Out
        </Button>
        {book.edited.includes(story.id) && (
          <Button icon={Undo2} onPress={() => setAsking('undo')}>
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
        <Button look="primary" onPress={run('The story has moved', () => changes.move(id, { stageId: there }))}>
          Move to This Chapter
        </Button>
      )}
      {failure && <FailureNotice title="We could not change that" error={failure} />}
      {asking === 'leave' && (
        <Confirm
          title="Leave this story out?"
          keepLabel="Keep It In"
          confirmLabel="Leave It Out"
          onKeep={() => setAsking(null)}
          onConfirm={leaveOut}
        >
          <OrderWarning answerIds={answerIds} />
        </Confirm>
      )}
      {asking === 'undo' && (
        <Confirm
          title="Undo your edits to this story?"
          keepLabel="Keep My Edits"
          confirmLabel="Undo Them"
          onKeep={() => setAsking(null)}
          onConfirm={run('Your edits are undone', () => changes.undoEdits(id))}
        >
          It will read as it did before you changed it, with any words that you cut.
        </Confirm>
      )}
    </div>
  );
}
