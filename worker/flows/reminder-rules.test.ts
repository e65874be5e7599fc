import { expect, test } from 'vitest';
import { ignoredSoFar, isReminderDue, nextLook } from './reminder-rules';

/** Plays the cron over some days, and returns each reminder's time on her clock. */
function remindersSent(from, days, settings, answeredAt = (_sent) => null) {
  const habit = { joinedAt: new Date(0), lastAnsweredAt: null, lastSentAt: null, ignored: 0, ...settings };
  const sent = [];
  for (let now = new Date(from); now < Date.parse(from) + days * 86_400_000; now = nextLook(now, habit)) {
    if (!isReminderDue(now, habit)) continue;
    sent.push(now.toLocaleString('sv', { timeZone: habit.timeZone }).slice(5, 16));
    Object.assign(habit, {
      ignored: ignoredSoFar(habit) + 1,
      lastSentAt: now,
      lastAnsweredAt: answeredAt(now) ?? habit.lastAnsweredAt,
    });
  }
  return sent;
}

const promptly = (sent) => new Date(sent.getTime() + 60_000);

test.each([
  ['America/New_York', '09:00', '2027-03-13', ['03-13 09:00', '03-14 09:00', '03-15 09:00']],
  ['America/New_York', '02:00', '2027-03-13', ['03-13 02:00', '03-14 03:00', '03-15 02:00']],
  ['America/New_York', '01:00', '2027-11-06', ['11-06 01:00', '11-07 01:00', '11-08 01:00']],
  ['Europe/London', '23:00', '2027-03-27', ['03-27 23:00', '03-28 23:00', '03-29 23:00']],
  ['Asia/Kathmandu', '09:00', '2027-03-13', ['03-13 09:00', '03-14 09:00', '03-15 09:00']],
])('in %s a reminder for %s keeps to her clock from %s', (timeZone, notificationTime, from, expected) => {
  expect(remindersSent(from, 3, { timeZone, notificationTime }, promptly)).toEqual(expected);
});

test.each(['America/Santiago', 'Australia/Lord_Howe', 'Europe/Warsaw', 'Pacific/Auckland'])(
  '%s gets one a day all year',
  (timeZone) => {
    for (const notificationTime of ['00:00', '02:00', '23:00']) {
      const days = remindersSent('2027-01-01', 366, { timeZone, notificationTime }, promptly).map((time) =>
        time.slice(0, 5),
      );
      expect(new Set(days.slice(0, 365)).size).toBe(365);
    }
  },
);

const london = { timeZone: 'Europe/London', notificationTime: '09:00' };

test('ignored three times, they come weekly', () => {
  expect(remindersSent('2027-01-01', 18, london).map((time) => time.slice(0, 5))).toEqual([
    '01-01',
    '01-02',
    '01-03',
    '01-10',
    '01-17',
  ]);
});

test('none comes on the day she joined or has already answered', () => {
  const early = new Date('2027-01-01T07:00Z');
  expect(remindersSent('2027-01-01', 2, { ...london, lastAnsweredAt: early })).toEqual(['01-02 09:00']);
  expect(remindersSent('2027-01-01', 2, { ...london, joinedAt: early })).toEqual(['01-02 09:00']);
});
