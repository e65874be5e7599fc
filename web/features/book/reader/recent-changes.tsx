import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { m } from '#messages';
import type { Change } from '../../../../schema/editing';
import { shownQuestion } from '../../../../schema/stored-questions';
import { dayOf } from '../../../lib/figures';
import { refreshStory } from '../../../lib/query-client';
import { ActionButton } from '../../../ui/action-button';
import { Badge } from '../../../ui/badge';
import { Button } from '../../../ui/button';
import { Comparison } from '../../../ui/comparison';
import { Loaded } from '../../../ui/loading';
import { OrderWarning, useInOrder } from '../print/order-warning';
import { changes, changesQuery } from './api';

const SHOWN_AT_A_TIME = 3;

const KINDS: Record<Change['kind'], string> = {
  edit: m.recent_changes_changed_words_of(),
  move: m.recent_changes_moved_story(),
  choice: m.recent_changes_changed_titles_dedication(),
  story: m.recent_changes_titled_split_or(),
  chapter: m.recent_changes_changed_chapters(),
  'leave-out': m.recent_changes_left_story_out(),
  'put-back': m.recent_changes_put_story_back(),
  restore: m.recent_changes_restored_edition(),
};

/** One change: its story, before and after, and the way to take it back. */
export function ChangeDetails({ change, onUndone }: { change: Change; onUndone?: () => Promise<void> }): ReactNode {
  const { id, kind, before, after, undone } = change;
  const story = change.story && shownQuestion(change.story);
  const answerIds = kind === 'edit' || kind === 'put-back' ? change.answerIds : [];
  const outcome = <OrderWarning answerIds={answerIds} unsure={kind === 'edit'} />;
  const ask = useInOrder({ answerIds })
    ? { title: m.recent_changes_undo_this_change(), outcome, confirmLabel: m.recent_changes_undo_it() }
    : undefined;
  return (
    <div className="space-y-3">
      {story && <p className="font-serif">{story}</p>}
      <Comparison
        sides={[
          { label: m.recent_changes_before(), text: before },
          { label: m.recent_changes_after(), text: after },
        ]}
      />
      <div className="flex flex-wrap gap-3">
        {undone ? (
          <Badge>{m.recent_changes_undone()}</Badge>
        ) : (
          <ActionButton
            act={() => changes.undo(id).then(refreshStory).then(onUndone)}
            about={story ?? KINDS[kind]}
            ask={ask}
          >
            {m.undo()}
          </ActionButton>
        )}
      </div>
    </div>
  );
}

export function RecentChanges(): ReactNode {
  const [shown, setShown] = useState(SHOWN_AT_A_TIME);
  return (
    <Loaded
      query={useQuery(changesQuery)}
      loading={m.recent_changes_loading_changes()}
      failure={m.recent_changes_we_could_not()}
    >
      {(made) => (
        <>
          {made.length === 0 && <p className="text-faded">{m.recent_changes_changes_to_book()}</p>}
          {made.slice(0, shown).map((change) => (
            <section key={change.id} className="space-y-2">
              <h4 className="font-sans font-semibold">
                {KINDS[change.kind]}
                <span className="block text-small font-normal text-faded">
                  {change.by && `${change.by} · `}
                  {dayOf(change.at)}
                </span>
              </h4>
              <ChangeDetails change={change} />
            </section>
          ))}
          {made.length > shown && (
            <Button size="small" onPress={() => setShown(shown + 3 * SHOWN_AT_A_TIME)}>
              {m.recent_changes_show_earlier_changes()}
            </Button>
          )}
        </>
      )}
    </Loaded>
  );
}
