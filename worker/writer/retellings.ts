interface Told {
  id: string;
  text: string;
}

/** Of the shorter telling's distinctive words. */
const SHARED = 0.45;
const FEWEST_WORDS = 6;

/** For each answer that tells an earlier one's story again, the id of the first telling. */
export function findRetellings(told: Told[]): Map<string, string> {
  const vocabularies = told.map(({ text }) => new Set(text.toLowerCase().match(/[\p{L}\p{N}]{4,}/gu)));
  const uses = Map.groupBy(
    vocabularies.flatMap((words) => [...words]),
    (word) => word,
  );
  // A word that she uses in many answers says nothing about which story this is.
  const distinctive = vocabularies.map(
    (words) => new Set([...words].filter((word) => (uses.get(word)?.length ?? 0) <= 3)),
  );

  const firstTellings = new Map<string, string>();
  for (const [index, { id }] of told.entries()) {
    const words = distinctive[index] ?? new Set();
    const first =
      told[
        distinctive.slice(0, index).findIndex((earlier) => {
          const shared = earlier.intersection(words).size;
          return shared >= FEWEST_WORDS && shared >= SHARED * Math.min(earlier.size, words.size);
        })
      ];
    if (first) firstTellings.set(id, firstTellings.get(first.id) ?? first.id);
  }
  return firstTellings;
}
