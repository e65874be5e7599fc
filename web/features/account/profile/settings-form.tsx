import { Check } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { m } from '#messages';
import { localDate } from '../../../../schema/calendar';
import { localeOf } from '../../../../schema/locales';
import type { Settings } from '../../../../schema/requests/accounts';
import { useAuthor } from '../../../lib/session';
import { Button } from '../../../ui/button';
import { Form } from '../../../ui/form';
import { toast } from '../../../ui/toast';
import { required, useForm } from '../../../ui/use-form';
import { saveSettings } from './api';
import { LanguageCard } from './language-card';
import { PersonalCard } from './personal-card';
import { RemindersCard } from './reminders-card';
import { StagesCard } from './stages-card';
import { readBirthDate } from './typed-date';
import { WritingCard } from './writing-card';

/** Only her changes are sent, so that a page left open cannot undo what was done elsewhere. */
function changesFrom(before: Settings, after: Settings): Settings {
  return Object.fromEntries(Object.entries(after).filter(([name, value]) => value !== before[name as keyof Settings]));
}

export function SettingsForm({ hasUnsentAddress }: { hasUnsentAddress: () => boolean }): ReactNode {
  const author = useAuthor();
  // These can be changed from her mail, so their card is drawn again when they are.
  const reminders = {
    notificationsEnabled: author.notificationsEnabled,
    notificationTime: author.notificationTime,
    timeZone: author.timeZone,
  };
  const [news, setNews] = useState('');
  const [shown, setShown] = useState<Settings>(author);
  const [writingStyle, setWritingStyle] = useState(author.writingStyle);
  const [unsaved, setUnsaved] = useState(false);
  const today = localDate(new Date(), author.timeZone);
  const form = useForm({
    keepAs: 'settings',
    fields: [
      'firstName',
      'lastName',
      'phoneNumber',
      'month',
      'day',
      'year',
      'language',
      'locale',
      'notificationsEnabled',
      'notificationTime',
      'timeZone',
      'autoChapterGen',
    ],
    failureTitle: m.account_error(),
    failureText: m.settings_form_failed_to_save(),
    check: (values) => {
      const { fault } = readBirthDate(values, today);
      return [
        required('firstName', values.firstName, m.account_your_first_name()),
        required('lastName', values.lastName, m.account_your_last_name()),
        fault ? { ...fault, title: m.settings_form_check_your_date() } : false,
      ];
    },
    submit: async ({ month, day, year, ...values }) => {
      const settings = {
        ...values,
        locale: localeOf(values.locale),
        phoneNumber: values.phoneNumber || null,
        dateOfBirth: readBirthDate({ month, day, year }, today).date,
        notificationsEnabled: values.notificationsEnabled !== '',
        autoChapterGen: values.autoChapterGen !== '',
        writingStyle,
      };
      await saveSettings(changesFrom({ ...shown, ...reminders }, settings));
      setShown(settings);
      setUnsaved(false);
      const butAddress = hasUnsentAddress() && m.settings_form_your_new_email();
      setNews(butAddress || '');
      toast({ title: m.settings_form_settings_saved(), text: butAddress || m.settings_form_your_preferences_have() });
    },
  });
  return (
    <Form form={form} onChange={() => setUnsaved(true)}>
      <PersonalCard field={form.field} />
      <StagesCard />
      <LanguageCard />
      <RemindersCard key={JSON.stringify(reminders)} />
      <WritingCard style={writingStyle} onChange={setWritingStyle} />
      {/* Once something has changed, the button follows her, where there is room for it. */}
      <div
        className={`flex flex-wrap items-center gap-x-6 gap-y-2 rounded-2xl border border-rule bg-linen p-3 sm:px-9 ${unsaved ? 'bottom-3 shadow-lifted md:sticky' : ''}`}
      >
        <Button
          type="submit"
          look="primary"
          icon={Check}
          className="max-sm:w-full"
          busy={form.sending && m.settings_form_saving_all_settings()}
        >
          {m.settings_form_save_all_settings()}
        </Button>
        <p role="status" className="text-small font-semibold">
          {unsaved ? m.settings_form_you_have_changes() : form.sent && m.settings_form_your_settings_are({ news })}
        </p>
      </div>
    </Form>
  );
}
