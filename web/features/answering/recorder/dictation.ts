import { GAP_MARK, hasWords } from '../../../../schema/transcript';
import { type Heard, type Result, readResults } from './dictation-results';
import { toSentences } from './sentences';

/**
 * Each of these ends dictation, except two after which `heard` may still follow. An `unresponsive` engine may only be
 * waiting for her permission or her first word. One that is `offline` is tried until the network returns.
 */
export type DictationTrouble = 'unsupported' | 'refused' | 'no-microphone' | 'offline' | 'stopped' | 'unresponsive';

/** The part of the browser's SpeechRecognition that is used here. */
export interface Engine {
  lang: string;
  continuous: boolean;
  interimResults: boolean;
  onstart: (() => void) | null;
  onresult: ((event: { results: ArrayLike<Result> }) => void) | null;
  onerror: ((event: { error: string }) => void) | null;
  onend: (() => void) | null;
  start(): void;
  stop(): void;
  abort(): void;
}

export interface Listener {
  listening(): void;
  /** Everything heard since the start, each time any of it changes. Her last words may come just after stopping. */
  heard(text: string): void;
  trouble(trouble: DictationTrouble): void;
}

export interface Browser {
  SpeechRecognition?: new () => Engine;
  webkitSpeechRecognition?: new () => Engine;
  navigator: { userAgent: string; maxTouchPoints: number; onLine: boolean };
}

/** The errors that starting again will not cure. */
const TROUBLES: Record<string, DictationTrouble> = {
  'not-allowed': 'refused',
  'service-not-allowed': 'unsupported',
  'language-not-supported': 'unsupported',
  'audio-capture': 'no-microphone',
};

/** An engine that keeps ending this soon, having heard nothing, is broken. One that waited out a pause is not. */
const FALSE_START_MS = 1000;
const MAX_FALSE_STARTS = 5;
const NETWORK_RETRY_MS = [300, 1000, 2000];
const OFFLINE_RETRY_MS = 2000;
const START_WITHIN_MS = 10_000;
/** A working engine that hears nothing usually says so, by ending, long before this. */
const FIRST_SIGN_WITHIN_MS = 30_000;
const LAST_WORDS_WITHIN_MS = 2000;

const NOTHING: Heard = { phrases: [], speaking: '' };

/** Chrome on a large Android tablet asks for desktop pages, and calls itself Linux. */
function isAndroid({ navigator: { userAgent, maxTouchPoints } }: Browser): boolean {
  return /Android/.test(userAgent) || (/Linux.*Chrome/.test(userAgent) && maxTouchPoints > 0);
}

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
function isIos({ navigator: { userAgent, maxTouchPoints } }: Browser): boolean {
  return /iPad|iPhone|iPod/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 0);
}

/** True where dictating while recording leaves one of the two with silence, and no error. */
export function competesForMicrophone(browser: Browser = globalThis): boolean {
  return isAndroid(browser) || isIos(browser);
}

/** Whether there is an engine. Only trying it shows whether it works. */
export function canDictate(browser: Browser = globalThis): boolean {
  return Boolean(browser.SpeechRecognition ?? browser.webkitSpeechRecognition);
}

/** Listens until the returned function is called, however often the browser's engine ends by itself. */
export function dictate(language: string, listener: Listener, browser: Browser = globalThis): () => void {
  const Recognition = browser.SpeechRecognition ?? browser.webkitSpeechRecognition;
  const earlier: string[] = [];
  let current = NOTHING;
  let told = '';
  let running: Engine | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let wanted = true;
  let proven = false;
  let falseStarts = 0;
  let networkErrors = 0;

  /** Only one thing is ever awaited: a sign of life, a retry, or the end. */
  function after(ms: number, act: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(act, ms);
  }

  function tell(): void {
    const text = toSentences([...earlier, ...current.phrases], language, current.speaking);
    if (text === told || !hasWords(text)) return;
    told = text;
    listener.heard(text);
  }

  function keepWords(): void {
    clearTimeout(timer);
    running = undefined;
    earlier.push(...current.phrases, current.speaking);
    current = NOTHING;
    tell();
  }

  function stop(): void {
    if (!wanted) return;
    wanted = false;
    clearTimeout(timer);
    const engine = running;
    if (!engine) return;
    // iOS may never end, and keeps the microphone open until it is made to let go.
    after(LAST_WORDS_WITHIN_MS, () => {
      keepWords();
      engine.abort();
    });
    engine.stop();
  }

  function giveUp(trouble: DictationTrouble): void {
    if (!wanted) return;
    stop();
    listener.trouble(trouble);
  }

  function awaitNetwork(): void {
    networkErrors++;
    if (earlier.findLast(Boolean) !== GAP_MARK) earlier.push(GAP_MARK);
    tell();
    // Brave and Edge have an engine that can never reach its server, however good the connection.
    const neverWorks = !proven && browser.navigator.onLine;
    if (networkErrors === (neverWorks ? NETWORK_RETRY_MS.length + 1 : 1)) {
      listener.trouble(neverWorks ? 'unresponsive' : 'offline');
    }
    after(NETWORK_RETRY_MS[networkErrors - 1] ?? OFFLINE_RETRY_MS, listen);
  }

  function startAgain(falseStart: boolean): void {
    networkErrors = 0;
    falseStarts = falseStart ? falseStarts + 1 : 0;
    if (falseStarts >= MAX_FALSE_STARTS) giveUp('stopped');
    else listen();
  }

  function listen(): void {
    if (!Recognition) {
      giveUp('unsupported');
      return;
    }
    const began = Date.now();
    const engine = Object.assign(new Recognition(), { lang: language, continuous: true, interimResults: true });
    const unresponsive = (): void => listener.trouble('unresponsive');
    let offline = false;
    running = engine;
    engine.onstart = () => {
      if (!wanted) return;
      clearTimeout(timer);
      if (!proven) after(FIRST_SIGN_WITHIN_MS, unresponsive);
      listener.listening();
    };
    engine.onresult = ({ results }) => {
      const heard = readResults(results, isAndroid(browser));
      if (running !== engine || (heard.phrases.length === 0 && heard.speaking === '')) return;
      if (wanted) clearTimeout(timer);
      proven = true;
      networkErrors = 0;
      current = heard;
      tell();
    };
    engine.onerror = ({ error }) => {
      offline ||= error === 'network';
      const trouble = TROUBLES[error];
      if (trouble) giveUp(trouble);
    };
    engine.onend = () => {
      if (running !== engine) return;
      const falseStart = current === NOTHING && Date.now() - began < FALSE_START_MS;
      keepWords();
      if (!wanted) return;
      if (offline) awaitNetwork();
      else startAgain(falseStart);
    };
    after(START_WITHIN_MS, unresponsive);
    try {
      engine.start();
    } catch {
      running = undefined;
      giveUp('stopped');
    }
  }

  listen();
  return stop;
}
