import { PenLine } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { m } from '#messages';
import { MAX_NOTE_LENGTH } from '../../../schema/family';
import { Button } from '../../ui/button';
import { TextArea } from '../../ui/field';
import { Form } from '../../ui/form';
import { toast } from '../../ui/toast';
import { required, useForm } from '../../ui/use-form';

interface NoteProps {
  keepAs: string;
  opener: string;
  kind: 'Note' | 'Reply';
  send: (text: string) => Promise<void>;
}

export function NoteForm({ keepAs, opener: label, kind, send }: NoteProps): ReactNode {
  const [open, setOpen] = useState(false);

  const opener = useRef<HTMLButtonElement>(null);
  const form = useForm({
    keepAs,
    fields: ['text'],
    failureTitle: m.note_form_we_could_not({ kind }),
    check: ({ text }) => [required('text', text, m.note_form_your({ kind }))],
    submit: async ({ text }) => {
      await send(text);
      flushSync(() => setOpen(false));
      opener.current?.focus();
      toast({ title: m.note_form_sent({ kind }) });
    },
  });
  if (!open) {
    return (
      <Button ref={opener} size="small" icon={PenLine} onPress={() => setOpen(true)}>
        {label}
      </Button>
    );
  }
  return (
    <Form form={form} className="space-y-4">
      <TextArea
        {...form.field('text')}
        label={m.note_form_your_2({ kind })}
        hint={m.note_form_rest_of_family({ maxNoteLength: MAX_NOTE_LENGTH })}
        rows={3}
        autoFocus
      />
      <Button type="submit" look="primary" busy={form.sending && m.sending()}>
        {m.note_form_send({ kind })}
      </Button>
    </Form>
  );
}
