import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { MIN_PASSWORD_LENGTH } from '../../../../schema/limits';
import { usePerson } from '../../../lib/session';
import { Actions, Button, ButtonLink } from '../../../ui/button';
import type { Fault } from '../../../ui/error-summary';
import { PasswordField } from '../../../ui/field';
import { Form } from '../../../ui/form';
import { Notice } from '../../../ui/notice';
import { toast } from '../../../ui/toast';
import { useForm } from '../../../ui/use-form';
import { PASSWORD_HINT } from '../new-password';
import { changePassword } from './api';
import { ProfileCard } from './profile-card';
import { ProofField, useProof } from './proof';

const FIELDS = ['currentPassword', 'newPassword', 'confirmation'] as const;

function firstFault(values: Record<(typeof FIELDS)[number], string>): Fault | false {
  const empty = FIELDS.find((name) => name !== 'currentPassword' && values[name] === '');
  if (empty) return { field: empty, title: 'Missing Information', message: 'Please fill in all password fields' };
  if (values.newPassword.length < MIN_PASSWORD_LENGTH) {
    const message = `New password must be at least ${MIN_PASSWORD_LENGTH} characters`;
    return { field: 'newPassword', title: 'Password Too Short', message };
  }
  const message = 'New password and confirmation must match';
  return (
    values.confirmation !== values.newPassword && { field: 'confirmation', title: "Passwords Don't Match", message }
  );
}

export function PasswordCard(): ReactNode {
  const { hasPassword } = usePerson();
  const title = hasPassword ? 'Change Password' : 'Add a Password';
  const proof = useProof();
  const form = useForm({
    fields: FIELDS,
    failureTitle: 'Password Change Failed',
    failureText: 'Failed to change password. Please check your current password.',
    check: (values) => [firstFault(values)],
    submit: async ({ currentPassword, newPassword }, element) => {
      await proof.attempt(changePassword(currentPassword, newPassword));
      element.reset();
      toast({ title: 'Password Updated' });
    },
  });
  return (
    <ProfileCard
      title={title}
      icon={KeyRound}
      lead={`${hasPassword ? '' : 'Only if you would like one: an emailed link always works. '}You stay signed in here. Your other devices are signed out.`}
    >
      <Form form={form}>
        <ProofField {...form.field('currentPassword')} label="Current Password" proof={proof} />
        <PasswordField
          {...form.field('newPassword')}
          label="New Password"
          hint={PASSWORD_HINT}
          autoComplete="new-password"
        />
        <PasswordField {...form.field('confirmation')} label="Confirm New Password" autoComplete="new-password" />
        <Actions>
          <Button type="submit" busy={form.sending && 'Changing Password...'}>
            {title}
          </Button>
          {hasPassword && (
            <ButtonLink href="/forgot-password" look="quiet">
              Forgot password?
            </ButtonLink>
          )}
        </Actions>
        {form.sent && <Notice tone="success" title="Password Updated" />}
      </Form>
    </ProfileCard>
  );
}
