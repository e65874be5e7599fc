import { Bell } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '#messages';
import { getLocale } from '#messages/runtime';
import { useAuthor } from '../../../lib/session';
import { deviceZone, placeOf, zoneOptions } from '../../../lib/time-zones';
import { Select } from '../../../ui/select';
import { Toggle } from '../../../ui/toggle';
import { ProfileCard } from './profile-card';

const HOURS = Array.from({ length: 24 }, (_, hour) => `${String(hour).padStart(2, '0')}:00`);
const CLOCK = new Intl.DateTimeFormat(getLocale(), { timeStyle: 'short', timeZone: 'UTC' });

export function RemindersCard(): ReactNode {
  const { notificationsEnabled, notificationTime, timeZone } = useAuthor();
  const times = [...new Set([...HOURS, notificationTime])].sort();
  return (
    <ProfileCard title={m.reminders_card_notification_settings()} icon={Bell} lead={m.reminders_card_email_with_your()}>
      <Toggle
        name="notificationsEnabled"
        label={m.reminders_card_send_me_reminders()}
        defaultChecked={notificationsEnabled}
      />
      <Select
        name="notificationTime"
        label={m.reminders_card_reminder_time()}
        defaultValue={notificationTime}
        options={times.map((value) => ({ value, label: CLOCK.format(new Date(`2000-01-01T${value}Z`)) }))}
      />
      <Select
        name="timeZone"
        label={m.reminders_card_time_zone()}
        hint={m.reminders_card_this_device_keeps({ place: placeOf(deviceZone()) })}
        defaultValue={timeZone}
        options={zoneOptions(timeZone)}
      />
    </ProfileCard>
  );
}
