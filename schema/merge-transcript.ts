import { GAP_MARK } from './transcript';
import { matchWords, type Token, textOf, tokensOf } from './word-match';
import { endsWithSentence, lettersOf } from './words';

/** Fewer words than this in the middle of a take are a second hearing of what she saw, not speech that she missed. */
const NEW_SPEECH = 3;

const endsSentence = (token: Token | undefined): boolean =>
  !token || token.text === GAP_MARK || endsWithSentence(token.text);
const lengthOf = (tokens: Token[]): number => lettersOf(textOf(tokens)).length;

/** How many of the `heard` words take as long to say as `seen`, ending with a sentence if one ends nearby. */
function countRepeating(seen: Token[], heard: Token[], isBreak: (count: number) => boolean): number {
  const wanted = lengthOf(seen);
  let best = { count: 0, miss: wanted };
  for (let count = 1, length = 0; count <= heard.length && length < 2 * wanted; count++) {
    length += lengthOf(heard.slice(count - 1, count));
    const miss = Math.abs(length - wanted) - (isBreak(count) ? Math.min(wanted * 0.6, 12) + 3 : 0);
    if (miss < best.miss) best = { count, miss };
  }
  return best.count;
}

/** The words of `better` that are not another hearing of anything in `shown`. */
function findUnseen(shown: Token[], better: Token[], matches: Map<number, number>): Set<Token> {
  const unseen = new Set<Token>();
  let [from, to] = [0, 0];
  for (const [nextFrom, nextTo] of [...matches, [shown.length, better.length] as const]) {
    const [seen, heard] = [shown.slice(from, nextFrom), better.slice(to, nextTo)];
    const atEnd = nextFrom === shown.length;
    // Dictation loses whole stretches between sentences, so that is where new speech is looked for.
    const lastStop = seen.findLastIndex(endsSentence) + 1;
    const split = !atEnd && (lastStop > 0 || endsSentence(shown[from - 1])) ? lastStop : seen.length;
    const front = countRepeating(seen.slice(0, split), heard, (count) => endsSentence(heard[count - 1]));
    const rest = heard.slice(front);
    const back = countRepeating(seen.slice(split), rest.toReversed(), (count) => endsSentence(rest.at(-count - 1)));
    const found = rest.slice(0, rest.length - back);
    const standsAlone = endsSentence(better[to + front - 1]) && (atEnd || endsSentence(found.at(-1)));
    if (found.length >= NEW_SPEECH || standsAlone) for (const token of found) unseen.add(token);
    [from, to] = [nextFrom + 1, nextTo + 1];
  }
  return unseen;
}

/** Where she has changed what was shown: her words, with the speech that she has neither seen nor typed herself. */
function settle(hers: Token[], heard: Token[], unseen: Set<Token>): Token[] {
  const fresh = heard.filter((token) => unseen.has(token));
  if (fresh.length === 0) return hers;
  const kept = hers.filter(({ text }) => text !== GAP_MARK);
  const typed = [...matchWords(kept, fresh).values()];
  const [first = 0, last = 0] = [typed[0], typed.at(-1)];
  if (typed.length >= Math.min(NEW_SPEECH, fresh.length) && typed.length * 2 > last - first) {
    const [before, after] = [fresh.slice(0, first), fresh.slice(last + 1)];
    const isSpeech = (tokens: Token[]): boolean => tokens.length >= NEW_SPEECH || endsSentence(fresh[last]);
    return [...(before.length >= NEW_SPEECH ? before : []), ...kept, ...(isSpeech(after) ? after : [])];
  }
  // Her change belongs to the words it replaced, which may come after the new ones.
  const leading = Math.max(
    0,
    heard.findIndex((token) => !unseen.has(token)),
  );
  return [...fresh.slice(0, leading), ...kept, ...fresh.slice(leading)];
}

