import {
  type Answer,
  type AnswerStatus,
  collapseWhitespace,
  type Manner,
  type Question,
} from '../../../../schema/answers';
import { AUTOSAVE_DELAY_MS } from '../../../../schema/limits';
import { ApiError, isPassing } from '../../../lib/api-error';
import type { UnsentWords } from './unsent';

export interface Words {
  text: string;
  seconds: number;
  /** She has pressed Done. */
  done?: boolean;
  /** Set even if it took under a second. */
  spoken?: boolean;
}

export interface Write {
  originalTranscript: string;
  recordingDuration: number;
  manner: Manner;
  language?: string;
  writeId: string;
  baseRevision: number;
}

export interface DraftServer {
  autosave(write: Write): Promise<Answer>;
  complete(write: Write): Promise<Answer>;
}

export interface DraftState {
  /** The safest place that holds the words on her screen. Null while there are none. */
  kept: 'server' | 'device' | 'nowhere' | null;
  /** Why the last autosave failed. */
  failure: unknown;
  /** Another version of the answer. Nothing is sent until she has chosen. */
  conflict: Answer | null;
  /** Set if she has chosen one for this story. */
  language?: string;
}

type Store = Pick<UnsentWords, 'get' | 'set' | 'remove'>;

const RETRY_MS = 10_000;

const sameWords = (a: string, b: string): boolean => collapseWhitespace(a) === collapseWhitespace(b);

/** Keeps one answer's words on this device from the moment they change until the server has them. */
export class DraftKeeper {
  state: DraftState = { kept: null, failure: null, conflict: null };
  words: Words = { text: '', seconds: 0 };

