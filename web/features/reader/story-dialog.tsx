import { useQuery } from '@tanstack/react-query';
import { ChevronLeft, ChevronRight, Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Book, Paragraph } from '../../../schema/book';
import { DeviceStore } from '../../lib/device';
import { forStory } from '../../lib/for-story';
import { useAuthor } from '../../lib/session';
import { Actions, Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { FailureNotice } from '../../ui/failure-notice';
import { TextArea } from '../../ui/field';
import { Loaded } from '../../ui/loading';
import { toast } from '../../ui/toast';
import { Player } from '../voice/player';
import { changes, originsQuery, useChange } from './api';
import type { Place } from './reader';
import { StoryPlace } from './story-place';

function Origins({ paragraph }: { paragraph: Paragraph }): ReactNode {
  return (
    <Loaded
      query={useQuery(originsQuery(paragraph))}
      loading="Finding the words..."
      failure="We could not find the words"
    >
      {(origins) =>
        origins.map(({ answerId, question, text, recording }) => (
          <div key={answerId} className="space-y-3">
            <p className="font-semibold text-faded">{question}</p>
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

/** What she types is kept on the device until it is saved, so closing the dialog by mistake loses nothing. */
function ParagraphEditor({
  place,
  paragraph,
  onSaved,
}: {
  place: Place;
  paragraph: Paragraph;
  onSaved: () => void;
}): ReactNode {
  const unsaved = new DeviceStore<string>(useAuthor().id, 'paragraph');
  const name = `${place.storyId} ${place.paragraph}`;
  const [text, setText] = useState(() => unsaved.get(name));
  const saving = useChange(() => {
    unsaved.remove(name);
    toast({ title: 'Your change is saved' });
    onSaved();
  });

  function keep(typed: string | null): void {
    setText(typed);
    if (typed === null) unsaved.remove(name);
    else unsaved.set(name, typed);
  }

  if (text === null) {
    return (
      <>
        <p className="her-words">{paragraph.text}</p>
        <Button icon={Pencil} onPress={() => setText(paragraph.text)}>
          Edit This Paragraph
        </Button>
      </>
    );
  }
  return (
    <>
      <TextArea
        autoFocus
        label="The paragraph"
        hint="This changes only the book, not the answer. Empty it to take it out."
        rows={7}
        value={text}
        onChange={(event) => keep(event.target.value)}
        className="her-words"
      />
      {saving.isError && <FailureNotice title="Your change is not saved yet" error={saving.error} />}
      <Actions>
        <Button
          look="primary"
          busy={saving.isPending && 'Saving...'}
          onPress={() => saving.mutate(() => changes.paragraph(place.storyId, place.paragraph, text))}
        >
          Save
        </Button>
        <Button onPress={() => keep(null)}>Discard Changes</Button>
      </Actions>
    </>
  );
}

interface StoryDialogProps {
  book: Book;
  place: Place;
  /** With null, it closes. */
  onGo: (place: Place | null) => void;
}

export function StoryDialog({ book, place, onGo }: StoryDialogProps): ReactNode {
  const chapter = book.chapters.find(({ stories }) => stories.some(({ id }) => id === place.storyId));
  const story = chapter?.stories.find(({ id }) => id === place.storyId);
  const paragraph = story?.paragraphs[place.paragraph];
  if (!chapter || !story || !paragraph) return null;
  const close = (): void => onGo(null);
  const step = (by: number) => () => onGo({ ...place, paragraph: place.paragraph + by });
  const { length } = story.paragraphs;

  return (
    <Dialog
      wide
      title={length > 1 ? `Paragraph ${place.paragraph + 1} of ${length} in this story` : 'This story'}
      onClose={close}
    >
      <div className="space-y-5">
        <ParagraphEditor key={place.paragraph} place={place} paragraph={paragraph} onSaved={close} />
        {length > 1 && (
          <Actions>
            <Button size="small" icon={ChevronLeft} disabled={place.paragraph === 0} onPress={step(-1)}>
              Previous Paragraph
            </Button>
            <Button size="small" icon={ChevronRight} disabled={place.paragraph === length - 1} onPress={step(1)}>
              Next Paragraph
            </Button>
          </Actions>
        )}
        <h3 className="border-t border-rule pt-5 text-lead">Where it came from</h3>
        <Origins paragraph={paragraph} />
        <h3 className="border-t border-rule pt-5 text-lead">Its place in the book</h3>
        <StoryPlace book={book} chapter={chapter} story={story} onDone={close} />
      </div>
    </Dialog>
  );
}
