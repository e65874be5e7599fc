import { ArrowDown, ArrowUp, BookPlus, EyeOff, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Chapter, type ChapterId, keyOf, type Story, sourcesOf } from '../../../../schema/book';
import type { BookSoFar } from '../../../../schema/editing';
import { STAGE_IDS } from '../../../../schema/stages';
import { Actions, Button } from '../../../ui/button';
import { Confirm } from '../../../ui/confirm';
import { FailureNotice } from '../../../ui/failure-notice';
import { Select } from '../../../ui/select';
import { OrderWarning, useInOrder } from '../print/order-warning';
import { announce, changes, useChange } from './api';
import { TitleForm } from './title-form';

interface StoryPlaceProps {
  book: BookSoFar;
  chapter: Chapter;
  story: Story;
  onDone: () => void;
}

export function StoryPlace({ book, chapter, story, onDone }: StoryPlaceProps): ReactNode {
  const here = chapter.id ?? STAGE_IDS[0];
  const position = chapter.stories.indexOf(story);
  const [there, setThere] = useState(here);
  const [asking, setAsking] = useState<'undo' | 'leave' | 'chapter' | null>(null);
  const answerIds = sourcesOf(story);
  const id = keyOf(story);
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
  const chapters = book.outline.map(({ id, title }) => ({ value: id, label: title }));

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
        {position > 0 && asking !== 'chapter' && (
          <Button icon={BookPlus} onPress={() => setAsking('chapter')}>
            Begin a New Chapter Here
          </Button>
        )}
      </Actions>
      {asking === 'chapter' && (
        <TitleForm
          name={`chapter ${id}`}
          label="The new chapter’s title"
          hint="It will hold this story and those after it."
          button="Split the Chapter"
          done="It is two chapters now"
          save={(title) => changes.addChapter({ title, from: id })}
          onSaved={onDone}
        />
      )}
      <Select
        label="Chapter"
        options={chapters}
        value={there}
        onChange={(event) => setThere(event.target.value as ChapterId)}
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
