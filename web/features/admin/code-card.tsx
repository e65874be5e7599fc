import type { ReactNode } from 'react';
import type { ListedCode } from '../../../schema/admin';
import { PLANS } from '../../../schema/plans';
import { ActionButton } from '../../ui/action-button';
import { Badge } from '../../ui/badge';
import { Actions } from '../../ui/button';
import { EmailField } from '../../ui/email-field';
import { Toggle } from '../../ui/toggle';
import { required } from '../../ui/use-form';
import { resendCode, revokeCode } from './api';
import { FormButton } from './form-button';
import { RecordCard, when } from './records';

const STATUSES = {
  unused: <Badge tone="success">Unused</Badge>,
  used: <Badge>Used</Badge>,
  revoked: <Badge tone="accent">Revoked</Badge>,
};

export function CodeCard({ listed, facts }: { listed: ListedCode; facts?: Record<string, ReactNode> }): ReactNode {
  const { code, kind, plan, status, buyerEmail, createdAt } = listed;
  return (
    <RecordCard
      title={code}
      badge={STATUSES[status]}
      facts={{
        Plan: `${PLANS[plan].name()}${kind === 'gift' ? ', as a gift' : ''}`,
        Buyer: buyerEmail,
        'Used by': listed.usedBy,
        Made: when(createdAt),
        ...facts,
      }}
    >
      {status === 'unused' && (
        <Actions>
          <FormButton
            label="Send by Email"
            title={`Send ${code}`}
            submitLabel="Send Code"
            done="The code is on its way"
            fields={['email', 'toRecipient']}
            check={({ email }) => [required('email', email, 'an email address')]}
            submit={({ email, toRecipient }) => resendCode(code, email, toRecipient !== '')}
          >
            {(field) => (
              <>
                <EmailField {...field('email')} label="Send to" defaultValue={buyerEmail ?? ''} />
                {kind === 'gift' && buyerEmail && (
                  <Toggle
                    name="toRecipient"
                    label="This is who the gift is for"
                    hint="They get the gift itself. The buyer would get its certificate."
                  />
                )}
              </>
            )}
          </FormButton>
          <ActionButton
            act={() => revokeCode(code)}
            done="The code is revoked"
            ask={{
              title: `Revoke ${code}?`,
              outcome: 'Nobody will be able to use it. No money is refunded, and this cannot be undone.',
              confirmLabel: 'Revoke Code',
            }}
          >
            Revoke
          </ActionButton>
        </Actions>
      )}
    </RecordCard>
  );
}
