import { getLocale } from '#messages/runtime';

/**
 * A zone's id names its place in English. Intl has the place in other languages only within the name of its time,
 * "hora de Nueva York". Spain's Spanish calls much of Europe "CET", so the tag is Latin America's.
 * Chrome translates countries but no cities, so those that she is likely to look for are given.
 */
const NAMING: Partial<Record<string, { tag: string; place: RegExp; cities: Record<string, string> }>> = {
  es: {
    tag: 'es-419',
    place: /^hora de (.+)/i,
    cities: {
      'America/New_York': 'Nueva York',
      'America/Los_Angeles': 'Los Ángeles',
      'America/Mexico_City': 'Ciudad de México',
      'America/Cancun': 'Cancún',
      'America/Merida': 'Mérida',
      'America/Mazatlan': 'Mazatlán',
      'America/Sao_Paulo': 'São Paulo',
      'Atlantic/Canary': 'Canarias',
      'Australia/Sydney': 'Sídney',
      'Europe/Moscow': 'Moscú',
      'Pacific/Easter': 'Isla de Pascua',
      'Pacific/Galapagos': 'Galápagos',
    },
  },
};

// Making a formatter for each of some 400 zones is slow.
const places = new Map<string, string>();

function translated(timeZone: string): string | undefined {
  const naming = NAMING[getLocale()];
  if (!naming) return undefined;
  if (naming.cities[timeZone]) return naming.cities[timeZone];
  try {
    const parts = new Intl.DateTimeFormat(naming.tag, { timeZone, timeZoneName: 'shortGeneric' }).formatToParts();
    return parts.find(({ type }) => type === 'timeZoneName')?.value.match(naming.place)?.[1];
  } catch {
    // A zone that was chosen on a newer device than this.
    return undefined;
  }
}

export function placeOf(zone: string): string {
  const place = places.get(zone) ?? translated(zone) ?? zone.replaceAll('_', ' ').split('/').reverse().join(', ');
  places.set(zone, place);
  return place;
}

export const deviceZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** This device's and the chosen one come first. */
export function zoneOptions(chosen: string): { value: string; label: string }[] {
  const everywhere = Intl.supportedValuesOf('timeZone').sort((a, b) => placeOf(a).localeCompare(placeOf(b)));
  return [...new Set([deviceZone(), chosen, ...everywhere])].map((value) => ({ value, label: placeOf(value) }));
}
