import { useMutation, useQuery } from '@tanstack/react-query';
import { Mail } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { m } from '#messages';
import { getLocale } from '#messages/runtime';
import { GIFT_HOUR, type GiftDelivery } from '../../../../schema/billing';
import { localDate } from '../../../../schema/calendar';
import { dateIn, localeOf, ownLocaleOf } from '../../../../schema/locales';
import { localeOptions } from '../../../lib/language-names';
import { ActionButton } from '../../../ui/action-button';
import { Actions, Button } from '../../../ui/button';
import { EmailField } from '../../../ui/email-field';
import { FailureNotice } from '../../../ui/failure-notice';
import { TextField } from '../../../ui/field';
import { Form } from '../../../ui/form';
import { Notice } from '../../../ui/notice';
import { Select } from '../../../ui/select';
import { required, useForm } from '../../../ui/use-form';
import { cancelDelivery, reissueGift, scheduleDelivery } from './api';
import { preparationQuery } from './prepared/api';

interface DeliveryProps {
  token: string;
  delivery: GiftDelivery | null;
  /** Saves the wording on the screen, which is what she expects to be sent. */
  beforeSending: () => Promise<void>;
}

const WRONG_ADDRESS = {
  title: m.delivery_form_stop_code_that(),
  outcome: m.delivery_form_it_stops_working(),
  confirmLabel: m.delivery_form_make_new_code(),
};

function inWords(day: string): string {
  return dateIn(day, { dateStyle: 'full', timeZone: 'UTC' });
}

export function DeliveryForm({ token, delivery, beforeSending }: DeliveryProps): ReactNode {
  const today = localDate(new Date(), Intl.DateTimeFormat().resolvedOptions().timeZone);
  const [chosen, setChosen] = useState(delivery?.day ?? today);
  const spoken = useQuery(preparationQuery(token)).data?.language;
  const [picked, setPicked] = useState(delivery?.locale);
  const locale = picked ?? ownLocaleOf(spoken) ?? getLocale();
  const cancel = useMutation({ mutationFn: () => cancelDelivery(token) });
  const form = useForm({
    keepAs: `gift delivery ${token.slice(0, 8)}`,
    fields: ['email', 'day', 'locale'],
    failureTitle: m.delivery_form_could_not_arrange(),
    check: ({ email, day }) => [
      required('email', email, m.delivery_form_their_email_address()),
      required('day', day, m.delivery_form_day_to_send()),
    ],
    submit: async ({ email, day }) => {
      await beforeSending();
      await scheduleDelivery(token, email, day, locale);
    },
  });

  if (delivery?.sent) {
    return (
      <Notice tone="success" title={m.delivery_form_your_gift_has()}>
        <p>{m.delivery_form_we_sent_it({ email: delivery.email })}</p>
        <ActionButton
          className="mt-2"
          act={() => reissueGift(token)}
          ask={WRONG_ADDRESS}
          done={m.delivery_form_your_gift_has_new()}
        >
          {m.delivery_form_that_address_is()}
        </ActionButton>
      </Notice>
    );
  }
  const scheduleLabel = delivery ? m.delivery_form_change_email() : m.delivery_form_schedule_email();
  return (
    <Form form={form}>
      <EmailField
        {...form.field('email')}
        autoComplete="off"
        label={m.delivery_form_their_email_address_2()}
        defaultValue={delivery?.email}
      />
      <TextField
        {...form.field('day')}
        type="date"
        min={today}
        label={m.delivery_form_day_to_send_it()}
        hint={m.delivery_form_today_means_right({ giftHour: GIFT_HOUR })}
        value={chosen}
        onChange={(event) => setChosen(event.target.value)}
      />
      <Select
        {...form.field('locale')}
        label={m.delivery_form_language()}
        hint={m.delivery_form_language_hint()}
        options={localeOptions()}
        value={locale}
        onChange={(event) => setPicked(localeOf(event.target.value))}
      />
      <Actions>
        <Button type="submit" icon={Mail} busy={form.sending && m.saving()}>
          {chosen === today ? m.delivery_form_send_it_now() : scheduleLabel}
        </Button>
        {delivery && (
          <Button look="quiet" busy={cancel.isPending && m.delivery_form_canceling()} onPress={() => cancel.mutate()}>
            {m.delivery_form_cancel_email()}
          </Button>
        )}
      </Actions>
      {cancel.isError && <FailureNotice title={m.delivery_form_could_not_cancel()} error={cancel.error} />}
      {cancel.isSuccess && !delivery && <Notice tone="success" title={m.delivery_form_email_is_canceled()} />}
      {delivery && (
        <Notice tone="success" title={m.delivery_form_your_gift_is()}>
          <p>{m.delivery_form_it_will_go({ email: delivery.email, day: inWords(delivery.day) })}</p>
        </Notice>
      )}
    </Form>
  );
}