  readonly #question: Question;
  readonly #server: DraftServer;
  readonly #store: Store;
  readonly #listeners = new Set<() => void>();
  /** The server's version, which her words build on. Its text is null when it is not known. */
  #base: { revision: number; text: string | null; status: AnswerStatus; language?: string } = {
    revision: 0,
    text: '',
    status: 'recording',
  };
  /** Writes that got no reply. The server may have any of them. */
  #unanswered: { write: Write; status: AnswerStatus }[] = [];
  /** Words that she has thrown away, until the server is known not to have them. */
  #thrownAway: string[] = [];
  #onDevice = false;
  #queue: Promise<unknown> = Promise.resolve();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #saved = false;

  constructor(question: Question, server: DraftServer, store: Store) {
    this.#question = question;
    this.#server = server;
    this.#store = store;
    const unsent = store.get(question.id);
    if (!unsent) return;
    this.words = { text: unsent.text, seconds: unsent.seconds, done: unsent.done };
    this.#base = { revision: unsent.baseRevision, text: null, status: 'recording' };
    this.#thrownAway = unsent.thrownAway ?? [];
    this.#onDevice = true;
    this.state.language = unsent.language;
    this.state.kept = unsent.text === '' ? null : 'device';
  }

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Takes up a draft found on the server. False if there are words here already. */
  resume(draft: Answer): boolean {
    if (this.words.text !== '' || draft.originalTranscript === '' || draft.revision <= this.#base.revision)
      return false;
    if (this.#wasThrownAway(draft)) return false;
    this.words = { text: draft.originalTranscript, seconds: draft.recordingDuration };
    this.#buildOn(draft);
    return true;
  }

  change(words: Words): void {
    if (this.#saved) return;
    if (words.text.trim() === '' && this.words.text.trim() !== '') {
      const sent = this.#unanswered.map(({ write }) => write.originalTranscript);
      if (this.#base.text !== '' || sent.length > 0) this.#thrownAway = [this.words.text, ...sent.slice(-2)];
    }
    this.words = words;
    this.#keep(words.text === '' ? { conflict: null } : {});
    // Not put off by each new word, or someone who talks without a pause would never be saved.
    if (this.#base.text !== words.text) this.#timer ??= setTimeout(this.autosave, AUTOSAVE_DELAY_MS);
  }

  /** It goes to the server with her words. */
  tellIn = (language: string): void => {
    this.#keep({ language });
    void this.autosave();
  };

  /** Ends a conflict with the text she chose. */
  settle(text: string): void {
    if (this.state.conflict) this.#buildOn(this.state.conflict);
    this.change({ ...this.words, text });
  }

  autosave = async (): Promise<void> => {
    const failure = await this.leave();
    if (isPassing(failure) && this.#listeners.size > 0) this.#timer ??= setTimeout(this.autosave, RETRY_MS);
  };

  /** Tries once to send what is waiting, and returns what went wrong. */
  leave(): Promise<unknown> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    return this.#inTurn(async () => {
      const upToDate = this.#base.text === this.words.text && this.#unanswered.length === 0 && !this.#owesLanguage();
      // The server takes no draft of a finished answer: changes to one wait here until she saves them.
      if (upToDate || this.#saved || this.state.conflict || this.#base.status === 'complete') return null;
      try {
        await this.#send('recording');
        return null;
      } catch (failure) {
        this.#keep({ failure });
        return failure;
      }
    });
  }

  /** Resolves once the server has the finished answer, or with null if there is a conflict to settle first. */
  save(): Promise<Answer | null> {
    return this.#inTurn(async () => {
      const answer = this.state.conflict ? null : await this.#send('complete');
      this.#saved = answer !== null;
      return answer;
    });
  }

  /** One write at a time, because each names the revision that the one before it made. */
  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  async #send(status: AnswerStatus): Promise<Answer | null> {
    const write = this.#writeFor(status);
    const answer = await this.#deliver(write, status);
    const arrived = sameWords(answer.originalTranscript, write.originalTranscript);
    const ours = arrived || this.#isOurs(answer);
    this.#unanswered = [];
    if (!ours || answer.status === 'complete' || (arrived && write.originalTranscript === this.words.text)) {
      this.#thrownAway = [];
    }
    if (!ours) {
      this.#keep({ conflict: this.words.text === '' ? null : answer, failure: null });
      return null;
    }
    const moved = answer.revision !== this.#base.revision;
    this.#buildOn(answer);
    if (status === 'recording' && (arrived || answer.status === 'complete')) return answer;
    if (arrived && answer.status === 'complete') return answer;
    if (moved) return this.#send(status);
    throw new Error('The server neither took the write nor said why.');
  }

  /** The same words, sent again, keep their id and so take effect once. */
  #writeFor(status: AnswerStatus): Write {
    const { text, seconds, spoken } = this.words;
    const { language } = this.state;
    const last = this.#unanswered.at(-1);
    if (last?.status === status && last.write.originalTranscript === text && last.write.language === language)
      return last.write;
    const write: Write = {
      originalTranscript: text,
      recordingDuration: seconds,
      manner: seconds > 0 || spoken ? 'spoken' : 'typed',
      language,
      writeId: crypto.randomUUID(),
      baseRevision: this.#base.revision,
    };
    this.#unanswered.push({ write, status });
    return write;
  }

  /** The answer as the server has it afterwards, whether or not it took the write. */
  async #deliver(write: Write, status: AnswerStatus): Promise<Answer> {
    try {
      return await (status === 'complete' ? this.#server.complete(write) : this.#server.autosave(write));
    } catch (error) {
      if (error instanceof ApiError && error.body.current) return error.body.current;
      throw error;
    }
  }

  /** She is not asked to choose between her words and an earlier copy of them whose receipt was lost. */
  #isOurs(answer: Answer): boolean {
    const { originalTranscript: theirs, status } = answer;
    if (this.#wasThrownAway(answer)) return true;
    if (status === 'recording' && this.words.text.startsWith(theirs)) return true;
    return this.#unanswered.some(({ write }) => sameWords(write.originalTranscript, theirs));
  }

  #owesLanguage(): boolean {
    return this.words.text !== '' && (this.state.language ?? this.#base.language) !== this.#base.language;
  }

  #wasThrownAway({ originalTranscript: theirs, status }: Answer): boolean {
    return status === 'recording' && this.#thrownAway.some((text) => text.startsWith(theirs));
  }

  #buildOn({ revision, originalTranscript: text, status, language }: Answer): void {
    this.#base = { revision, text, status, language };
    this.#keep({ failure: null, conflict: null });
  }

  #keep(changes: Partial<DraftState>): void {
    this.state = { ...this.state, ...changes };
    this.state.kept = this.#keepOnDevice();
    for (const listener of this.#listeners) listener();
  }

  #keepOnDevice(): DraftState['kept'] {
    const question = this.#question;
    const empty = this.words.text.trim() === '';
    // Her wish to finish must reach the server too, though it has all the words.
    const done = Boolean(this.words.done) && this.#base.status !== 'complete';
    const sent = this.#base.text !== null && sameWords(this.#base.text, this.words.text);
    const thrownAway = this.#thrownAway;
    if (empty ? thrownAway.length === 0 : sent && !done && !this.#owesLanguage()) {
      // With nothing of its own there, what the store holds is another tab's.
      if (this.#onDevice) this.#store.remove(question.id);
      this.#onDevice = false;
      return empty ? null : 'server';
    }
    const words = empty ? { text: '', seconds: this.words.seconds, done: false } : { ...this.words, done };
    const stored = this.#store.set(question.id, {
      question,
      ...words,
      language: this.state.language,
      thrownAway,
      baseRevision: this.#base.revision,
    });
    this.#onDevice = true;
    return empty ? null : stored ? 'device' : 'nowhere';
  }
}
