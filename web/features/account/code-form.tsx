import type { ReactNode } from 'react';
import { m } from '#messages';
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
    failureTitle: m.code_form_verification_failed(),
    check: ({ code }) => [
      code.trim() === '' && {
        field: 'code',
        title: m.code_form_access_code_required(),
        message: m.code_form_enter_your_access(),
      },
    ],
    submit: async ({ code }) => {
      onVerified({ code, plan: await verifyCode(code).catch(blameCode) });
      toast({ title: m.code_form_access_code_verified(), text: m.code_form_complete_your_registration() });
    },
  });
  return (
    <Form form={form}>
      <CodeField
        initialCode={initialCode}
        {...form.field('code')}
        label={m.code_form_access_code()}
        hint={m.code_form_it_is_in()}
        placeholder="REMINIS-XXXXXXXX"
      />
      <MainButton type="submit" busy={form.sending && m.code_form_verifying()}>
        {m.code_form_verify_code()}
      </MainButton>
    </Form>
  );
}
