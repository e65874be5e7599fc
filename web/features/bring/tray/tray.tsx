import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { m } from '#messages';
import type { ListedTrayPhoto } from '../../../../schema/photos';
import { ActionButton } from '../../../ui/action-button';
import { Badge } from '../../../ui/badge';
import { Button } from '../../../ui/button';
import { FailureNotice } from '../../../ui/failure-notice';
import { photoUrl } from '../../answering/photos/api';
import { CaptionForm } from '../../answering/photos/caption-form';
import { OrderWarning } from '../../book/print/order-warning';
import { Rows, Section } from '../../family/section';
import { askAbout, changeInTray, removeFromTray, trayQuery } from './api';
import { StoryChoice } from './story-choice';

const PHOTOS_AT_ONCE = 20;

function TrayItem({ photo, number }: { photo: ListedTrayPhoto; number: number }): ReactNode {
  const { id, caption, inAlbum, asked } = photo;
  const [open, setOpen] = useState<'caption' | 'story'>();
  const close = (): void => setOpen(undefined);
  const outcome = (
    <>
      {inAlbum ? m.tray_and_your_album() : m.tray_it_leaves_your()}
      {inAlbum && <OrderWarning photoIds={[id]} />}
    </>
  );
  return (
    <li>
      <figure aria-label={m.tray_photo({ number })} className="flex flex-wrap items-start gap-x-5 gap-y-3">
        <img
          src={photoUrl(id, 'small')}
          alt={caption || m.tray_number_with_no({ number })}
          width={photo.width}
          height={photo.height}
          loading="lazy"
          className="h-auto max-h-56 w-48 rounded-lg border border-rule bg-linen object-contain"
        />
        <div className="min-w-0 flex-1 basis-64 space-y-3">
          <p aria-live="polite" className="flex flex-wrap gap-2 empty:hidden">
            {inAlbum && <Badge tone="success">{m.tray_in_your_album()}</Badge>}
            {asked && <Badge tone="accent">{m.tray_among_your_questions()}</Badge>}
          </p>
          {open === 'caption' ? (
            <CaptionForm photo={photo} onClose={close} save={changeInTray} />
          ) : (
            <>
              {caption && <p className="font-serif">{caption}</p>}
              <div className="flex flex-wrap gap-3">
                {!asked && (
                  <ActionButton act={() => askAbout(id)} done={m.tray_we_will_ask()} repeatable>
                    {m.tray_ask_me_about()}
                  </ActionButton>
                )}
                <Button size="small" aria-haspopup="dialog" onPress={() => setOpen('story')}>
                  {m.tray_add_to_story()}
                </Button>
                <ActionButton act={() => changeInTray(id, { inAlbum: !inAlbum })} repeatable>
                  {inAlbum ? m.tray_take_out_of() : m.tray_put_in_album()}
                </ActionButton>
                <Button size="small" onPress={() => setOpen('caption')}>
                  {caption ? m.tray_change_caption() : m.tray_add_caption()}
                </Button>
                <ActionButton
                  look="quiet"
                  act={() => removeFromTray(id)}
                  ask={{
                    title: m.tray_remove_this_photo(),
                    keepLabel: m.bring_keep_it(),
                    confirmLabel: m.tray_remove_it(),
                    outcome,
                  }}
                  repeatable
                >
                  {m.tray_remove_photo()}
                </ActionButton>
              </div>
            </>
          )}
        </div>
      </figure>
      {open === 'story' && <StoryChoice photoId={id} onClose={close} />}
    </li>
  );
}

export function Tray(): ReactNode {
  const { data: photos = [], error, isFetching, refetch } = useQuery(trayQuery);
  const [shown, setShown] = useState(PHOTOS_AT_ONCE);
  if (photos.length === 0) {
    return error && !isFetching && <FailureNotice title={m.tray_we_could_not()} error={error} onRetry={refetch} />;
  }
  return (
    <Section title={m.tray_photo_tray()} lead={m.tray_these_have_no()}>
      <Rows>
        {photos.slice(0, shown).map((photo, at) => (
          <TrayItem key={photo.id} photo={photo} number={at + 1} />
        ))}
      </Rows>
      {photos.length > shown && (
        <Button onPress={() => setShown(shown + PHOTOS_AT_ONCE)}>{m.tray_show_more_photos()}</Button>
      )}
    </Section>
  );
}
