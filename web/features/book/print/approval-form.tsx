import type { ReactNode } from 'react';
import { type Address, COPIES } from '../../../../schema/print';
import { useBookOwner } from '../../../lib/session';
import { Button } from '../../../ui/button';
import { Card } from '../../../ui/card';
import { ErrorSummary } from '../../../ui/error-summary';
import { TextField } from '../../../ui/field';
import { Notice } from '../../../ui/notice';
import { required, useForm } from '../../../ui/use-form';
import { approveProof } from './api';

const FIELDS: { name: keyof Address; label: string; autoComplete: string; needed?: string; hint?: string }[] = [
  { name: 'name', label: 'Name', autoComplete: 'name', needed: 'the name for the package' },
  { name: 'street', label: 'Street address', autoComplete: 'street-address', needed: 'the street address' },
  { name: 'city', label: 'Town or city', autoComplete: 'address-level2', needed: 'the town or city' },
  { name: 'region', label: 'State or region (if any)', autoComplete: 'address-level1' },
  { name: 'postalCode', label: 'ZIP or postal code (if any)', autoComplete: 'postal-code' },
  { name: 'country', label: 'Country', autoComplete: 'country-name', needed: 'the country' },
  {
    name: 'phone',
    label: 'Phone number',
    autoComplete: 'tel',
    needed: 'a phone number',
    hint: 'Only for the delivery.',
  },
];

interface ApprovalProps {
  proofId: string;
  address: Partial<Address>;
  /** What she must do before she can approve, if anything. */
  first: string | false;
}

export function ApprovalForm({ proofId, address, first }: ApprovalProps): ReactNode {
  const form = useForm({
    keepAs: `address ${useBookOwner().id}`,
    fields: FIELDS.map(({ name }) => name),
    check: (values) => [
      first !== false && { title: 'One Step First', message: first },
      ...FIELDS.map(({ name, needed }) => needed !== undefined && required(name, values[name], needed)),
    ],
    submit: (values) => approveProof(proofId, values),
    failureTitle: 'Order Not Placed',
  });
  return (
    <Card>
      <form {...form.props} className="max-w-prose space-y-5">
        <h2 className="text-heading">3. Approve and order</h2>
        <p>The plan includes {COPIES}. Where should we send them?</p>
        <ErrorSummary faults={form.faults} />
        {form.kept}
        {FIELDS.map(({ name, label, autoComplete, hint }) => (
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
        <Button type="submit" look="primary" busy={form.sending && 'Ordering...'}>
          Approve Proof and Order
        </Button>
        {form.sent && (
          <Notice tone="success">Thank you. We have your order, and a confirmation is on its way by email.</Notice>
        )}
      </form>
    </Card>
  );
}
