import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Photo } from '../../../schema/book';
import { retryPassing } from '../../lib/query-client';
import { Button } from '../../ui/button';
import { FailureNotice } from '../../ui/failure-notice';
import { TextField } from '../../ui/field';
import { saveCaption } from './api';

export function CaptionForm({ photo, onClose }: { photo: Photo; onClose: () => void }): ReactNode {
  const [caption, setCaption] = useState(photo.caption);
  const saving = useMutation({
    mutationFn: () => saveCaption(photo.id, caption),
    retry: retryPassing,
    onSuccess: onClose,
  });
  return (
    <form
      className="space-y-3"
      onSubmit={(event) => {
        event.preventDefault();
        saving.mutate();
      }}
    >
      <TextField
        autoFocus
        label="Caption"
        hint="Who is in it, where and when?"
        value={caption}
        readOnly={saving.isPending}
        onChange={(event) => setCaption(event.target.value)}
      />
      {saving.isError && <FailureNotice title="Your caption is not saved yet" error={saving.error} />}
      <div className="flex flex-wrap gap-3">
        <Button type="submit" look="primary" size="small" busy={saving.isPending && 'Saving...'}>
          Save Caption
        </Button>
        <Button size="small" disabled={saving.isPending} onPress={onClose}>
          Cancel
        </Button>
      </div>
    </form>
  );
}
