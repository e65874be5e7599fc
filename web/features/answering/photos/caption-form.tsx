import type { ReactNode } from 'react';
import type { Photo } from '../../../../schema/book';
import { Button } from '../../../ui/button';
import { TextField } from '../../../ui/field';
import { Form } from '../../../ui/form';
import { useForm } from '../../../ui/use-form';
import { changePhoto } from './api';

export function CaptionForm({ photo, onClose }: { photo: Photo; onClose: () => void }): ReactNode {
  const form = useForm({
    keepAs: `caption ${photo.id}`,
    fields: ['caption'],
    check: () => [],
    submit: ({ caption }) => changePhoto(photo.id, { caption }).then(onClose),
    failureTitle: 'Your caption is not saved yet',
  });

  function cancel(): void {
    form.discard();
    onClose();
  }

  return (
    <Form form={form} className="space-y-3">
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
    </Form>
  );
}
