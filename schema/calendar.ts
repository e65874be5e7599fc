const clocks = new Map<string, Intl.DateTimeFormat>();

function localParts(instant: Date, timeZone: string): Record<string, string> {
  // Making a formatter costs far more than using one.
  const clock =
    clocks.get(timeZone) ??
    new Intl.DateTimeFormat('en-US', {
      timeZone,
      year: 'numeric',
      month: '2-digit',
      day: '2-digit',
      hour: 'numeric',
      minute: 'numeric',
      hourCycle: 'h23',
    });
  clocks.set(timeZone, clock);
  return Object.fromEntries(clock.formatToParts(instant).map((part) => [part.type, part.value]));
}

/** The date on her own calendar, as YYYY-MM-DD. */
export function localDate(instant: Date, timeZone: string): string {
  const { year, month, day } = localParts(instant, timeZone);
  return `${year}-${month}-${day}`;
}

/** The time on her own clock, in hours: 9.5 is half past nine. */
export function localHour(instant: Date, timeZone: string): number {
  const { hour, minute } = localParts(instant, timeZone);
  return Number(hour) + Number(minute) / 60;
}

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export function later(instant: Date, milliseconds: number): Date {
  return new Date(instant.getTime() + milliseconds);
}
