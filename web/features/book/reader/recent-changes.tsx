import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Change } from '../../../../schema/editing';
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
  edit: 'Changed the words of a story',
  move: 'Moved a story',
  choice: 'Changed the titles, dedication or cover',
  story: 'Titled, split or joined a story',
  chapter: 'Changed the chapters',
  'leave-out': 'Left a story out',
  'put-back': 'Put a story back',
  restore: 'Restored an edition',
};

/** One change: its story, before and after, and the way to take it back. */
export function ChangeDetails({ change, onUndone }: { change: Change; onUndone?: () => Promise<void> }): ReactNode {
  const { id, kind, story, before, after, undone } = change;
  const answerIds = kind === 'edit' || kind === 'put-back' ? change.answerIds : [];
  const outcome = <OrderWarning answerIds={answerIds} unsure={kind === 'edit'} />;
  const ask = useInOrder({ answerIds }) ? { title: 'Undo this change?', outcome, confirmLabel: 'Undo It' } : undefined;
  return (
    <div className="space-y-3">
      {story && <p className="font-serif">{story}</p>}
      <Comparison
        sides={[
          { label: 'Before', text: before },
          { label: 'After', text: after },
        ]}
      />
      <div className="flex flex-wrap gap-3">
        {undone ? (
          <Badge>Undone</Badge>
        ) : (
          <ActionButton
            act={() => changes.undo(id).then(refreshStory).then(onUndone)}
            about={story ?? KINDS[kind]}
            ask={ask}
          >
            Undo
          </ActionButton>
        )}
      </div>
    </div>
  );
}

export function RecentChanges(): ReactNode {
  const [shown, setShown] = useState(SHOWN_AT_A_TIME);
  return (
    <Loaded query={useQuery(changesQuery)} loading="Loading changes..." failure="We could not load the changes">
      {(made) => (
        <>
          {made.length === 0 && (
            <p className="text-faded">Changes to the book will be listed here, and can be undone.</p>
          )}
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
              Show Earlier Changes
            </Button>
          )}
        </>
      )}
    </Loaded>
  );
}
