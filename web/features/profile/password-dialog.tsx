import type { ReactNode } from 'react';
import { Actions, Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { ErrorSummary } from '../../ui/error-summary';
import { PasswordField } from '../../ui/field';
import { required, useForm } from '../../ui/use-form';

interface PasswordDialogProps {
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

/** Asks for her password before something that only she may do. */
export function PasswordDialog(props: PasswordDialogProps): ReactNode {
  const { title, action, busy, failureTitle, keepLabel, act, onClose, children } = props;
  const form = useForm({
    fields: ['password'],
    failureTitle,
    check: ({ password }) => [password === '' && required('password', password, 'your password')],
    submit: ({ password }) => act(password),
  });
  return (
    <Dialog title={title} onClose={onClose}>
      <form {...form.props} className="space-y-5">
        <ErrorSummary faults={form.faults} />
        <p>{children}</p>
        <PasswordField {...form.field('password')} label="Your Password" autoComplete="current-password" />
        <Actions>
          {keepLabel && (
            <Button look="primary" disabled={form.sending} onPress={onClose}>
              {keepLabel}
            </Button>
          )}
          <Button type="submit" look={keepLabel ? 'secondary' : 'primary'} busy={form.sending && busy}>
            {action}
          </Button>
        </Actions>
      </form>
    </Dialog>
  );
}
