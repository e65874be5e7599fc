interface Listed {
  answered: boolean;
  skippedAt: string | null;
}

/** The first fresh question. Once those run out, the skipped ones come round again, longest-waiting first. */
export function nextInList<Entry extends Listed>(list: Entry[]): Entry | null {
  const waiting = list.filter((entry) => !entry.answered);
  return waiting.sort((a, b) => (a.skippedAt ?? '').localeCompare(b.skippedAt ?? ''))[0] ?? null;
}
