/** Without its country: es for es-MX. */
export const primaryLanguage = (language: string): string => language.toLowerCase().replace(/[-_].*/, '');

export function isSpanish(language: string): boolean {
  return /^es(?:$|[-_])/i.test(language);
}

export function isEnglish(language: string): boolean {
  return /^en(?:$|[-_])/i.test(language);
}
