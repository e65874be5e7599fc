import { Merge, Split } from 'lucide-react';
import type { ReactNode } from 'react';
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
      .then((done) => announce('It is two stories now', done));
  const join = () => changes.join(key).then((done) => announce('They are one story now', done));
  return (
    <div inert={change.isPending} className="space-y-5">
      <TitleForm
        name={key}
        label="The story’s title"
        hint="Empty it to have one made from the story’s words."
        title={story.title}
        button="Save Title"
        done="The title is saved"
        save={(title) => changes.retitle(key, title)}
        onSaved={onDone}
      />
      <Actions>
        {maySplit && (
          <Button icon={Split} onPress={() => change.mutate(split)}>
            Begin a New Story at This Paragraph
          </Button>
        )}
        {before && (
          <Button icon={Merge} onPress={() => change.mutate(join)}>
            Join to “{before.title}”
          </Button>
        )}
      </Actions>
      {change.isError && <FailureNotice title="We could not change that" error={change.error} />}
    </div>
  );
}
