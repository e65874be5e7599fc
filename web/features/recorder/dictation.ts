import type { Trouble } from './recorder';

/** The part of the browser's SpeechRecognition that is used here. */
export interface Engine {
  lang: string;
  continuous: boolean;
  interimResults: boolean;
  onstart: (() => void) | null;
  onresult: ((event: { results: ArrayLike<ArrayLike<{ transcript: string }>> }) => void) | null;
  onerror: ((event: { error: string }) => void) | null;
  onend: (() => void) | null;
  start(): void;
  stop(): void;
}

export interface Listener {
  listening(): void;
  /** Everything heard since the start, each time any of it changes. */
  heard(text: string): void;
  trouble(trouble: Trouble): void;
}

export interface Browser {
  SpeechRecognition?: new () => Engine;
  webkitSpeechRecognition?: new () => Engine;
  navigator: { userAgent: string };
}

/** The errors that starting again will not cure. */
const TROUBLES: Record<string, Trouble> = {
  'not-allowed': 'refused',
  'service-not-allowed': 'unsupported',
  'language-not-supported': 'unsupported',
  'audio-capture': 'no-microphone',
  network: 'offline',
};

/** An engine that keeps ending this soon, having heard nothing, is broken. One that waited out a pause is not. */
const FALSE_START_MS = 1000;
const MAX_FALSE_STARTS = 5;

/** On Android each result repeats the one before it and adds to it. Elsewhere a repeat is her own. */
function withoutEchoes(phrases: string[]): string[] {
  return phrases.filter((phrase, index) => !phrases[index + 1]?.toLowerCase().startsWith(phrase.toLowerCase()));
}

/** Listens until the returned function is called, however often the browser's engine ends by itself. */
export function dictate(language: string, listener: Listener, browser: Browser = globalThis): () => void {
  const Recognition = browser.SpeechRecognition ?? browser.webkitSpeechRecognition;
  const echoes = /Android/.test(browser.navigator.userAgent);
  const earlier: string[] = [];
  let engine: Engine | undefined;
  let wanted = true;
  let falseStarts = 0;

  function giveUp(trouble: Trouble): void {
    if (wanted) listener.trouble(trouble);
    wanted = false;
  }

  function listen(): void {
    if (!Recognition) {
      giveUp('unsupported');
      return;
    }
    const began = Date.now();
    let phrases: string[] = [];
    engine = Object.assign(new Recognition(), { lang: language, continuous: true, interimResults: true });
    engine.onstart = () => listener.listening();
    engine.onresult = ({ results }) => {
      // Rebuilt from the whole list, because `resultIndex` and `isFinal` cannot be trusted on Android.
      const all = Array.from(results, (result) => result[0]?.transcript.trim() ?? '').filter(Boolean);
      if (all.length === 0) return;
      phrases = echoes ? withoutEchoes(all) : all;
      listener.heard([...earlier, ...phrases].join(' '));
    };
    engine.onerror = ({ error }) => {
      const trouble = TROUBLES[error];
      if (trouble) giveUp(trouble);
    };
    engine.onend = () => {
      earlier.push(...phrases);
      falseStarts = phrases.length === 0 && Date.now() - began < FALSE_START_MS ? falseStarts + 1 : 0;
      if (falseStarts >= MAX_FALSE_STARTS) giveUp('stopped');
      if (wanted) listen();
    };
    try {
      engine.start();
    } catch {
      giveUp('stopped');
    }
  }

  listen();
  return () => {
    wanted = false;
    engine?.stop();
  };
}
