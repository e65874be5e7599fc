import { type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { m } from '#messages';
import type { Photo } from '../../../../schema/book';
import { tooSmallToPrint } from '../../../../schema/photos';
import { ActionButton } from '../../../ui/action-button';
import { Button } from '../../../ui/button';
import { Notice } from '../../../ui/notice';
import { OrderWarning } from '../../book/print/order-warning';
import { photoUrl, removePhoto } from './api';
import { CaptionForm } from './caption-form';
import { FramingDialog } from './framing-dialog';

interface FigureProps {
  photo: Photo;
  /** Its place among its answer's photos, from 1. */
  number: number;
  onRemoved: () => void;
}

export function PhotoFigure({ photo, number, onRemoved }: FigureProps): ReactNode {
  const [captioning, setCaptioning] = useState(false);
  const [framing, setFraming] = useState(false);
  const captionButton = useRef<HTMLButtonElement>(null);

  function closeForm(): void {
    flushSync(() => setCaptioning(false));
    captionButton.current?.focus();
  }

  const outcome = (
    <>
      {m.photo_figure_photo_and_its()}
      <OrderWarning photoIds={[photo.id]} />
    </>
  );
  const ask = {
    title: m.photo_figure_remove_this_photo(),
    keepLabel: m.photo_figure_keep_it(),
    confirmLabel: m.photo_figure_remove_it(),
    outcome,
  };
  return (
    <figure aria-label={m.photo_figure_photo({ number })} className="flex flex-wrap items-start gap-x-5 gap-y-3">
      <img
        src={photoUrl(photo.id, 'small', photo.framing)}
        alt={photo.caption || m.photo_figure_number_with_no({ number })}
        width={photo.width}
        height={photo.height}
        loading="lazy"
        className="h-auto max-h-56 w-48 rounded-lg border border-rule bg-linen object-contain"
      />
      <div className="min-w-0 flex-1 basis-64 space-y-3">
        {captioning ? (
          <CaptionForm photo={photo} onClose={closeForm} />
        ) : (
          <>
            {photo.caption && <p className="font-serif">{photo.caption}</p>}
            <div className="flex flex-wrap gap-3">
              <Button ref={captionButton} size="small" onPress={() => setCaptioning(true)}>
                {photo.caption ? m.photo_figure_change_caption() : m.photo_figure_add_caption()}
              </Button>
              <Button size="small" onPress={() => setFraming(true)}>
                {m.framing_dialog_turn_crop_or()}
              </Button>
              <ActionButton look="quiet" repeatable ask={ask} act={() => removePhoto(photo.id).then(onRemoved)}>
                {m.photo_figure_remove_photo()}
              </ActionButton>
            </div>
          </>
        )}
        {tooSmallToPrint(photo) && (
          <Notice>
            <p>{m.photo_figure_this_photo_is()}</p>
          </Notice>
        )}
      </div>
      {framing && <FramingDialog photo={photo} onClose={() => setFraming(false)} />}
    </figure>
  );
}
