import type { ReactNode } from 'react';
import type { Tier } from '../../../schema/plans';
import { ApiError } from '../../lib/api-error';
import { MainButton } from '../../ui/button';
import { Form } from '../../ui/form';
import { toast } from '../../ui/toast';
import { useForm } from '../../ui/use-form';
import { verifyCode } from './api';
import { CodeField } from './code-field';

export interface VerifiedCode {
  code: string;
  plan: Tier;
}

function blameCode(error: unknown): never {
  const refused = error instanceof ApiError && error.status === 400;
  throw refused ? new ApiError(error.status, { ...error.body, field: 'code' }) : error;
}

interface CodeFormProps {
  initialCode: string;
  onVerified: (verified: VerifiedCode) => void;
}

export function CodeForm({ initialCode, onVerified }: CodeFormProps): ReactNode {
  const form = useForm({
    fields: ['code'],
    failureTitle: 'Verification failed',
    check: ({ code }) => [
      code.trim() === '' && { field: 'code', title: 'Access code required', message: 'Please enter your access code' },
    ],
    submit: async ({ code }) => {
      onVerified({ code, plan: await verifyCode(code).catch(blameCode) });
      toast({ title: 'Access code verified!', text: 'Please complete your registration below' });
    },
  });
  return (
    <Form form={form}>
      <CodeField
        initialCode={initialCode}
        {...form.field('code')}
        label="Access Code"
        hint="It is in your email or on your gift certificate. Spaces and dashes do not matter."
        placeholder="REMINIS-XXXXXXXX"
      />
      <MainButton type="submit" busy={form.sending && 'Verifying...'}>
        Verify Code
      </MainButton>
    </Form>
  );
}
