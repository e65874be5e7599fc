import { endsSentence, type Word, wordSet } from '../../../schema/words';
import { type Token, tokenize } from '../tokens';

const ABBREVIATIONS = wordSet('sr sra srta sres dr dra d dña dna lic ing gral pbro prof profa sta sto avda av núm num');
/** Words in Spanish, and abbreviations in English. */
const WHOLE_WORDS = wordSet('ala ave col gen');

export function endsSpanishSentence(word: Word): boolean {
  if (word.after.trim() !== '.') return endsSentence(word);
  return WHOLE_WORDS.has(word.key) || (!ABBREVIATIONS.has(word.key) && endsSentence(word));
}

/** Whether a word stands where any would have a capital, which the one after "Sra." does not. */
export function opensAt(tokens: Token[], at: number): boolean {
  const token = tokens[at];
  return Boolean(token?.opens) && !(token?.gap === '. ' && ABBREVIATIONS.has(tokens[at - 1]?.key ?? ''));
}

/** The sentences of a text, without what it quotes: those are somebody else's "yo" and "mi madre". */
export function ownSentences(text: string): Token[][] {
  const tokens = tokenize(text.replace(/«[^«»]*»|“[^“”]*”|"[^"]*"/g, '. '));
  const sentences: Token[][] = [];
  for (const [at, token] of tokens.entries()) {
    if (at === 0 || (/[.!?…]/.test(token.gap) && opensAt(tokens, at))) sentences.push([]);
    sentences.at(-1)?.push(token);
  }
  return sentences;
}

/** The keys of up to `count` words before `at`, as one phrase. */
export function leadUp(tokens: Token[], at: number, count: number): string {
  return ahead(tokens, Math.max(0, at - count), Math.min(at, count));
}

export function ahead(tokens: Token[], at: number, count: number): string {
  return tokens
    .slice(at, at + count)
    .map(({ key }) => key)
    .join(' ');
}
