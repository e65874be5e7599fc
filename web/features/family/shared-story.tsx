import { PenLine } from 'lucide-react';
import { type ReactNode, useId, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { MAX_NOTE_LENGTH, type SharedStory } from '../../../schema/family';
import { dayOf } from '../../lib/figures';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { TextArea } from '../../ui/field';
import { Form } from '../../ui/form';
import { toast } from '../../ui/toast';
import { required, useForm } from '../../ui/use-form';
import { Player } from '../answering/playback/player';
import { leaveNote, sharedPhotoUrl, sharedRecordingUrl } from './circle-api';

interface StoryProps {
  authorId: string;
  story: SharedStory;
}

function NoteForm({ authorId, story }: StoryProps): ReactNode {
  const [open, setOpen] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  const form = useForm({
    keepAs: `note ${story.id}`,
    fields: ['text'],
    failureTitle: 'We could not send your note',
    check: ({ text }) => [required('text', text, 'your note')],
    submit: async ({ text }) => {
      await leaveNote(authorId, story.id, text);
      flushSync(() => setOpen(false));
      opener.current?.focus();
      toast({ title: 'Note sent' });
    },
  });
  if (!open) {
    return (
      <Button ref={opener} size="small" icon={PenLine} onPress={() => setOpen(true)}>
        Leave a Note
      </Button>
    );
  }
  return (
    <Form form={form} className="space-y-4">
      <TextArea
        {...form.field('text')}
        label="Your note"
        hint={`The rest of the family will not see it. Up to ${MAX_NOTE_LENGTH} characters.`}
        rows={3}
        autoFocus
      />
      <Button type="submit" look="primary" busy={form.sending && 'Sending...'}>
        Send Note
      </Button>
    </Form>
  );
}

export function SharedStoryCard({ authorId, story }: StoryProps): ReactNode {
  const titleId = useId();
  return (
    <Card role="article" aria-labelledby={titleId} className="space-y-4">
      <div className="space-y-1">
        <h3 id={titleId} className="text-lead">
          {story.question}
        </h3>
        <p className="text-fine text-faded">{dayOf(story.toldAt)}</p>
      </div>
      {story.seconds > 0 && <Player src={sharedRecordingUrl(authorId, story)} seconds={story.seconds} />}
      <p className="her-words">{story.text}</p>
      {story.photos.map(({ id, caption, width, height }) => (
        <figure key={id} className="space-y-2">
          <img
            src={sharedPhotoUrl(authorId, id)}
            alt={caption || 'Kept with this story'}
            width={width}
            height={height}
            loading="lazy"
            className="h-auto w-full max-w-md rounded-lg"
          />
          {caption && <figcaption className="text-small text-faded">{caption}</figcaption>}
        </figure>
      ))}
      {story.notes.map(({ id, text, createdAt }) => (
        <div key={id} className="rounded-xl bg-linen p-4">
          <p className="text-fine text-faded">Your note · {dayOf(createdAt)}</p>
          <p className="whitespace-pre-wrap">{text}</p>
        </div>
      ))}
      <NoteForm authorId={authorId} story={story} />
    </Card>
  );
}
