import type { ReactNode } from 'react';
import { m } from '#messages';
import type { Photo } from '../../../../schema/book';
import { Button } from '../../../ui/button';
import { TextField } from '../../../ui/field';
import { Form } from '../../../ui/form';
import { useForm } from '../../../ui/use-form';
import { changePhoto } from './api';

interface CaptionProps {
  photo: Photo;
  onClose: () => void;
  save?: (id: string, change: { caption: string }) => Promise<void>;
}

export function CaptionForm({ photo, onClose, save = changePhoto }: CaptionProps): ReactNode {
  const form = useForm({
    keepAs: `caption ${photo.id}`,
    fields: ['caption'],
    check: () => [],
    submit: ({ caption }) => save(photo.id, { caption }).then(onClose),
    failureTitle: m.caption_form_your_caption_is(),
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
        label={m.caption_form_caption()}
        hint={m.caption_form_who_is_in()}
        defaultValue={photo.caption}
        readOnly={form.sending}
      />
      <div className="flex flex-wrap gap-3">
        <Button type="submit" look="primary" size="small" busy={form.sending && m.saving()}>
          {m.caption_form_save_caption()}
        </Button>
        <Button size="small" disabled={form.sending} onPress={cancel}>
          {m.cancel()}
        </Button>
      </div>
    </Form>
  );
}
