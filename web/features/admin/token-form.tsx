import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Form } from '../../ui/form';
import { PasswordField } from '../../ui/password-field';
import { required, useForm } from '../../ui/use-form';
import { unlock } from './api';

const FITS_A_HEADER = /^[ -~]*$/;

export function TokenForm(): ReactNode {
  const form = useForm({
    fields: ['token'],
    failureTitle: 'The console did not open',
    check: ({ token }) => [
      required('token', token, 'the admin token'),
      !FITS_A_HEADER.test(token.trim()) && {
        field: 'token',
        title: 'That is not a token',
        message: 'A token has only plain letters, digits and punctuation. Please copy it again',
      },
    ],
    submit: ({ token }) => unlock(token.trim()),
  });
  return (
    <Card>
      <Form form={form}>
        <PasswordField
          {...form.field('token')}
          label="Admin token"
          hint="The site’s ADMIN_TOKEN setting. It is kept until you close this tab."
          autoComplete="off"
        />
        <Button type="submit" look="primary" icon={KeyRound} busy={form.sending && 'Checking...'}>
          Open Console
        </Button>
      </Form>
    </Card>
  );
}
