import { type ReactNode, useId } from 'react';
import type { SharedStory } from '../../../schema/family';
import { dayOf } from '../../lib/figures';
import { Card } from '../../ui/card';
import { Player } from '../answering/playback/player';
import { leaveNote, sharedPhotoUrl, sharedRecordingUrl } from './circle-api';
import { NoteForm } from './note-form';

interface StoryProps {
  authorId: string;
  story: SharedStory;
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
      {story.notes.map(({ id, text, createdAt, reply }) => (
        <div key={id} className="rounded-xl bg-linen p-4">
          <p className="text-fine text-faded">Your note · {dayOf(createdAt)}</p>
          <p className="whitespace-pre-wrap">{text}</p>
          {reply && (
            <p className="mt-3 border-l-4 border-rule pl-4 whitespace-pre-wrap">
              <span className="block text-fine text-faded">The reply</span>
              {reply}
            </p>
          )}
        </div>
      ))}
      <NoteForm
        keepAs={`note ${story.id}`}
        opener="Leave a Note"
        kind="Note"
        send={(text) => leaveNote(authorId, story.id, text)}
      />
    </Card>
  );
}
