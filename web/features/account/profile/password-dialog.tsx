import type { ReactNode } from 'react';
import { m } from '#messages';
import { Actions, Button } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';
import { Form } from '../../../ui/form';
import { useForm } from '../../../ui/use-form';
import { ProofField, useProof } from './proof';

interface PasswordDialogProps {
  errand: 'export' | 'delete';
  title: string;
  action: string;
  busy: string;
  failureTitle: string;
  /** For an action that cannot be undone: the safe choice, which then comes first and stands out. */
  keepLabel?: string;
  act: (password: string) => Promise<void>;
  onClose: () => void;
  children: ReactNode;
}

/** Asks for her password, or a mailed link, before something that only she may do. */
export function PasswordDialog(props: PasswordDialogProps): ReactNode {
  const { title, action, busy, failureTitle, keepLabel, act, onClose, children } = props;
  const proof = useProof(props.errand);
  const form = useForm({
    fields: ['password'],
    failureTitle,
    check: () => [],
    submit: ({ password }) => proof.attempt(act(password)),
  });
  return (
    <Dialog title={title} onClose={onClose}>
      <Form form={form}>
        <p>{children}</p>
        <ProofField {...form.field('password')} label={m.account_your_password()} proof={proof} />
        <Actions>
          {keepLabel && (
            <Button look="primary" disabled={form.sending} onPress={onClose}>
              {keepLabel}
            </Button>
          )}
          {!proof.awaited && (
            <Button type="submit" look={keepLabel ? 'secondary' : 'primary'} busy={form.sending && busy}>
              {action}
            </Button>
          )}
        </Actions>
      </Form>
    </Dialog>
  );
}
