import type { ReactNode } from 'react';
import { m } from '#messages';
import { type PhoneLine, PIN_DIGITS } from '../../../schema/phone';
import { ActionButton } from '../../ui/action-button';
import { Actions, Button } from '../../ui/button';
import { TextField } from '../../ui/field';
import { Form } from '../../ui/form';
import { toast } from '../../ui/toast';
import { required, useForm } from '../../ui/use-form';
import { Section } from '../family/section';
import { choosePin, type Whom } from './api';
import { grouped, whose } from './wording';

function PinForm({ hasPin }: Pick<PhoneLine, 'hasPin'>): ReactNode {
  const form = useForm({
    fields: ['pin'],
    failureTitle: m.calling_us_we_could_not(),
    check: ({ pin }) => [required('pin', pin, m.calling_us_pin_of_digits({ pinDigits: PIN_DIGITS }))],
    submit: async ({ pin }, element) => {
      await choosePin(pin);
      element.reset();
      toast({ title: m.calling_us_pin_saved() });
    },
  });
  return (
    <Form form={form}>
      <TextField
        {...form.field('pin')}
        label={hasPin ? m.calling_us_new_pin() : m.calling_us_pin_if_you()}
        hint={m.calling_us_any_digits_we({ pinDigits: PIN_DIGITS })}
        inputMode="numeric"
        autoComplete="off"
        className="max-w-40"
      />
      <Actions>
        <Button type="submit" busy={form.sending && m.saving()}>
          {m.calling_us_save_pin()}
        </Button>
        {hasPin && (
          <ActionButton look="quiet" act={() => choosePin(null)} done={m.calling_us_pin_removed()} repeatable>
            {m.calling_us_remove_pin()}
          </ActionButton>
        )}
      </Actions>
    </Form>
  );
}

export function CallingUs({ whom, line, number }: { whom: Whom; line: PhoneLine; number: string }): ReactNode {
  const pin = line.hasPin ? m.calling_us_has_pin(whose(whom)) : m.calling_us_has_no_pin(whose(whom));
  return (
    <Section title={m.calling_us_calling_us()}>
      <div>
        <a href={`tel:${number}`} className="inline-flex min-h-12 items-center font-serif text-heading underline">
          {grouped(number)}
        </a>
        <p className="max-w-prose">
          {m.calling_us_at_any_hour(whose(whom))} {!line.agreed && !line.stopped && m.calling_us_let_us_call()}
        </p>
      </div>
      <p className="max-w-prose">
        {m.calling_us_callers_number_can()} <strong>{pin}</strong>
      </p>
      {!whom && <PinForm hasPin={line.hasPin} />}
    </Section>
  );
}
