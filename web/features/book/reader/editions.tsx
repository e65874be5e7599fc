import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { EditionSummary } from '../../../../schema/editing';
import { counted } from '../../../lib/figures';
import { Actions, Button } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';
import { FailureNotice } from '../../../ui/failure-notice';
import { Loaded } from '../../../ui/loading';
import { Toggle } from '../../../ui/toggle';
import { announce, changes, editionsQuery, useChange } from './api';

const WHEN = new Intl.DateTimeFormat('en-US', { dateStyle: 'long', timeStyle: 'short' });

function howMade({ kind, keptBefore }: EditionSummary): string {
  if (kind === 'written') return 'Written with Generate';
  return keptBefore ? `Kept before edition ${keptBefore} was restored` : 'Kept as it stood';
}

function whatDiffers({ since: { reworded, added, rearranged } }: EditionSummary): string {
  const news = [
    reworded.length > 0 &&
      `${counted(reworded.length, 'story reads', 'stories read')} differently${reworded.length > 1 ? ', such as' : ':'} “${reworded[0]}”`,
    rearranged && 'The titles or the order differ.',
    added > 0 && `${counted(added, 'story has', 'stories have')} been added since.`,
  ];
  return news.filter(Boolean).join(' ') || 'It reads as the book does now.';
}

function RestoreDialog({
  edition,
  onKeep,
  onRestored,
}: {
  edition: EditionSummary;
  onKeep: () => void;
  onRestored: () => void;
}): ReactNode {
  const [exactly, setExactly] = useState(false);
  const restoring = useChange(onRestored);
  const restore = (): Promise<void> =>
    changes.restore(edition.number, exactly).then((done) => announce('That edition is back', done));
  return (
    <Dialog title={`Restore edition ${edition.number}?`} onClose={onKeep}>
      <div className="space-y-4">
        <p>Its words come back, with the titles and the order that it had. The book as it is now is kept first.</p>
        <ul className="list-disc space-y-1 pl-6">
          <li>Newer stories stay in, and words that were cut stay out.</li>
          <li>Any edit that it replaces waits in Things to Check.</li>
          <li>The cover, the dedication and what is left out do not change.</li>
        </ul>
        {edition.since.rearranged && (
          <Toggle
            label="Also take back every title and move made since"
            checked={exactly}
            onChange={() => setExactly(!exactly)}
          />
        )}
        {restoring.isError && <FailureNotice title="We could not restore it" error={restoring.error} />}
        <Actions>
          <Button look="primary" onPress={onKeep}>
            Leave the Book as It Is
          </Button>
          <Button busy={restoring.isPending && 'Restoring...'} onPress={() => restoring.mutate(restore)}>
            Restore It
          </Button>
        </Actions>
      </div>
    </Dialog>
  );
}

export function Editions({ onRestored }: { onRestored: () => void }): ReactNode {
  const editions = useQuery(editionsQuery);
  const [chosen, setChosen] = useState<EditionSummary | null>(null);
  const keeping = useChange();
  return (
    <div className="space-y-4">
      <p className="text-faded">
        An edition is the book as it was saved at one moment. You can go back to any of them.
      </p>
      <Loaded query={editions} loading="Loading editions..." failure="We could not load the editions">
        {(kept) => (
          <ul aria-live="polite" className="divide-y divide-rule">
            {kept.map((edition) => (
              <li key={edition.number} className="flex flex-wrap items-center gap-3 py-3">
                <div className="flex-1 basis-[13rem]">
                  <p>
                    <strong>Edition {edition.number}</strong> · {edition.title}
                  </p>
                  <p className="text-small text-faded">
                    {howMade(edition)} · {WHEN.format(new Date(edition.createdAt))} ·{' '}
                    {counted(edition.stories, 'story', 'stories')}
                  </p>
                  <p className="text-small">{whatDiffers(edition)}</p>
                </div>
                <Button size="small" onPress={() => setChosen(edition)}>
                  Restore<span className="sr-only"> edition {edition.number}</span>
                </Button>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      {keeping.isError && <FailureNotice title="We could not do that" error={keeping.error} />}
      <Button busy={keeping.isPending && 'Keeping...'} onPress={() => keeping.mutate(changes.keepEdition)}>
        Keep the Book as It Is Now
      </Button>
      {chosen && <RestoreDialog edition={chosen} onKeep={() => setChosen(null)} onRestored={onRestored} />}
    </div>
  );
}
