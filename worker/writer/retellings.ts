interface Told {
  id: string;
  text: string;
}

/** Of the shorter telling's distinctive words. */
const SHARED = 0.45;
const FEWEST_WORDS = 6;
/** A word that she uses in more answers than this says nothing about which story this is. */
const MOST_USES = 3;
const CHARACTERS_COMPARED = 4000;

/** For each answer that tells an earlier one's story again, the id of the first telling. */
export function findRetellings(told: Told[]): Map<string, string> {
  const users = new Map<string, number[]>();
  for (const [index, { text }] of told.entries()) {
    for (const word of new Set(
      text
        .slice(0, CHARACTERS_COMPARED)
        .toLowerCase()
        .match(/[\p{L}\p{N}]{4,}/gu),
    )) {
      const found = users.get(word);
      if (!found) users.set(word, [index]);
      else if (found.length <= MOST_USES) found.push(index);
    }
  }
  const distinctive = told.map((): number[][] => []);
  for (const found of users.values())
    if (found.length <= MOST_USES) for (const index of found) distinctive[index]?.push(found);

  const firstTellings = new Map<string, string>();
  for (const [index, { id }] of told.entries()) {
    const own = distinctive[index] ?? [];
    const earlier = [...Map.groupBy(own.flat(), (other) => other)].filter(
      ([other, { length }]) =>
        other < index &&
        length >= FEWEST_WORDS &&
        length >= SHARED * Math.min(distinctive[other]?.length ?? 0, own.length),
    );
    const first = told[Math.min(...earlier.map(([other]) => other))];
    if (first) firstTellings.set(id, firstTellings.get(first.id) ?? first.id);
  }
  return firstTellings;
}
