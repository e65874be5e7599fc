// Where one story of a recording ends and the next begins.

/** In seconds. */
export interface Part {
  start: number;
  end: number;
}

export const LEVELS_PER_SECOND = 10;

/** Longer than a very old speaker's pause to think, which was measured at up to five and a half seconds. */
const LONG_PAUSE = 6;
/** Left on either side of a long pause, for words that trail off. */
const AIR = 1.5;
/** A shorter stretch is a cough, or "Is it on?", and goes with its neighbour. */
const SHORTEST = 5;
/** A longer one is parted at its longest pause, if each side gets at least `SHORTEST_PARTED`. */
const LONGEST = 10 * 60;
const SHORTEST_PARTED = 2 * 60;
/** Speech is this many times as loud as the tape's hiss. Whatever comes near her voice is never taken for a pause. */
const ABOVE_ROOM = 2.2;
const BELOW_VOICE = 5;
const SILENT = 0.0005;

const lengthOf = ({ start, end }: Part): number => end - start;

function quietBelow(levels: Float32Array): number {
  const sounding = levels.filter((level) => level > SILENT).sort();
  const at = (share: number): number => sounding[Math.floor(sounding.length * share)] ?? 0;
  return Math.max(SILENT, Math.min(at(0.05) * ABOVE_ROOM, at(0.95) / BELOW_VOICE));
}

/** The stretches of sound, with the pauses between them. */
function runsOf(levels: Float32Array): Part[] {
  const quiet = quietBelow(levels);
  const runs: Part[] = [];
  let start: number | undefined;
  for (let at = 0; at <= levels.length; at++) {
    if ((levels[at] ?? 0) > quiet) start ??= at;
    else if (start !== undefined) {
      // One level alone is a click on the tape.
      if (at - start > 1) runs.push({ start: start / LEVELS_PER_SECOND, end: at / LEVELS_PER_SECOND });
      start = undefined;
    }
  }
  return runs;
}

function parted(part: Part, pauses: Part[]): Part[] {
  if (lengthOf(part) <= LONGEST) return [part];
  const within = pauses.filter(
    ({ start, end }) => start > part.start + SHORTEST_PARTED && end < part.end - SHORTEST_PARTED,
  );
  const longest = within.reduce((best, pause) => (lengthOf(pause) > lengthOf(best) ? pause : best), within[0] ?? part);
  const middle = (longest.start + longest.end) / 2;
  return [...parted({ start: part.start, end: middle }, within), ...parted({ start: middle, end: part.end }, within)];
}

/** From the loudness of each tenth of a second. Only the middle of a long pause is in no part. */
export function splitAtPauses(levels: Float32Array): Part[] {
  const runs = runsOf(levels);
  const pauses = runs.slice(1).map((run, at) => ({ start: runs[at]?.end ?? 0, end: run.start }));
  const spoken: Part[] = [];
  for (const run of runs) {
    const last = spoken.at(-1);
    if (last && run.start - last.end < LONG_PAUSE) last.end = run.end;
    else spoken.push({ ...run });
  }
  const stories: Part[] = [];
  for (const part of spoken) {
    const last = stories.at(-1);
    const isScrap =
      last && Math.min(lengthOf(last), lengthOf(part)) < SHORTEST && part.start - last.end < 10 * LONG_PAUSE;
    if (last && isScrap) last.end = part.end;
    else stories.push(part);
  }
  const seconds = levels.length / LEVELS_PER_SECOND;
  return stories
    .map(({ start, end }) => ({ start: Math.max(0, start - AIR), end: Math.min(seconds, end + AIR) }))
    .flatMap((part) => parted(part, pauses));
}
