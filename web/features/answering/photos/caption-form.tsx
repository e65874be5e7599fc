import type { ReactNode } from 'react';
import type { Photo } from '../../../../schema/book';
import { Button } from '../../../ui/button';
import { ErrorSummary } from '../../../ui/error-summary';
import { TextField } from '../../../ui/field';
import { useForm } from '../../../ui/use-form';
import { saveCaption } from './api';

export function CaptionForm({ photo, onClose }: { photo: Photo; onClose: () => void }): ReactNode {
  const form = useForm({
    keepAs: `caption ${photo.id}`,
    fields: ['caption'],
    check: () => [],
    submit: ({ caption }) => saveCaption(photo.id, caption).then(onClose),
    failureTitle: 'Your caption is not saved yet',
  });

  function cancel(): void {
    form.discard();
    onClose();
  }

  return (
    <form {...form.props} className="space-y-3">
      <ErrorSummary faults={form.faults} />
      {form.kept}
      <TextField
        {...form.field('caption')}
        autoFocus
        label="Caption"
        hint="Who is in it, where and when?"
        defaultValue={photo.caption}
        readOnly={form.sending}
      />
      <div className="flex flex-wrap gap-3">
        <Button type="submit" look="primary" size="small" busy={form.sending && 'Saving...'}>
          Save Caption
        </Button>
        <Button size="small" disabled={form.sending} onPress={cancel}>
          Cancel
        </Button>
      </div>
    </form>
  );
}
