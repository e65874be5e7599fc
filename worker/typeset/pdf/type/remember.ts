// More than the vocabulary of a long life, and few enough that text with no repeats cannot fill the memory.
const MOST_REMEMBERED = 30_000;

/** Does the work once for each distinct word. */
export function remember<Result>(work: (word: string) => Result): (word: string) => Result {
  const known = new Map<string, Result>();
  return (word) => {
    let result = known.get(word);
    if (result === undefined) {
      if (known.size >= MOST_REMEMBERED) known.clear();
      result = work(word);
      known.set(word, result);
    }
    return result;
  };
}
