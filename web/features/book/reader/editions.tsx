import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { m } from '#messages';
import type { EditionSummary } from '../../../../schema/editing';
import { dateIn } from '../../../../schema/locales';
import { shownQuestion } from '../../../../schema/stored-questions';
import { Actions, Button } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';
import { FailureNotice } from '../../../ui/failure-notice';
import { Loaded } from '../../../ui/loading';
import { Toggle } from '../../../ui/toggle';
import { announce, changes, editionsQuery, useChange } from './api';

const WHEN = { dateStyle: 'long', timeStyle: 'short' } as const;

function howMade({ kind, keptBefore }: EditionSummary): string {
  if (kind === 'written') return m.reader_editions_written_with_generate();
  return keptBefore ? m.reader_editions_kept_before_edition({ keptBefore }) : m.reader_editions_kept_as_it();
}

function whatDiffers({ since: { reworded, added, rearranged } }: EditionSummary): string {
  const news = [
    reworded.length > 0 &&
      m.reader_editions_story_reads_differently({
        count: reworded.length,
        story: shownQuestion(reworded[0] ?? ''),
      }),
    rearranged && m.reader_editions_titles_or_order(),
    added > 0 && m.reader_editions_story_has_been({ count: added }),
  ];
  return news.filter(Boolean).join(' ') || m.reader_editions_it_reads_as();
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
    changes.restore(edition.number, exactly).then((done) => announce(m.reader_editions_that_edition_is(), done));
  return (
    <Dialog title={m.reader_editions_restore_edition({ number: edition.number })} onClose={onKeep}>
      <div className="space-y-4">
        <p>{m.reader_editions_its_words_come()}</p>
        <ul className="list-disc space-y-1 pl-6">
          <li>{m.reader_editions_newer_stories_stay()}</li>
          <li>{m.reader_editions_any_edit_that()}</li>
          <li>{m.reader_editions_cover_dedication_and()}</li>
        </ul>
        {edition.since.rearranged && (
          <Toggle label={m.reader_editions_also_take_back()} checked={exactly} onChange={() => setExactly(!exactly)} />
        )}
        {restoring.isError && <FailureNotice title={m.reader_editions_we_could_not()} error={restoring.error} />}
        <Actions>
          <Button look="primary" onPress={onKeep}>
            {m.reader_editions_leave_book_as()}
          </Button>
          <Button busy={restoring.isPending && m.reader_editions_restoring()} onPress={() => restoring.mutate(restore)}>
            {m.reader_editions_restore_it()}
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
      <p className="text-faded">{m.reader_editions_edition_is_book()}</p>
      <Loaded
        query={editions}
        loading={m.reader_editions_loading_editions()}
        failure={m.reader_editions_we_could_not_load()}
      >
        {(kept) => (
          <ul aria-live="polite" className="divide-y divide-rule">
            {kept.map((edition) => (
              <li key={edition.number} className="flex flex-wrap items-center gap-3 py-3">
                <div className="flex-1 basis-[13rem]">
                  <p>
                    <strong>{m.reader_editions_edition({ number: edition.number })}</strong> · {edition.title}
                  </p>
                  <p className="text-small text-faded">
                    {howMade(edition)} · {dateIn(edition.createdAt, WHEN)} ·{' '}
                    {m.book_story_count({ count: edition.stories })}
                  </p>
                  <p className="text-small">{whatDiffers(edition)}</p>
                </div>
                <Button size="small" onPress={() => setChosen(edition)}>
                  {m.reader_editions_restore()}
                  <span className="sr-only"> {m.reader_editions_which({ number: edition.number })}</span>
                </Button>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      {keeping.isError && <FailureNotice title={m.reader_editions_we_could_not_do()} error={keeping.error} />}
      <Button
        busy={keeping.isPending && m.reader_editions_keeping()}
        onPress={() => keeping.mutate(changes.keepEdition)}
      >
        {m.reader_editions_keep_book_as()}
      </Button>
      {chosen && <RestoreDialog edition={chosen} onKeep={() => setChosen(null)} onRestored={onRestored} />}
    </div>
  );
}
