import { type ReactNode, useState } from 'react';
import { Actions, Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Form } from '../../ui/form';
import { toast } from '../../ui/toast';
import { useForm } from '../../ui/use-form';

type Rules<Name extends string> = Parameters<typeof useForm<Name>>[0];

interface FormProps<Name extends string> {
  label: string;
  title: string;
  submitLabel: string;
  /** Announced when it has worked. */
  done: string;
  keepAs?: string;
  fields: readonly Name[];
  check?: Rules<Name>['check'];
  submit: (values: Record<Name, string>) => Promise<unknown>;
  children: (field: ReturnType<typeof useForm<Name>>['field']) => ReactNode;
}

function FormDialog<Name extends string>(props: FormProps<Name> & { onClose: () => void }): ReactNode {
  const { title, submitLabel, done, fields, check = () => [], submit, onClose, children } = props;
  const form = useForm({
    keepAs: props.keepAs,
    fields,
    check,
    failureTitle: 'That did not work',
    submit: async (values) => {
      await submit(values);
      onClose();
      toast({ title: done });
    },
  });
  return (
    <Dialog title={title} onClose={onClose}>
      <Form form={form}>
        {children(form.field)}
        <Actions>
          <Button type="submit" look="primary" busy={form.sending && 'One moment...'}>
            {submitLabel}
          </Button>
        </Actions>
      </Form>
    </Dialog>
  );
}

/** An action that needs details: it asks for them in a dialog, which also says what will happen. */
export function FormButton<const Name extends string>(props: FormProps<Name>): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button size="small" onPress={() => setOpen(true)}>
        {props.label}
      </Button>
      {open && <FormDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
