import { useQuery } from '@tanstack/react-query';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '#messages';
import { keyOf, type Paragraph, storiesIn } from '../../../../schema/book';
import type { BookSoFar } from '../../../../schema/editing';
import { shownQuestion } from '../../../../schema/stored-questions';
import { forStory } from '../../../lib/for-story';
import { Actions, Button } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';
import { Loaded } from '../../../ui/loading';
import { Player } from '../../answering/playback/player';
import { originsQuery } from './api';
import { ParagraphEditor } from './paragraph-editor';
import type { Place } from './reader';
import { StoryPlace } from './story-place';
import { StoryShape } from './story-shape';

function Origins({ paragraph }: { paragraph: Paragraph }): ReactNode {
  return (
    <Loaded
      query={useQuery(originsQuery(paragraph))}
      loading={m.story_dialog_finding_words()}
      failure={m.story_dialog_we_could_not()}
    >
      {(origins) =>
        origins.map(({ answerId, question, text, recording }) => (
          <div key={answerId} className="space-y-3">
            <p className="font-semibold text-faded">{shownQuestion(question)}</p>
            {recording && (
              <Player src={forStory(`/api/responses/${answerId}/recording?v=${recording.seconds}`)} {...recording} />
            )}
            <p className="her-words rounded-xl bg-paper p-4">{text}</p>
          </div>
        ))
      }
    </Loaded>
  );
}

interface StoryDialogProps {
  book: BookSoFar;
  place: Place;
  /** With null, it closes. */
  onGo: (place: Place | null) => void;
}

export function StoryDialog({ book, place, onGo }: StoryDialogProps): ReactNode {
  const story = storiesIn(book).find((one) => keyOf(one) === place.story);
  const chapter = book.chapters.find(({ stories }) => stories.some((one) => one === story));
  const length = story?.paragraphs.length ?? 0;
  const index = Math.min(place.paragraph, length - 1);
  const paragraph = story?.paragraphs[index];
  if (!chapter || !story || !paragraph) return null;
  const close = (): void => onGo(null);
  const step = (by: number) => () => onGo({ ...place, paragraph: index + by });

  return (
    <Dialog
      wide
      title={length > 1 ? m.story_dialog_paragraph_of_in({ index: index + 1, length }) : m.story_dialog_this_story()}
      onClose={close}
    >
      <div className="space-y-5">
        <ParagraphEditor story={story} index={index} paragraph={paragraph} onSaved={close} />
        {length > 1 && (
          <Actions>
            <Button size="small" icon={ChevronLeft} disabled={index === 0} onPress={step(-1)}>
              {m.story_dialog_previous_paragraph()}
            </Button>
            <Button size="small" icon={ChevronRight} disabled={index === length - 1} onPress={step(1)}>
              {m.story_dialog_next_paragraph()}
            </Button>
          </Actions>
        )}
        <h3 className="border-t border-rule pt-5 text-lead">{m.story_dialog_where_it_came()}</h3>
        <Origins paragraph={paragraph} />
        <h3 className="border-t border-rule pt-5 text-lead">{m.story_dialog_its_title_and()}</h3>
        <StoryShape chapter={chapter} story={story} paragraph={index} onDone={close} />
        <h3 className="border-t border-rule pt-5 text-lead">{m.story_dialog_its_place_in()}</h3>
        <StoryPlace book={book} chapter={chapter} story={story} onDone={close} />
      </div>
    </Dialog>
  );
}
