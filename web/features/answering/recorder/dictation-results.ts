export interface Result extends ArrayLike<{ transcript: string; confidence: number }> {
  isFinal: boolean;
}

export interface Heard {
  /** Each ended at a pause. */
  phrases: string[];
  /** The phrase in progress. */
  speaking: string;
}

interface Reading {
  text: string;
  guess: boolean;
}

const plain = (text: string): string => text.toLowerCase().replace(/\p{P}/gu, '');

/** A later result replaces one that it begins with, or a guess that it mostly agrees with. */
function replaces(later: Reading, earlier: Reading): boolean {
  if (plain(later.text).startsWith(plain(earlier.text))) return true;
  const before = plain(earlier.text).split(' ');
  const after = plain(later.text).split(' ');
  return earlier.guess && before.filter((word) => after.includes(word)).length * 2 > before.length;
}

/**
 * Android calls its guesses final, with no confidence, and repeats all it has heard in each result. What she really
 * repeats is safe: it lies within one result or, after a pause, in the next run of the engine.
 */
function readEchoing(results: Result[]): Heard {
  const all = results.map((result) => ({ text: textOf(result), guess: !result.isFinal || !result[0]?.confidence }));
  const kept = all.filter((reading, index) => {
    const next = all[index + 1];
    return !next || !replaces(next, reading);
  });
  const speaking = kept.at(-1)?.guess ? (kept.pop()?.text ?? '') : '';
  return { phrases: kept.map(({ text }) => text), speaking };
}

const textOf = (result: Result): string => result[0]?.transcript.trim() ?? '';

/** Reads the whole list each time, because `resultIndex` cannot be trusted on Android. */
export function readResults(list: ArrayLike<Result>, echoes: boolean): Heard {
  const results = Array.from(list).filter(textOf);
  if (echoes) return readEchoing(results);
  // Chrome splits the phrase in progress by how sure it is, not where she paused.
  const settled = results.findLastIndex((result) => result.isFinal) + 1;
  return { phrases: results.slice(0, settled).map(textOf), speaking: results.slice(settled).map(textOf).join(' ') };
}
