import { Merge, Split } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '#messages';
import { type Chapter, keyOf, type Story } from '../../../../schema/book';
import { Actions, Button } from '../../../ui/button';
import { FailureNotice } from '../../../ui/failure-notice';
import { announce, changes, useChange } from './api';
import { TitleForm } from './title-form';

interface StoryShapeProps {
  chapter: Chapter;
  story: Story;
  /** The paragraph that she is looking at. */
  paragraph: number;
  onDone: () => void;
}

/** A story's title, and where it begins and ends. */
export function StoryShape({ chapter, story, paragraph, onDone }: StoryShapeProps): ReactNode {
  const key = keyOf(story);
  const change = useChange(onDone);
  const before = chapter.stories[chapter.stories.indexOf(story) - 1];
  const maySplit = story.paragraphs.slice(0, paragraph).some(({ kind }) => kind === 'text');
  const split = () =>
    changes
      .split(key, { paragraph, was: story.paragraphs[paragraph]?.text })
      .then((done) => announce(m.story_shape_it_is_two(), done));
  const join = () => changes.join(key).then((done) => announce(m.story_shape_they_are_one(), done));
  return (
    <div inert={change.isPending} className="space-y-5">
      <TitleForm
        name={key}
        label={m.story_shape_storys_title()}
        hint={m.story_shape_empty_it_to()}
        title={story.title}
        button={m.story_shape_save_title()}
        done={m.story_shape_title_is_saved()}
        save={(title) => changes.retitle(key, title)}
        onSaved={onDone}
      />
      <Actions>
        {maySplit && (
          <Button icon={Split} onPress={() => change.mutate(split)}>
            {m.story_shape_begin_new_story()}
          </Button>
        )}
        {before && (
          <Button icon={Merge} onPress={() => change.mutate(join)}>
            {m.story_shape_join_to({ title: before.title ?? '' })}
          </Button>
        )}
      </Actions>
      {change.isError && <FailureNotice title={m.could_not_change()} error={change.error} />}
    </div>
  );
}
