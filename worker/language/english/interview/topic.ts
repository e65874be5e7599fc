import type { Theme } from '../../../../schema/themes';

/** An event or a part of her life that has a question of its own. */
export interface Topic {
  /** Completes "Earlier you mentioned…". */
  label: string;
  theme: Theme;
  /** Her words, starting at "I", "we", "my" or "our", so that it is her story and not someone else's. */
  said: RegExp;
  question: string;
}

export function topic(label: string, theme: Theme, said: string, question: string): Topic {
  return { label, theme, question, said: new RegExp(`^(?:${said})(?= |$)`) };
}

export const WE = "(?:i|we)(?:'d)? (?:(?:had|was|were|all|both|always|often|finally|first|would|used to) ){0,2}";
