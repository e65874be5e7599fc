import { useQuery } from '@tanstack/react-query';
import { KeyRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { m } from '#messages';
import { MIN_PASSWORD_LENGTH } from '../../../../schema/limits';
import { usePerson } from '../../../lib/session';
import { Actions, Button, ButtonLink } from '../../../ui/button';
import type { Fault } from '../../../ui/error-summary';
import { Form } from '../../../ui/form';
import { Notice } from '../../../ui/notice';
import { PasswordField } from '../../../ui/password-field';
import { toast } from '../../../ui/toast';
import { useForm } from '../../../ui/use-form';
import { PASSWORD_HINT } from '../new-password';
import { changePassword, standingQuery } from './api';
import { ProfileCard } from './profile-card';
import { ProofField, useCameBackFor, useProof } from './proof';

const FIELDS = ['currentPassword', 'newPassword', 'confirmation'] as const;

function firstFault(values: Record<(typeof FIELDS)[number], string>): Fault | false {
  const empty = FIELDS.find((name) => name !== 'currentPassword' && values[name] === '');
  if (empty) return { field: empty, title: m.missing_information(), message: m.password_card_fill_in_all() };
  if (values.newPassword.length < MIN_PASSWORD_LENGTH) {
    const message = m.password_card_new_password_must({ minPasswordLength: MIN_PASSWORD_LENGTH });
    return { field: 'newPassword', title: m.password_card_password_too_short(), message };
  }
  const message = m.password_card_new_password_and();
  return (
    values.confirmation !== values.newPassword && {
      field: 'confirmation',
      title: m.password_card_passwords_dont_match(),
      message,
    }
  );
}

export function PasswordCard(): ReactNode {
  const { hasPassword } = usePerson();
  const title = hasPassword ? m.password_card_change_password() : m.password_card_add_password();
  const proof = useProof('password');
  const cameBack = useCameBackFor('password');
  const pendingEmail = useQuery(standingQuery).data?.pendingEmail;
  const [reply, setReply] = useState('');
  const form = useForm({
    fields: FIELDS,
    failureTitle: m.password_card_password_change_failed(),
    failureText: m.password_card_failed_to_change(),
    check: (values) => [firstFault(values)],
    submit: async ({ currentPassword, newPassword }, element) => {
      setReply(await proof.attempt(changePassword(currentPassword, newPassword)));
      element.reset();
      toast({ title: m.password_card_password_updated() });
    },
  });
  return (
    <ProfileCard
      title={title}
      icon={KeyRound}
      lead={hasPassword ? m.password_card_you_stay_signed() : m.password_card_only_if_you()}
    >
      <Form form={form}>
        <ProofField {...form.field('currentPassword')} label={m.password_card_current_password()} proof={proof} />
        {pendingEmail && <Notice>{m.password_card_new_password_also({ pendingEmail })}</Notice>}
        {!proof.awaited && (
          <>
            <PasswordField
              autoFocus={cameBack}
              {...form.field('newPassword')}
              label={m.account_new_password()}
              hint={PASSWORD_HINT}
              autoComplete="new-password"
            />
            <PasswordField
              {...form.field('confirmation')}
              label={m.password_card_confirm_new_password()}
              autoComplete="new-password"
            />
            <Actions>
              <Button type="submit" busy={form.sending && m.password_card_changing_password()}>
                {title}
              </Button>
              {hasPassword && (
                <ButtonLink href="/forgot-password" look="quiet">
                  {m.account_forgot_password()}
                </ButtonLink>
              )}
            </Actions>
          </>
        )}
        {form.sent && (
          <Notice tone="success" title={m.password_card_password_updated()}>
            {reply}
          </Notice>
        )}
      </Form>
    </ProfileCard>
  );
}
