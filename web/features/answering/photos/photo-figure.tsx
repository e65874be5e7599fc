import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Photo } from '../../../../schema/book';
import { tooSmallToPrint } from '../../../../schema/photos';
import { retryPassing } from '../../../lib/query-client';
import { Button } from '../../../ui/button';
import { Confirm } from '../../../ui/confirm';
import { FailureNotice } from '../../../ui/failure-notice';
import { Notice } from '../../../ui/notice';
import { OrderWarning } from '../../book/print/order-warning';
import { photoUrl, removePhoto } from './api';
import { CaptionForm } from './caption-form';

interface FigureProps {
  photo: Photo;
  /** Its place among its answer's photos, from 1. */
  number: number;
  onRemoved: () => void;
}

export function PhotoFigure({ photo, number, onRemoved }: FigureProps): ReactNode {
  const [mode, setMode] = useState<'looking' | 'captioning' | 'asking'>('looking');
  const captionButton = useRef<HTMLButtonElement>(null);
  const removing = useMutation({ mutationFn: () => removePhoto(photo.id), retry: retryPassing, onSuccess: onRemoved });

  function closeForm(): void {
    flushSync(() => setMode('looking'));
    captionButton.current?.focus();
  }

  function remove(): void {
    setMode('looking');
    removing.mutate();
  }

  return (
    <figure aria-label={`Photo ${number}`} className="flex flex-wrap items-start gap-x-5 gap-y-3">
      <img
        src={photoUrl(photo.id, 'small')}
        alt={photo.caption || `Number ${number}, with no caption yet`}
        width={photo.width}
        height={photo.height}
        loading="lazy"
        className="h-auto max-h-56 w-48 rounded-lg border border-rule bg-linen object-contain"
      />
      <div className="min-w-0 flex-1 basis-64 space-y-3">
        {mode === 'captioning' ? (
          <CaptionForm photo={photo} onClose={closeForm} />
        ) : (
          <>
            {photo.caption && <p className="font-serif">{photo.caption}</p>}
            <div className="flex flex-wrap gap-3">
              <Button ref={captionButton} size="small" onPress={() => setMode('captioning')}>
                {photo.caption ? 'Change Caption' : 'Add a Caption'}
              </Button>
              <Button
                look="quiet"
                size="small"
                busy={removing.isPending && 'Removing...'}
                onPress={() => setMode('asking')}
              >
                Remove Photo
              </Button>
            </div>
          </>
        )}
        {tooSmallToPrint(photo) && (
          <Notice>
            <p>This photo is too small to print well. If you have a larger copy, add that one instead.</p>
          </Notice>
        )}
        {removing.isError && <FailureNotice title="We could not remove this photo" error={removing.error} />}
      </div>
      {mode === 'asking' && (
        <Confirm
          title="Remove this photo?"
          keepLabel="Keep It"
          confirmLabel="Remove It"
          onKeep={() => setMode('looking')}
          onConfirm={remove}
        >
          The photo and its caption will be taken out of your book. The original stays on your device.
          <OrderWarning photoIds={[photo.id]} />
        </Confirm>
      )}
    </figure>
  );
}
