import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { counted } from '../../lib/figures';
import { Button } from '../../ui/button';
import { FailureNotice } from '../../ui/failure-notice';
import { Loaded } from '../../ui/loading';
import { toast } from '../../ui/toast';
import { changes, editionsQuery, useChange } from './api';

const WHEN = new Intl.DateTimeFormat('en-US', { dateStyle: 'long', timeStyle: 'short' });

export function Editions({ onRestored }: { onRestored: () => void }): ReactNode {
  const editions = useQuery(editionsQuery);
  const keeping = useChange();
  const restoring = useChange(() => {
    toast({ title: 'That edition is back' });
    onRestored();
  });
  const failure = keeping.error ?? restoring.error;
  return (
    <div className="space-y-4">
      <p className="text-faded">
        Restoring an edition brings back its words, order and titles. Newer stories stay in, and the book as it is now
        is kept here first.
      </p>
      <Loaded query={editions} loading="Loading editions..." failure="We could not load the editions">
        {(kept) => (
          <ul aria-live="polite" className="divide-y divide-rule">
            {kept.map(({ number, createdAt, stories }) => (
              <li key={number} className="flex flex-wrap items-center gap-3 py-3">
                <p className="flex-1 basis-[13rem]">
                  <strong>Edition {number}</strong>
                  <span className="block text-small text-faded">
                    {WHEN.format(new Date(createdAt))} · {counted(stories, 'story', 'stories')}
                  </span>
                </p>
                <Button
                  size="small"
                  disabled={restoring.isPending}
                  onPress={() => restoring.mutate(() => changes.restore(number))}
                >
                  Restore<span className="sr-only"> edition {number}</span>
                </Button>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      {failure && <FailureNotice title="We could not do that" error={failure} />}
      <Button busy={keeping.isPending && 'Keeping...'} onPress={() => keeping.mutate(changes.keepEdition)}>
        Keep the Book as It Is Now
      </Button>
    </div>
  );
}
