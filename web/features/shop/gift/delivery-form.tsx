import { useMutation } from '@tanstack/react-query';
import { Mail } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { GIFT_HOUR, type GiftDelivery } from '../../../../schema/billing';
import { localDate } from '../../../../schema/calendar';
import { ActionButton } from '../../../ui/action-button';
import { Actions, Button } from '../../../ui/button';
import { EmailField } from '../../../ui/email-field';
import { FailureNotice } from '../../../ui/failure-notice';
import { TextField } from '../../../ui/field';
import { Form } from '../../../ui/form';
import { Notice } from '../../../ui/notice';
import { required, useForm } from '../../../ui/use-form';
import { cancelDelivery, reissueGift, scheduleDelivery } from './api';

interface DeliveryProps {
  token: string;
  delivery: GiftDelivery | null;
  /** Saves the wording on the screen, which is what she expects to be sent. */
  beforeSending: () => Promise<void>;
}

const WRONG_ADDRESS = {
  title: 'Stop the code that was sent?',
  outcome:
    'It stops working, on a printed certificate too. Your gift gets a new code, which you can send to the right address.',
  confirmLabel: 'Make a New Code',
};

function inWords(day: string): string {
  return new Date(day).toLocaleDateString('en-US', { dateStyle: 'full', timeZone: 'UTC' });
}

export function DeliveryForm({ token, delivery, beforeSending }: DeliveryProps): ReactNode {
  const today = localDate(new Date(), Intl.DateTimeFormat().resolvedOptions().timeZone);
  const [chosen, setChosen] = useState(delivery?.day ?? today);
  const cancel = useMutation({ mutationFn: () => cancelDelivery(token) });
  const form = useForm({
    keepAs: `gift delivery ${token.slice(0, 8)}`,
    fields: ['email', 'day'],
    failureTitle: 'Could not arrange the email',
    check: ({ email, day }) => [
      required('email', email, 'their email address'),
      required('day', day, 'a day to send it'),
    ],
    submit: async ({ email, day }) => {
      await beforeSending();
      await scheduleDelivery(token, email, day);
    },
  });

  if (delivery?.sent) {
    return (
      <Notice tone="success" title="Your gift has been emailed">
        <p>
          We sent it to {delivery.email}. If it has not arrived, ask them to look in their junk mail, or give them the
          code yourself.
        </p>
        <ActionButton
          className="mt-2"
          act={() => reissueGift(token)}
          ask={WRONG_ADDRESS}
          done="Your gift has a new code"
        >
          That Address Is Wrong
        </ActionButton>
      </Notice>
    );
  }
  const scheduleLabel = delivery ? 'Change the Email' : 'Schedule the Email';
  return (
    <Form form={form}>
      <EmailField
        {...form.field('email')}
        autoComplete="off"
        label="Their email address"
        defaultValue={delivery?.email}
      />
      <TextField
        {...form.field('day')}
        type="date"
        min={today}
        label="Day to send it"
        hint={`Today means right now. On a later day it goes at ${GIFT_HOUR} in the morning, your time.`}
        value={chosen}
        onChange={(event) => setChosen(event.target.value)}
      />
      <Actions>
        <Button type="submit" icon={Mail} busy={form.sending && 'Saving...'}>
          {chosen === today ? 'Send It Now' : scheduleLabel}
        </Button>
        {delivery && (
          <Button look="quiet" busy={cancel.isPending && 'Canceling...'} onPress={() => cancel.mutate()}>
            Cancel the Email
          </Button>
        )}
      </Actions>
      {cancel.isError && <FailureNotice title="Could not cancel the email" error={cancel.error} />}
      {cancel.isSuccess && !delivery && <Notice tone="success" title="The email is canceled" />}
      {delivery && (
        <Notice tone="success" title="Your gift is scheduled">
          <p>
            It will go to {delivery.email} on {inWords(delivery.day)}. Until then you can change or cancel it.
          </p>
        </Notice>
      )}
    </Form>
  );
}
