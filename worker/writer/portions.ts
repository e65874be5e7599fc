/** About 1,600 words. Models keep every detail of this much, and a failed check costs little. */
export const PART_CHARACTERS = 9000;

/** Packs things in order into runs of at most `limit`. One that is larger gets a run to itself. */
export function pack<Thing>(things: Thing[], sizeOf: (thing: Thing) => number, limit: number): Thing[][] {
  const runs: Thing[][] = [];
  let room = -1;
  for (const thing of things) {
    if (sizeOf(thing) > room) {
      runs.push([]);
      room = limit;
    }
    runs.at(-1)?.push(thing);
    room -= sizeOf(thing);
  }
  return runs;
}

/** What is sent to the model at one time: the whole part, unless an answer in it is too long and is cut between paragraphs. */
export function portionsOf<Told extends { paragraphs: string[] }>(part: Told[]): Told[][] {
  const slices = part.flatMap((told) =>
    pack(told.paragraphs, (text) => text.length, PART_CHARACTERS).map((paragraphs) => ({ ...told, paragraphs })),
  );
  return pack(
    slices,
    ({ paragraphs }) => paragraphs.join('').length,
    slices.length > part.length ? PART_CHARACTERS : 2 * PART_CHARACTERS,
  );
}
