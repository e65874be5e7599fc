/** The languages offered for speaking, each under its English name and its own. */
export const LANGUAGES: readonly { tag: string; name: string }[] = [
  { tag: 'en-US', name: 'English (United States)' },
  { tag: 'en-GB', name: 'English (United Kingdom)' },
  { tag: 'en-AU', name: 'English (Australia)' },
  { tag: 'en-CA', name: 'English (Canada)' },
  { tag: 'en-IN', name: 'English (India)' },
  { tag: 'en-IE', name: 'English (Ireland)' },
  { tag: 'en-NZ', name: 'English (New Zealand)' },
  { tag: 'en-ZA', name: 'English (South Africa)' },
  { tag: 'cs-CZ', name: 'Czech (Čeština)' },
  { tag: 'da-DK', name: 'Danish (Dansk)' },
  { tag: 'nl-NL', name: 'Dutch (Nederlands)' },
  { tag: 'fr-FR', name: 'French (Français)' },
  { tag: 'fr-CA', name: 'French (Français, Canada)' },
  { tag: 'de-DE', name: 'German (Deutsch)' },
  { tag: 'el-GR', name: 'Greek (Ελληνικά)' },
  { tag: 'hu-HU', name: 'Hungarian (Magyar)' },
  { tag: 'it-IT', name: 'Italian (Italiano)' },
  { tag: 'pl-PL', name: 'Polish (Polski)' },
  { tag: 'pt-BR', name: 'Portuguese (Português, Brasil)' },
  { tag: 'pt-PT', name: 'Portuguese (Português, Portugal)' },
  { tag: 'ro-RO', name: 'Romanian (Română)' },
  { tag: 'ru-RU', name: 'Russian (Русский)' },
  { tag: 'es-MX', name: 'Spanish (Español, México)' },
  { tag: 'es-ES', name: 'Spanish (Español, España)' },
  { tag: 'sv-SE', name: 'Swedish (Svenska)' },
  { tag: 'tr-TR', name: 'Turkish (Türkçe)' },
  { tag: 'uk-UA', name: 'Ukrainian (Українська)' },
  { tag: 'vi-VN', name: 'Vietnamese (Tiếng Việt)' },
];

export function isEnglish(language: string): boolean {
  return /^en(?:$|[-_])/i.test(language);
}
