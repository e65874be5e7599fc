import type { ReactNode } from 'react';
import { m } from '#messages';
import type { Address } from '../../../../schema/print';
import { useBookOwner } from '../../../lib/session';
import { Button } from '../../../ui/button';
import { Card } from '../../../ui/card';
import { ErrorSummary } from '../../../ui/error-summary';
import { TextField } from '../../../ui/field';
import { Notice } from '../../../ui/notice';
import { required, useForm } from '../../../ui/use-form';
import { ADDRESS_FIELDS } from './address-fields';
import { approveProof } from './api';

interface ApprovalProps {
  proofId: string;
  address: Partial<Address>;
  /** What she must do before she can approve, if anything. */
  first: string | false;
}

export function ApprovalForm({ proofId, address, first }: ApprovalProps): ReactNode {
  const form = useForm({
    keepAs: `address ${useBookOwner().id}`,
    fields: ADDRESS_FIELDS.map(({ name }) => name),
    check: (values) => [
      first !== false && { title: m.print_one_step_first(), message: first },
      ...ADDRESS_FIELDS.map(({ name, needed }) => needed !== undefined && required(name, values[name], needed)),
    ],
    submit: (values) => approveProof(proofId, values),
    failureTitle: m.print_order_not_placed(),
  });
  return (
    <Card>
      <form {...form.props} className="max-w-prose space-y-5">
        <h2 className="text-heading">{m.approval_form_3_approve_and()}</h2>
        <p>{m.approval_form_plan_includes_where()}</p>
        <ErrorSummary faults={form.faults} />
        {form.kept}
        {ADDRESS_FIELDS.map(({ name, label, autoComplete, hint }) => (
          <TextField
            key={name}
            {...form.field(name)}
            label={label}
            hint={hint}
            autoComplete={autoComplete}
            type={name === 'phone' ? 'tel' : 'text'}
            defaultValue={address[name]}
          />
        ))}
        <Button type="submit" look="primary" busy={form.sending && m.approval_form_ordering()}>
          {m.approval_form_approve_proof_and()}
        </Button>
        {form.sent && <Notice tone="success">{m.approval_form_thank_you_we()}</Notice>}
      </form>
    </Card>
  );
}
