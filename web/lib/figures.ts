import { dateIn } from '../../schema/locales';

export function percent(part: number, whole: number): number {
  return whole > 0 ? Math.min(100, Math.round((part / whole) * 100)) : 0;
}

/** As mm:ss. */
export function clock(seconds: number): string {
  return [Math.floor(seconds / 60), seconds % 60].map((part) => String(part).padStart(2, '0')).join(':');
}

export function dayOf(time: string): string {
  return dateIn(time, { dateStyle: 'long' });
}
