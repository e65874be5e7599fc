import { useQuery } from '@tanstack/react-query';
import { KeyRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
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
import { changePassword, standingQuery } from './api';
import { ProfileCard } from './profile-card';
import { ProofField, useCameBackFor, useProof } from './proof';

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
  const proof = useProof('password');
  const cameBack = useCameBackFor('password');
  const pendingEmail = useQuery(standingQuery).data?.pendingEmail;
  const [reply, setReply] = useState('');
  const form = useForm({
    fields: FIELDS,
    failureTitle: 'Password Change Failed',
    failureText: 'Failed to change password. Please check your current password.',
    check: (values) => [firstFault(values)],
    submit: async ({ currentPassword, newPassword }, element) => {
      setReply(await proof.attempt(changePassword(currentPassword, newPassword)));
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
        {pendingEmail && <Notice>A new password also cancels the change of address to {pendingEmail}.</Notice>}
        {!proof.awaited && (
          <>
            <PasswordField
              autoFocus={cameBack}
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
          </>
        )}
        {form.sent && (
          <Notice tone="success" title="Password Updated">
            {reply}
          </Notice>
        )}
      </Form>
    </ProfileCard>
  );
}
