import { wordSet } from '../../../schema/words';

export const SUBJECTS = wordSet(`i we he she they it i'm i'd i've we'd we're we've he'd he's she'd she's they'd they're
  it's there`);
export const DETERMINERS = wordSet('a an the my our their your');
export const PREPOSITIONS = wordSet('of to in on at for with from by into about');
export const AUXILIARIES = wordSet('am is are was were had have has did do would could will can used');
export const CONJUNCTIONS = wordSet('and but or so because then');
/** These open a clause that cannot stand as a sentence. */
export const SUBORDINATORS = wordSet(`when whenever if while although though because since until unless after before as
  once where`);

const LINKS = wordSet('that which who what how why than like his just very not');

/** A word that leaves its phrase unfinished. */
export function leadsOn(key: string): boolean {
  return [DETERMINERS, PREPOSITIONS, AUXILIARIES, CONJUNCTIONS, SUBORDINATORS, LINKS].some((kind) => kind.has(key));
}

export function isNegation(key: string): boolean {
  return /^(?:no|not|never|neither|nor|without|cannot|(?:did|do|was|could|would|had|have)nt)$|n't$/.test(key);
}

export function isHesitation(key: string): boolean {
  return /^(?:u+m+|u+h+|erm?|h?m{3,}|hmm)$/.test(key);
}
