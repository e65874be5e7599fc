import { Languages } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '#messages';
import { localeOf } from '../../../../schema/locales';
import { localeOptions } from '../../../lib/language-names';
import { usePerson } from '../../../lib/session';
import { Button } from '../../../ui/button';
import { Form } from '../../../ui/form';
import { Notice } from '../../../ui/notice';
import { Select } from '../../../ui/select';
import { useForm } from '../../../ui/use-form';
import { saveSettings } from './api';
import { ProfileCard } from './profile-card';

export function LocaleSelect({ hint }: { hint?: string }): ReactNode {
  const { locale } = usePerson();
  return (
    <Select name="locale" label={m.locale_card_label()} hint={hint} defaultValue={locale} options={localeOptions()} />
  );
}

/** For a relative. An author has the same choice beside the language that she speaks. */
export function LocaleCard(): ReactNode {
  const form = useForm({
    fields: ['locale'],
    failureTitle: m.could_not_save(),
    check: () => [],
    submit: ({ locale }) => saveSettings({ locale: localeOf(locale) }),
  });
  return (
    <ProfileCard title={m.locale_card_title()} icon={Languages}>
      <Form form={form}>
        <LocaleSelect />
        <Button type="submit" busy={form.sending && m.saving()}>
          {m.locale_card_save()}
        </Button>
        {form.sent && <Notice tone="success" title={m.locale_card_saved()} />}
      </Form>
    </ProfileCard>
  );
}
