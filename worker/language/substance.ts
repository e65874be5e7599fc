import { wordSet } from '../../schema/words';
import type { Token } from './tokens';

/** Below this share of an answer's own words, the answer was mentioned rather than told. */
const LEAST_SHARE = 0.3;
const FEWEST_WORDS = 8;
const STEM = 4;
const EMPTY = wordSet(`that this then there they them their were have with what when well know just really very about
  would could like mean yeah kind sort thing things because from some been dont didnt said says guess think anyway`);
const CORRECTION = /^(?:or )?(?:no|sorry|i mean|wait|rather)\b/;

export function stems(tokens: Token[]): string[] {
  return tokens.filter(({ key }) => key.length >= STEM && !EMPTY.has(key)).map(({ key }) => `~${key.slice(0, STEM)}`);
}

export function isShrunk(answer: Token[], isKept: (stem: string) => boolean): boolean {
  const own = [...new Set(stems(answer))];
  return own.length >= FEWEST_WORDS && own.filter(isKept).length < own.length * LEAST_SHARE;
}

/** Whether she takes back what ends at `end`: "in 1952, no, 1953". */
export function isTakenBack(tokens: Token[], end: number): boolean {
  const ahead = tokens.slice(end, end + 3).map(({ key }) => key);
  return CORRECTION.test(ahead.join(' '));
}

/** Whether only these words part two tries at one number: "in 19, ah, 1952". */
export function isSecondTry(between: Token[]): boolean {
  return /^(?:(?:ah|oh|er|um|uh|well|in|for|at|about|it was) ?){0,3}$/.test(between.map(({ key }) => key).join(' '));
}
