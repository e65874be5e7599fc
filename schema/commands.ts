// What she can say to the interviewer in a hands-free sitting.

/** What the interviewer said before a take: a question, or "Is there more?". */
export const CUES = ['question', 'more'] as const;
export type Cue = (typeof CUES)[number];

const COMMANDS = {
  next: /^(?:no )?(?:next question|next one|skip (?:it|that|this)(?: one| question)?)$/,
  again: /^(?:(?:can|could) you )?(?:say (?:that|it) again|repeat (?:that|the question))$/,
  'not-now': /^(?:no )?not (?:just |right )?now$/,
  private: /^(?:no )?keep (?:that|this|it) private$/,
  enough: /^(?:no )?(?:i think )?that(?:'s| is| will be) enough for (?:today|now)$/,
};

/** Only as the first thing said after "Is there more?". Anywhere else, "No" is part of her story. */
const REPLIES = {
  next: /^(?=.)(?:no|nope)? ?(?:i think )?(?:that(?:'s| is) (?:about )?(?:all|it|everything)|nothing (?:more|else))?$/,
  'go-on': /^(?:yes|yeah)(?: there is)?$/,
};

export type Command = keyof typeof COMMANDS | keyof typeof REPLIES;

/** Only if it is all that was said. In quotation marks it is someone's speech. */
function commandIn(said: string, patterns: Partial<Record<Command, RegExp>>): Command | undefined {
  if (said.length > 60 || /["“”]/.test(said)) return undefined;
  const words = said
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/[^\p{L}\p{N}']+/gu, ' ')
    .replace(/\b(?:please|thank you|thanks|u+m+|u+h+|oh|ok|okay|well|dear)\b/g, '')
    .trim()
    .replace(/ +/g, ' ');
  return (Object.keys(patterns) as Command[]).find((name) => patterns[name]?.test(words));
}

/** Parts the stretches between her pauses into her story and her commands. Outside a sitting there is no cue, and no command. */
export function splitCommands(stretches: string[], cue?: Cue | null): { told: string[]; commands: Command[] } {
  const spoken = stretches.filter(Boolean);
  const found = spoken.map((one, at) => {
    if (!cue || /\b(?:said|say|says|told \w+|asked)\W*$/.test(spoken[at - 1] ?? '')) return undefined;
    return commandIn(one, COMMANDS) ?? (cue === 'more' && at === 0 ? commandIn(one, REPLIES) : undefined);
  });
  return { told: spoken.filter((_, at) => !found[at]), commands: found.flatMap((one) => one ?? []) };
}
