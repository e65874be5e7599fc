import type { ReactNode } from 'react';
import { m } from '#messages';
import type { CutStory } from '../../../../schema/audiobook';
import { ActionButton } from '../../../ui/action-button';
import { setHeard } from './api';

const ASK = {
  title: m.audiobook_cut_stories_let_this_recording(),
  keepLabel: m.audiobook_cut_stories_keep_it_out(),
  confirmLabel: m.audiobook_cut_stories_let_it_be(),
  outcome: m.audiobook_cut_stories_whole_recording_with(),
};

export function CutStories({ stories, mayChoose }: { stories: CutStory[]; mayChoose: boolean }): ReactNode {
  if (stories.length === 0) return null;
  return (
    <div className="space-y-2">
      <h4 className="text-lead">{m.audiobook_cut_stories_stories_with_words()}</h4>
      <p className="max-w-prose text-small text-faded">
        {mayChoose ? m.audiobook_cut_stories_unless_you_let() : m.audiobook_cut_stories_unless_author_lets()}
      </p>
      <ul>
        {stories.map(({ answerId, title, heard }) => (
          <li key={answerId} className="flex flex-wrap items-center justify-between gap-3 border-t border-rule py-4">
            <div className="min-w-0">
              <p dir="auto" className="font-serif break-words">
                {title}
              </p>
              <p role="status" className="text-small text-faded">
                {heard ? m.audiobook_cut_stories_in_audiobook_as() : m.audiobook_cut_stories_left_out()}
              </p>
            </div>
            {mayChoose && (
              <ActionButton
                about={title}
                repeatable
                ask={heard ? undefined : ASK}
                act={() => setHeard(answerId, !heard)}
              >
                {heard ? m.audiobook_cut_stories_leave_it_out() : m.audiobook_cut_stories_let_it_in()}
              </ActionButton>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}
