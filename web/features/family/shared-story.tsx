import { type ReactNode, useId } from 'react';
import { m } from '#messages';
import type { SharedStory } from '../../../schema/family';
import { shownQuestion } from '../../../schema/stored-questions';
import { dayOf } from '../../lib/figures';
import { Card } from '../../ui/card';
import { Player } from '../answering/playback/player';
import { TranslationText } from '../translations/translation-text';
import { leaveNote, sharedPhotoUrl, sharedRecordingUrl } from './circle-api';
import { NoteForm } from './note-form';
import { VoiceForm } from './voices/voice-form';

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
          {shownQuestion(story.question)}
        </h3>
        <p className="text-fine text-faded">{dayOf(story.toldAt)}</p>
      </div>
      {story.seconds > 0 && <Player src={sharedRecordingUrl(authorId, story)} seconds={story.seconds} />}
      <p className="her-words">{story.text}</p>
      {story.translation && <TranslationText translation={story.translation} />}
      {story.photos.map(({ id, caption, width, height }) => (
        <figure key={id} className="space-y-2">
          <img
            src={sharedPhotoUrl(authorId, id)}
            alt={caption || m.shared_story_kept_with_this()}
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
          <p className="text-fine text-faded">{m.shared_story_your_note({ day: dayOf(createdAt) })}</p>
          <p className="whitespace-pre-wrap">{text}</p>
          {reply && (
            <p className="mt-3 border-l-4 border-rule pl-4 whitespace-pre-wrap">
              <span className="block text-fine text-faded">{m.shared_story_reply()}</span>
              {reply}
            </p>
          )}
        </div>
      ))}
      <NoteForm
        keepAs={`note ${story.id}`}
        opener={m.shared_story_leave_note()}
        kind="Note"
        send={(text) => leaveNote(authorId, story.id, text)}
      />
      <VoiceForm authorId={authorId} answerId={story.id} opener={m.shared_story_add_what_you()} />
    </Card>
  );
}
