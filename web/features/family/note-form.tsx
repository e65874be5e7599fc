import { PenLine } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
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
  const noun = kind.toLowerCase();
  const opener = useRef<HTMLButtonElement>(null);
  const form = useForm({
    keepAs,
    fields: ['text'],
    failureTitle: `We could not send your ${noun}`,
    check: ({ text }) => [required('text', text, `your ${noun}`)],
    submit: async ({ text }) => {
      await send(text);
      flushSync(() => setOpen(false));
      opener.current?.focus();
      toast({ title: `${kind} sent` });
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
        label={`Your ${noun}`}
        hint={`The rest of the family will not see it. Up to ${MAX_NOTE_LENGTH} characters.`}
        rows={3}
        autoFocus
      />
      <Button type="submit" look="primary" busy={form.sending && 'Sending...'}>
        Send {kind}
      </Button>
    </Form>
  );
}
