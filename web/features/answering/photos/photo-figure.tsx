import { type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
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
      The photo and its caption will be taken out of your book. The original stays on your device.
      <OrderWarning photoIds={[photo.id]} />
    </>
  );
  const ask = { title: 'Remove this photo?', keepLabel: 'Keep It', confirmLabel: 'Remove It', outcome };
  return (
    <figure aria-label={`Photo ${number}`} className="flex flex-wrap items-start gap-x-5 gap-y-3">
      <img
        src={photoUrl(photo.id, 'small', photo.framing)}
        alt={photo.caption || `Number ${number}, with no caption yet`}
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
                {photo.caption ? 'Change Caption' : 'Add a Caption'}
              </Button>
              <Button size="small" onPress={() => setFraming(true)}>
                Turn, Crop or Resize
              </Button>
              <ActionButton look="quiet" repeatable ask={ask} act={() => removePhoto(photo.id).then(onRemoved)}>
                Remove Photo
              </ActionButton>
            </div>
          </>
        )}
        {tooSmallToPrint(photo) && (
          <Notice>
            <p>This photo is too small to print well. If you have a larger copy, add that one instead.</p>
          </Notice>
        )}
      </div>
      {framing && <FramingDialog photo={photo} onClose={() => setFraming(false)} />}
    </figure>
  );
}
