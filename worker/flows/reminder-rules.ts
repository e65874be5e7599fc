import { DAY, HOUR, later, localDate, localHour, MINUTE } from '../../schema/calendar';

export interface Habit {
  timeZone: string;
  /** HH:MM on her own clock. */
  notificationTime: string;
  joinedAt: Date;
  lastAnsweredAt: Date | null;
  lastSentAt: Date | null;
  /** Reminders sent since she last answered, as of the last one. */
  ignored: number;
}

const IGNORED_BEFORE_WEEKLY = 3;
/** A late cron, or an hour that the clocks skip, still gets its reminder, but not in the middle of the night. */
const GRACE_MINUTES = 180;

export function ignoredSoFar({ lastAnsweredAt, lastSentAt, ignored }: Habit): number {
  return lastAnsweredAt && lastSentAt && lastAnsweredAt > lastSentAt ? 0 : ignored;
}

function minutesPastHerTime(instant: Date, { timeZone, notificationTime }: Habit): number {
  const [hour = 0, minute = 0] = notificationTime.split(':').map(Number);
  return Math.round(localHour(instant, timeZone) * 60) - (hour * 60 + minute);
}

function isHerTime(instant: Date, habit: Habit): boolean {
  const past = minutesPastHerTime(instant, habit);
  return past >= 0 && past < GRACE_MINUTES;
}

export function isReminderDue(now: Date, habit: Habit): boolean {
  const daysSince = (then: Date | null): number =>
    then ? (Date.parse(localDate(now, habit.timeZone)) - Date.parse(localDate(then, habit.timeZone))) / DAY : Infinity;
  return (
    isHerTime(now, habit) &&
    daysSince(habit.joinedAt) >= 1 &&
    daysSince(habit.lastAnsweredAt) >= 1 &&
    daysSince(habit.lastSentAt) >= (ignoredSoFar(habit) >= IGNORED_BEFORE_WEEKLY ? 7 : 1)
  );
}

/** When to look again: at her time, or an hour before it if the clocks might go forward in between. */
export function nextLook(now: Date, habit: Habit): Date {
  const past = minutesPastHerTime(now, habit);
  const wait = (past < 0 ? -past : 24 * 60 - past) * MINUTE;
  const onTheMinute = new Date(now.getTime() - (now.getTime() % MINUTE));
  return later(onTheMinute, wait > HOUR ? wait - HOUR : wait);
}
