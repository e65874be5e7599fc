import { PhoneCall } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { m } from '#messages';
import type { PhoneLine } from '../../../schema/phone';
import { ActionButton } from '../../ui/action-button';
import { Actions, Button } from '../../ui/button';
import { TextField } from '../../ui/field';
import { Form } from '../../ui/form';
import { toast } from '../../ui/toast';
import { required, useForm } from '../../ui/use-form';
import { Section } from '../family/section';
import { ringNow, saveLine, type Whom } from './api';
import { grouped, whose } from './wording';

interface LineProps {
  whom: Whom;
  line: PhoneLine;
}

function NumberForm({ whom, line, onClose }: LineProps & { onClose: () => void }): ReactNode {
  const form = useForm({
    fields: ['phoneNumber'],
    failureTitle: m.call_now_we_could_not(),
    check: ({ phoneNumber }) => [
      required('phoneNumber', phoneNumber, m.call_now_phone_number(whose(whom))),
      // The server lets a number stay as it is, whatever its fault.
      phoneNumber.trim() === line.typed &&
        line.fault !== null && { field: 'phoneNumber', title: m.call_now_check_number(), message: line.fault },
    ],
    submit: async ({ phoneNumber }) => {
      await saveLine(whom, { phoneNumber, days: line.days, hour: line.hour });
      toast({ title: m.call_now_number_saved() });
      onClose();
    },
  });
  return (
    <Form form={form}>
      <TextField
        name="phoneNumber"
        error={form.field('phoneNumber').error ?? line.fault ?? undefined}
        label={whom ? m.call_now_her_phone_number({ name: whom.name }) : m.call_now_your_phone_number()}
        hint={m.call_now_with_its_area()}
        type="tel"
        autoComplete={whom ? 'off' : 'tel'}
        autoFocus={line.number !== null}
        defaultValue={line.typed ?? ''}
        className="max-w-sm"
      />
      <Actions>
        <Button type="submit" look="primary" busy={form.sending && m.saving()}>
          {m.call_now_save_number()}
        </Button>
        {line.number && <Button onPress={onClose}>{m.call_now_keep_old_number()}</Button>}
      </Actions>
    </Form>
  );
}

function consent({ whom, line }: LineProps): string {
  if (line.agreed) return m.call_now_agreed_to_calls(whose(whom));
  return whom ? m.call_now_has_not_agreed({ name: whom.name }) : m.call_now_calls_are_recorded();
}

/** The button is away while the number is being changed, so that it never rings one that is not on the screen. */
export function CallNow({ whom, line }: LineProps): ReactNode {
  const [changing, setChanging] = useState(false);
  return (
    <Section title={m.call_now_call_now()}>
      {line.number === null || changing ? (
        <NumberForm whom={whom} line={line} onClose={() => setChanging(false)} />
      ) : (
        <>
          <div>
            <p className="font-serif text-heading">{grouped(line.number)}</p>
            <p className="max-w-prose">{consent({ whom, line })}</p>
          </div>
          <Actions>
            <ActionButton
              look="primary"
              size="large"
              icon={PhoneCall}
              act={() => ringNow(whom)}
              busy={m.call_now_calling()}
              done={m.call_now_we_are_calling(whose(whom))}
              failure={m.call_now_we_could_not_call()}
            >
              {whom ? m.call_now_call({ name: whom.name }) : m.call_now_call_me()}
            </ActionButton>
            <Button look="quiet" onPress={() => setChanging(true)}>
              {m.call_now_change_number()}
            </Button>
          </Actions>
          {line.calls[0]?.outcome === 'open' && <p className="font-semibold text-sage">{m.call_now_call_is_under()}</p>}
        </>
      )}
    </Section>
  );
}