function merge(hers: Token[], shown: Token[], better: Token[]): Token[] {
  const [inHers, inBetter] = [matchWords(shown, hers), matchWords(shown, better)];
  const unseen = findUnseen(shown, better, inBetter);
  const merged: Token[][] = [];
  let [from, hersFrom, betterFrom] = [0, 0, 0];
  for (let at = 0; at <= shown.length; at++) {
    const [hersAt, betterAt] = at < shown.length ? [inHers.get(at), inBetter.get(at)] : [hers.length, better.length];
    if (hersAt === undefined || betterAt === undefined) continue;
    const [mine, heard] = [hers.slice(hersFrom, hersAt), better.slice(betterFrom, betterAt)];
    const untouched = textOf(mine) === textOf(shown.slice(from, at));
    const words = untouched ? heard : settle(mine, heard, unseen);
    // A paragraph that she began here still begins here.
    merged.push(words.map((token, index) => (index === 0 && mine[0] ? { ...token, space: mine[0].space } : token)));
    const [own, agreed] = [hers[hersAt], better[betterAt]];
    if (own && agreed) merged.push([own.text === shown[at]?.text ? { ...agreed, space: own.space } : own]);
    [from, hersFrom, betterFrom] = [at + 1, hersAt + 1, betterAt + 1];
  }
  return merged.flat();
}

/** Neighbouring words, but for such as "and we", which any two paragraphs may share. */
function pairsOf(text: string): string[] {
  const keys = tokensOf(text).map(({ key }) => key);
  return keys
    .slice(1)
    .flatMap((key, at) => (key.length > 3 || (keys[at]?.length ?? 0) > 3 ? `${keys[at]} ${key}` : []));
}

/** The paragraphs that tell this take, as first and last. Each take begins its own, but she may have split it. */
function findTake(paragraphs: string[], shown: string, better: string): [number, number] | undefined {
  const marksOf = (text: string): Set<string> => new Set([...tokensOf(text).map(({ key }) => key), ...pairsOf(text)]);
  const seen = marksOf(shown);
  const likeness = paragraphs.map((paragraph) => {
    const own = marksOf(paragraph);
    const shared = [...own].filter((mark) => seen.has(mark)).length;
    const isAlike = shared * 5 >= 2 * Math.min(own.size, seen.size) && shared > 1;
    return isAlike ? shared / (own.size + seen.size) : 0;
  });
  const best = likeness.lastIndexOf(Math.max(...likeness));
  if (!likeness[best]) return undefined;

  const unfound = new Set([...pairsOf(shown), ...pairsOf(better)]);
  const joins = (at: number): boolean => {
    const pairs = pairsOf(paragraphs[at] ?? '');
    return pairs.filter((pair) => unfound.delete(pair)).length * 2 > pairs.length;
  };
  let [first, last] = [best, best];
  joins(best);
  while (joins(first - 1)) first--;
  while (joins(last + 1)) last++;
  return [first, last];
}

/** Where some words last stand in a text, and not merely inside longer ones. */
function lastWholeMatch(text: string, words: string): number {
  const isLetter = (at: number): boolean => lettersOf(text[at] ?? '') !== '';
  const at = text.lastIndexOf(words);
  return isLetter(at - 1) || isLetter(at + words.length) ? -1 : at;
}

/**
 * Brings a take's better words into an answer by a three-way merge with those that were `shown` for it. What she has
 * changed stands, what she has left alone is replaced, and speech that she never saw goes where it was said.
 */
export function mergeTranscript(answer: string, shown: string, better: string): string {
  if (better === '' || better === shown) return answer;
  if (shown === '') return [answer.trimEnd(), better].filter(Boolean).join('\n\n');
  const at = lastWholeMatch(answer, shown);
  const after = answer.slice(at + shown.length);
  // If she has typed on from there, it may be the very words that are arriving.
  const [old, coming] = [new Set(pairsOf(shown)), new Set(after.trim() ? pairsOf(better) : [])];
  const typedAhead = pairsOf(after).filter((pair) => coming.has(pair) && !old.has(pair)).length > 1;
  if (at >= 0 && !typedAhead) return answer.slice(0, at) + better + after;

  const paragraphs = answer.split(/\n\s*\n/);
  const [first, last] = findTake(paragraphs, shown, better) ?? [paragraphs.length, paragraphs.length];
  const hers = paragraphs.slice(first, last + 1).join('\n\n');
  const merged = textOf(merge(tokensOf(hers), tokensOf(shown), tokensOf(better)));
  if (hers === '' && merged === '') return answer;
  return [...paragraphs.slice(0, first), merged, ...paragraphs.slice(last + 1)].filter(Boolean).join('\n\n');
}
