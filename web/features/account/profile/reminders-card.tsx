import { Bell } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAuthor } from '../../../lib/session';
import { Select } from '../../../ui/select';
import { Toggle } from '../../../ui/toggle';
import { ProfileCard } from './profile-card';

const HOURS = Array.from({ length: 24 }, (_, hour) => `${String(hour).padStart(2, '0')}:00`);
const CLOCK = new Intl.DateTimeFormat('en-US', { timeStyle: 'short', timeZone: 'UTC' });

const placeOf = (zone: string): string => zone.replaceAll('_', ' ').split('/').reverse().join(', ');

export function RemindersCard(): ReactNode {
  const { notificationsEnabled, notificationTime, timeZone } = useAuthor();
  const here = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const times = [...new Set([...HOURS, notificationTime])].sort();
  const everywhere = Intl.supportedValuesOf('timeZone').sort((a, b) => placeOf(a).localeCompare(placeOf(b)));
  return (
    <ProfileCard
      title="Notification Settings"
      icon={Bell}
      lead="An email with your next question. None comes on a day when you have already answered one."
    >
      <Toggle name="notificationsEnabled" label="Send me reminders" defaultChecked={notificationsEnabled} />
      <Select
        name="notificationTime"
        label="Reminder Time"
        defaultValue={notificationTime}
        options={times.map((value) => ({ value, label: CLOCK.format(new Date(`2000-01-01T${value}Z`)) }))}
      />
      <Select
        name="timeZone"
        label="Time Zone"
        hint={`This device keeps the time of ${placeOf(here)}.`}
        defaultValue={timeZone}
        options={[...new Set([here, timeZone, ...everywhere])].map((value) => ({ value, label: placeOf(value) }))}
      />
    </ProfileCard>
  );
}
