import { useQuery } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '#messages';
import type { Import } from '../../../schema/bring';
import { download } from '../../lib/download';
import { dayOf } from '../../lib/figures';
import { refreshStory } from '../../lib/query-client';
import { useSignal } from '../../lib/signal';
import { ActionButton } from '../../ui/action-button';
import { FailureNotice } from '../../ui/failure-notice';
import { Rows, Section } from '../family/section';
import { type Bringer, eraseOriginal, importsQuery } from './api';
import { basketFor } from './basket';
import { RecordedStories } from './recording/recorded-stories';
import { TakeBack } from './take-back';

/** Photos that came by one press stand as one line, so that a shoebox is taken back as easily as it came. */
function inLines(brought: Import[]): Import[][] {
  const lines = new Map<string, Import[]>();
  for (const one of brought) {
    const key = one.kind === 'photo' && one.finished ? `photos ${one.batch}` : one.id;
    lines.set(key, [...(lines.get(key) ?? []), one]);
  }
  return [...lines.values()];
}

function Line({ bringer, files }: { bringer: Bringer; files: Import[] }): ReactNode {
  const [first] = files;
  if (!first) return null;
  const name = files.length > 1 ? m.brought_list_photo({ count: files.length }) : first.name;
  const originals = bringer.authorId === bringer.personId ? files.filter((one) => one.hasOriginal && one.finished) : [];
  const outcome = m.brought_list_what_came_from();

  async function erase(): Promise<void> {
    for (const { id } of originals) await eraseOriginal(bringer.authorId, id);
    await refreshStory();
  }

  return (
    <li>
      <div>
        <h3 className="text-lead wrap-anywhere">{name}</h3>
        <p className="text-small text-faded">
          {first.kind !== 'photo' && `${m.brought_list_story({ count: first.stories.length })} · `}
          {dayOf(first.at)}
          {first.by && ` · ${m.brought_list_brought_by({ by: first.by })}`}
        </p>
      </div>
      {!first.finished && <p>{m.brought_list_not_all_of()}</p>}
      {first.kind === 'recording' && <RecordedStories bringer={bringer} brought={first} />}
      <div className="flex flex-wrap gap-3">
        <TakeBack bringer={bringer} ids={files.map(({ id }) => id)} about={name}>
          {m.brought_list_take_back()}
        </TakeBack>
        {originals.length === 1 && (
          <ActionButton icon={Download} about={name} act={() => download(`/api/imports/${originals[0]?.id}/original`)}>
            {m.brought_list_download_original()}
          </ActionButton>
        )}
        {originals.length > 0 && (
          <ActionButton
            look="quiet"
            about={name}
            act={erase}
            done={m.brought_list_erased()}
            ask={{
              title: m.brought_list_erase_original_of({ name }),
              outcome,
              keepLabel: m.bring_keep_it(),
              confirmLabel: m.brought_list_erase_it(),
            }}
            repeatable
          >
            {m.brought_list_erase_original()}
          </ActionButton>
        )}
      </div>
    </li>
  );
}

export function BroughtList({ bringer }: { bringer: Bringer }): ReactNode {
  const { data = [], error, isFetching, refetch } = useQuery(importsQuery(bringer));
  const underWay = useSignal(basketFor(bringer).files).flatMap((one) => (one.state === 'adding' ? one.id : []));
  const lines = inLines(data.filter(({ id }) => !underWay.includes(id)));
  if (error && !isFetching && data.length === 0) {
    return <FailureNotice title={m.brought_list_we_could_not()} error={error} onRetry={refetch} />;
  }
  if (lines.length === 0) return null;
  return (
    <Section title={m.brought_list_brought_so_far()} lead={m.brought_list_only_author_can()}>
      <Rows>
        {lines.map((files) => (
          <Line key={files[0]?.id} bringer={bringer} files={files} />
        ))}
      </Rows>
    </Section>
  );
}
