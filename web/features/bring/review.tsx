import { BookPlus } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { m } from '#messages';
import { MAX_ORIGINAL_BYTES, MAX_ORIGINALS_BYTES } from '../../../schema/bring';
import { isPassing } from '../../lib/api-error';
import { percent } from '../../lib/figures';
import { useSignal } from '../../lib/signal';
import { useBlobUrl } from '../../lib/use-blob-url';
import { Actions, Button, ButtonLink } from '../../ui/button';
import { Card } from '../../ui/card';
import { FailureNotice } from '../../ui/failure-notice';
import { Notice } from '../../ui/notice';
import { ProgressBar } from '../../ui/progress-bar';
import type { Bringer } from './api';
import { basketFor, isChosen, type Picked } from './basket';
import { FoundFile } from './found-file';
import { TakeBack } from './take-back';

type In<State extends Picked['state']> = Extract<Picked, { state: State }>;

function Working({ files }: { files: In<'reading' | 'adding'>[] }): ReactNode {
  const [now] = files;
  if (!now) return null;
  const doing = now.state === 'reading' ? m.bring_review_reading_it() : now.doing;
  return (
    <Card className="space-y-3">
      <p role="status" className="font-semibold wrap-anywhere">
        {now.file.name}: {doing}...
      </p>
      <ProgressBar label={doing} value={percent(now.share, 1)} max={100} />
      <p className="text-small text-faded">
        {files.length > 1
          ? m.bring_review_done_with_more({ percent: percent(now.share, 1), count: files.length - 1 })
          : m.bring_review_done({ percent: percent(now.share, 1) })}{' '}
        {m.bring_review_if_this_is()}
      </p>
    </Card>
  );
}

function FoundPhoto({ name, copy, onRemove }: { name: string; copy: Blob; onRemove: () => void }): ReactNode {
  return (
    <li className="w-40 max-w-full space-y-2">
      <img
        src={useBlobUrl(copy)}
        alt={name}
        className="h-40 w-full rounded-lg border border-rule bg-linen object-contain"
      />
      <Button size="small" className="w-full" onPress={onRemove}>
        {m.bring_review_leave_out()}
        <span className="sr-only">: {name}</span>
      </Button>
    </li>
  );
}

function Added({ bringer, files }: { bringer: Bringer; files: In<'added'>[] }): ReactNode {
  const isHers = bringer.authorId === bringer.personId;
  const has = (kind: In<'added'>['kind']): boolean => files.some((one) => one.kind === kind);
  return (
    <Notice tone="success" title={m.bring_review_file_added({ count: files.length })}>
      {has('photo') && <p>{isHers ? m.bring_review_your_photos_are() : m.bring_review_photos_wait_in()}</p>}
      {has('recording') && <p>{m.bring_review_recorded_story_goes()}</p>}
      {files.map(({ key, file, unopenedPictures, keepsOriginal }) => (
        <div key={key} className="wrap-anywhere empty:hidden">
          {unopenedPictures > 0 && `${m.bring_review_we_could_not({ count: unopenedPictures, name: file.name })} `}
          {!keepsOriginal &&
            m.bring_review_keep_your_own({
              name: file.name,
              each: MAX_ORIGINAL_BYTES / 2 ** 30,
              inAll: MAX_ORIGINALS_BYTES / 2 ** 30,
            })}
        </div>
      ))}
      <Actions className="pt-2">
        {isHers && has('writing') && (
          <ButtonLink href="/preview" size="small">
            {m.bring_review_read_my_book()}
          </ButtonLink>
        )}
        <TakeBack bringer={bringer} ids={files.map(({ id }) => id)}>
          {m.bring_review_take_it_all()}
        </TakeBack>
      </Actions>
    </Notice>
  );
}

export function Review({ bringer }: { bringer: Bringer }): ReactNode {
  const basket = basketFor(bringer);
  const files = useSignal(basket.files);
  const where = <State extends Picked['state']>(...states: State[]): In<State>[] =>
    files.filter((one): one is In<State> => states.some((state) => state === one.state));
  const [ready, working, added] = [where('ready'), where('reading', 'adding'), where('added')];
  const photos = ready.flatMap(({ key, file, found }) =>
    found.kind === 'photo' ? { key, file, ...found.copies } : [],
  );
  const isHelper = bringer.authorId !== bringer.personId;
  const heading = useRef<HTMLHeadingElement>(null);
  const isEmpty = files.length === 0;
  useEffect(() => (isEmpty ? undefined : heading.current?.focus()), [isEmpty]);
  if (isEmpty) return null;

  function add(): void {
    basket.addAll();
    heading.current?.focus();
  }

  return (
    <section className="space-y-5">
      <h2 ref={heading} tabIndex={-1} className="scroll-mt-4 text-heading">
        {ready.length > 0 ? m.bring_review_what_we_found() : m.bring_review_your_files()}
      </h2>
      <Working files={working} />
      {added.length > 0 && working.length === 0 && <Added bringer={bringer} files={added} />}
      {where('known').map(({ key, file }) => (
        <Notice key={key} title={m.bring_review_is_already_here({ name: file.name })}>
          <p>{m.bring_review_it_was_brought()}</p>
        </Notice>
      ))}
      {where('refused', 'stopped').map(({ key, file, state, error }) => (
        <FailureNotice
          key={key}
          title={
            state === 'refused'
              ? m.bring_review_we_could_not_read({ name: file.name })
              : m.bring_review_is_not_all({ name: file.name })
          }
          error={error}
          onRetry={state === 'stopped' || isPassing(error) ? () => basket.retry(key) : undefined}
        />
      ))}
      {ready.map(
        ({ key, ...picked }) =>
          picked.found.kind !== 'photo' && (
            <FoundFile
              key={key}
              {...picked}
              isHelper={isHelper}
              onChoose={(change) => basket.choose(key, change)}
              onRemove={() => basket.remove(key)}
            />
          ),
      )}
      {photos.length > 0 && (
        <Card className="space-y-4">
          <h3 className="text-lead">{m.bring_review_photo_for_tray({ count: photos.length })}</h3>
          <ul className="flex flex-wrap gap-4">
            {photos.map(({ key, file, small }) => (
              <FoundPhoto key={key} name={file.name} copy={small} onRemove={() => basket.remove(key)} />
            ))}
          </ul>
        </Card>
      )}
      {ready.some(isChosen) && working.length === 0 && (
        <div className="bottom-0 bg-paper py-3 [@media(min-height:40rem)]:sticky">
          <Button look="primary" size="large" icon={BookPlus} className="w-full" onPress={add}>
            {isHelper ? m.bring_review_add_to_book() : m.bring_review_add_to_my()}
          </Button>
        </div>
      )}
    </section>
  );
}
