import type { TalkWords } from './table';

export const ENGLISH: TalkWords = {
  lines: {
    begin: 'Let us begin. Take all the time you like.',
    more: 'Is there more?',
    'go-on': 'Please go on.',
    private: 'That will stay private.',
    'not-private-yet': 'I could not mark that just now, so nobody will see it until you say so.',
    offline: 'The connection has dropped. What you have told me is safe. I will wait for it to come back.',
    goodbye: 'Thank you. That is all for today. Goodbye.',
  },
  examples: {
    next: 'Next question',
    again: 'Say that again',
    'not-now': 'Not now',
    private: 'Keep that private',
    enough: 'That’s enough for today',
  },
  requests: {
    next: /^(?:no )?(?:next question|next one|skip (?:it|that|this)(?: one| question)?)$/,
    again: /^(?:(?:can|could) you )?(?:say (?:that|it) again|repeat (?:that|the question))$/,
    'not-now': /^(?:no )?not (?:just |right )?now$/,
    private: /^(?:no )?keep (?:that|this|it) private$/,
    enough: /^(?:no )?(?:i think )?that(?:'s| is| will be) enough for (?:today|now)$/,
  },
  replies: {
    next: /^(?=.)(?:no|nope)? ?(?:i think )?(?:that(?:'s| is) (?:about )?(?:all|it|everything)|nothing (?:more|else))?$/,
    'go-on': /^(?:yes|yeah)(?: there is)?$/,
  },
  padding: /\b(?:please|thank you|thanks|u+m+|u+h+|oh|ok|okay|well|dear)\b/g,
  reporting: /\b(?:said|say|says|told \w+|asked)\W*$/,
};
