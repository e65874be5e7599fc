/** The author's own words as paragraphs fit for a page. */
export function tidy(text: string, language: string): string[] {
  const paragraphs = text
    .split(/\n[^\S\n]*\n/)
    .map((paragraph) => paragraph.replace(/\s+/g, ' ').trim())
    .filter(Boolean);
  if (!language.toLowerCase().startsWith('en')) return paragraphs;
  return paragraphs.map((paragraph) => paragraph.replace(/\b(?:um|uh),? /g, ''));
}

/** Whether an answer makes no sense without its question. */
export function needsLeadIn(text: string, language: string): boolean {
  return text.trim().split(/\s+/).length < 6 || (language.startsWith('en') && /^(?:yes|no|he|she)\b/i.test(text));
}
