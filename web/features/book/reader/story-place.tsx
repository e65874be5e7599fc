import { ArrowDown, ArrowUp, BookPlus, EyeOff, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { m } from '#messages';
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
    m.story_place_left_out_you(),
    () => changes.leaveOut(id),
    story.listenUrl && m.story_place_its_qr_code(),
  );
  const failure = change.error ?? moving.error;
  const chapters = book.outline.map(({ id, title }) => ({ value: id, label: title }));

  return (
    <div inert={change.isPending} className="space-y-5">
      <p role="status">
        {m.story_place_it_is_story({ position: position + 1, count: chapter.stories.length, title: chapter.title })}
      </p>
      <Actions>
        <Button icon={ArrowUp} disabled={moving.isPending || position === 0} onPress={moveBy(-1)}>
          {m.story_place_move_earlier()}
        </Button>
        <Button
          icon={ArrowDown}
          disabled={moving.isPending || position === chapter.stories.length - 1}
          onPress={moveBy(1)}
        >
          {m.story_place_move_later()}
        </Button>
        <Button icon={EyeOff} onPress={ordered ? () => setAsking('leave') : leaveOut}>
          {m.story_place_leave_out()}
        </Button>
        {book.edited.includes(story.id) && (
          <Button icon={Undo2} onPress={() => setAsking('undo')}>
            {m.story_place_undo_my_edits()}
          </Button>
        )}
        {position > 0 && asking !== 'chapter' && (
          <Button icon={BookPlus} onPress={() => setAsking('chapter')}>
            {m.story_place_begin_new_chapter()}
          </Button>
        )}
      </Actions>
      {asking === 'chapter' && (
        <TitleForm
          name={`chapter ${id}`}
          label={m.story_place_new_chapters_title()}
          hint={m.story_place_it_will_hold()}
          button={m.story_place_split_chapter()}
          done={m.story_place_it_is_two()}
          save={(title) => changes.addChapter({ title, from: id })}
          onSaved={onDone}
        />
      )}
      <Select
        label={m.story_place_chapter()}
        options={chapters}
        value={there}
        onChange={(event) => setThere(event.target.value as ChapterId)}
      />
      {there !== here && (
        <Button
          look="primary"
          onPress={run(m.story_place_story_has_moved(), () => changes.move(id, { stageId: there }))}
        >
          {m.story_place_move_to_this()}
        </Button>
      )}
      {failure && <FailureNotice title={m.could_not_change()} error={failure} />}
      {asking === 'leave' && (
        <Confirm
          title={m.story_place_leave_this_story()}
          keepLabel={m.story_place_keep_it_in()}
          confirmLabel={m.story_place_leave_it_out()}
          onKeep={() => setAsking(null)}
          onConfirm={leaveOut}
        >
          <OrderWarning answerIds={answerIds} />
        </Confirm>
      )}
      {asking === 'undo' && (
        <Confirm
          title={m.story_place_undo_your_edits()}
          keepLabel={m.story_place_keep_my_edits()}
          confirmLabel={m.story_place_undo_them()}
          onKeep={() => setAsking(null)}
          onConfirm={run(m.story_place_your_edits_are(), () => changes.undoEdits(id))}
        >
          {m.story_place_it_will_read()}
        </Confirm>
      )}
    </div>
  );
}
