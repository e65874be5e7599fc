import { ImagePlus } from 'lucide-react';
import { type ChangeEvent, type ReactNode, useRef } from 'react';
import { m } from '#messages';
import type { Photo } from '../../../../schema/book';
import { isPassing } from '../../../lib/api-error';
import { Button } from '../../../ui/button';
import { FailureNotice } from '../../../ui/failure-notice';
import { PhotoFigure } from './photo-figure';
import { useAdding } from './use-adding';

export function AnswerPhotos({ answerId, photos }: { answerId: string; photos: Photo[] }): ReactNode {
  const { add, progress, added, failures } = useAdding(answerId);
  const picker = useRef<HTMLInputElement>(null);
  const addButton = useRef<HTMLButtonElement>(null);

  function picked({ target }: ChangeEvent<HTMLInputElement>): void {
    if (target.files?.length) add([...target.files]);
    // Otherwise choosing the same file again would not count as a change.
    target.value = '';
  }

  return (
    <div className="space-y-4">
      {photos.map((photo, index) => (
        <PhotoFigure key={photo.id} photo={photo} number={index + 1} onRemoved={() => addButton.current?.focus()} />
      ))}
      {failures.map(({ file, error }) => (
        <FailureNotice
          key={file.name}
          title={m.answer_photos_we_could_not({ name: file.name })}
          error={error}
          onRetry={isPassing(error) ? () => add([file]) : undefined}
        />
      ))}
      <div className="flex flex-wrap items-center gap-3">
        <Button ref={addButton} size="small" icon={ImagePlus} busy={progress} onPress={() => picker.current?.click()}>
          {m.answer_photos_add_photos()}
        </Button>
        <p aria-live="polite" className="text-small text-faded">
          {added > 0 && photos.length > 0 && m.answer_photos_photo_saved_with({ count: photos.length })}
        </p>
      </div>
      <input ref={picker} type="file" accept="image/*,.heic,.heif" multiple hidden onChange={picked} />
    </div>
  );
}
