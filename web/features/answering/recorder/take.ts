import type { Command, Cue, splitCommands } from '../../../../schema/commands';
import { chooseWords, joinPhrases } from '../../../../schema/transcript';
import { splitSentences } from '../../../../schema/words';
import { placeWords } from './place-words';

/** A sitting brings its own way of finding commands, so that Home need not load their words. */
export interface Prompted {
  cue: Cue;
  split: typeof splitCommands;
}

/** One stretch of talk, and the words that are known for it. */
export interface Take {
  id: string;
  language: string;
  /** Set in a hands-free sitting. */
  prompted?: Prompted;
  /** All that the browser's dictation has heard. */
  caption: string;
  /** In order. The text is null until the server has written it down. */
  phrases: { start: number; text: string | null }[];
  /** True once no more phrases will be cut from it. */
  closed: boolean;
  /** The words that were last put into the answer for it. */
  shown: string;
}

export type TakeEvent = { takeId: string } & (
  | { type: 'caption'; text: string }
  | { type: 'phrase'; start: number }
  | { type: 'transcribed'; start: number; text: string }
  | { type: 'closed' }
);

export function newTake(id: string, language: string, prompted?: Prompted): Take {
  return { id, language, prompted, caption: '', phrases: [], closed: false, shown: '' };
}

export function hear(take: Take, event: TakeEvent): Take {
  if (event.takeId !== take.id) return take;
  switch (event.type) {
    case 'caption':
      return { ...take, caption: event.text || take.caption };
    case 'phrase':
      return { ...take, phrases: [...take.phrases, { start: event.start, text: null }] };
    case 'transcribed': {
      const { start, text } = event;
      return { ...take, phrases: take.phrases.map((phrase) => (phrase.start === start ? { start, text } : phrase)) };
    }
    case 'closed':
      return { ...take, closed: true };
  }
}

export function awaitsWords(take: Take): boolean {
  return take.phrases.some((phrase) => phrase.text === null);
}

/** There is sound, but the last few phrases held no words that the transcriber could make out. */
export function comesBackEmpty({ caption, phrases }: Take): boolean {
  const answered = phrases.filter(({ text }) => text !== null).slice(-3);
  return caption === '' && answered.length === 3 && answered.every(({ text }) => text === '');
}

/** Dictation makes a sentence of each stretch between her pauses. */
function hearings({ caption, phrases, prompted }: Take) {
  const waiting = phrases.findIndex((phrase) => phrase.text === null);
  const texts = phrases.slice(0, waiting < 0 ? undefined : waiting).map((phrase) => phrase.text ?? '');
  const split = (stretches: string[]): ReturnType<typeof splitCommands> =>
    prompted?.split(stretches, prompted.cue) ?? { told: stretches.filter(Boolean), commands: [] };
  return [split(prompted ? splitSentences(caption) : [caption]), split(texts)] as const;
}

export function commandsIn(take: Take): Command[] {
  return hearings(take).flatMap(({ commands }) => commands);
}

function bestWords(take: Take): string {
  const [dictated, transcribed] = hearings(take);
  const finished = take.closed && !awaitsWords(take);
  return chooseWords(dictated.told.join('').trim(), joinPhrases(transcribed.told, take.language), finished);
}

/** Brings each take's best words into the answer, around whatever she has changed. */
export function showWords(answer: string, takes: Take[]): { text: string; takes: Take[] } {
  let text = answer;
  const shown = takes.map((take) => {
    const words = bestWords(take);
    const before = text;
    if (words !== take.shown) text = placeWords(text, take.shown, words);
    return text === before ? take : { ...take, shown: words };
  });
  return { text, takes: shown };
}
