import { joinPhrases, withBetterWords } from '../../../schema/voice';

/** One stretch of talk, and the words that are known for it. */
export interface Take {
  id: string;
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

export function newTake(id: string): Take {
  return { id, caption: '', phrases: [], closed: false, shown: '' };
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

/** The server's transcript once it is whole. Until then, whichever of it and the caption has got further. */
function bestWords(take: Take): string {
  const gap = take.phrases.findIndex((phrase) => phrase.text === null);
  const transcript = joinPhrases(take.phrases.slice(0, gap < 0 ? undefined : gap).map((phrase) => phrase.text ?? ''));
  // Even a whole transcript has missed something if it is under half the caption.
  const share = take.closed && gap < 0 ? 0.5 : 1;
  return transcript.length >= take.caption.length * share ? transcript : take.caption;
}

/** Brings each take's best words into the answer, around whatever she has changed. */
export function showWords(answer: string, takes: Take[]): { text: string; takes: Take[] } {
  let text = answer;
  const shown = takes.map((take) => {
    const words = bestWords(take);
    const before = text;
    text = withBetterWords(text, take.shown, words);
    return text === before ? take : { ...take, shown: words };
  });
  return { text, takes: shown };
}
