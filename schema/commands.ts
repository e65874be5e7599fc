// What she can say to the interviewer in a hands-free sitting.
import type { TalkWords } from './talk-words/table';
import { TALK_WORDS } from './talk-words/words';

/** What the interviewer said before a take: a question, or "Is there more?". */
export const CUES = ['question', 'more'] as const;
export type Cue = (typeof CUES)[number];

export type Request = 'next' | 'again' | 'not-now' | 'private' | 'enough';
export type Reply = 'next' | 'go-on';
export type Command = Request | Reply;

const unaccented = (said: string): string => said.normalize('NFD').replace(/\p{M}/gu, '');

/** Only if it is all that was said. In quotation marks it is someone's speech. */
function commandIn(said: string, { requests, replies, padding }: TalkWords, isReply: boolean): Command | undefined {
  if (said.length > 60 || /["“”«»]/.test(said)) return undefined;
  const words = unaccented(said)
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/[^\p{L}\p{N}']+/gu, ' ')
    .replace(padding, '')
    .trim()
    .replace(/ +/g, ' ');
  const patterns = [...Object.entries(requests), ...(isReply ? Object.entries(replies) : [])] as [Command, RegExp][];
  return patterns.find(([, pattern]) => pattern.test(words))?.[0];
}

/**
 * Parts the stretches between her pauses into her story and her commands. Outside a sitting there is no cue, and no
 * command. Every language's are understood, so that "Keep that private" holds whatever the story is told in.
 */
export function splitCommands(stretches: string[], cue?: Cue | null): { told: string[]; commands: Command[] } {
  const spoken = stretches.filter(Boolean);
  const languages = [...TALK_WORDS.values()];
  const found = spoken.map((one, at) => {
    if (!cue || languages.some(({ reporting }) => reporting.test(unaccented(spoken[at - 1] ?? '')))) return undefined;
    return languages.map((words) => commandIn(one, words, cue === 'more' && at === 0)).find(Boolean);
  });
  return { told: spoken.filter((_, at) => !found[at]), commands: found.flatMap((one) => one ?? []) };
}
