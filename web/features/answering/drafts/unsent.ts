import type { Question } from '../../../../schema/answers';
import { DeviceStore } from '../../../lib/device';

/** Words that the server does not have yet, under their question's id. */
export interface Unsent {
  question: Question;
  text: string;
  seconds: number;
  baseRevision: number;
  /** She has pressed Done. */
  done: boolean;
  /** If she chose one for this story. */
  language?: string;
  /** Words that she has thrown away, which the server may still have. */
  thrownAway?: string[];
}

/** A second copy: localStorage reaches the disk seconds late, and a crash would lose those seconds' words. */
export interface WordsCopy {
  questionId: string;
  /** Null once they have been sent. */
  unsent: Unsent | null;
  at: number;
}

interface Copies {
  words(): Promise<WordsCopy[]>;
  putWords(copy: WordsCopy): Promise<void>;
  removeWords(questionId: string): Promise<void>;
}

/** In localStorage, which is written before a closing page can stop it, and in IndexedDB, which outlasts a crash. */
export class UnsentWords {
  /** Resolves once the later of the two copies is in place. */
  readonly restored: Promise<void>;
  readonly #store: DeviceStore<Unsent & { at: number }>;
  readonly #copies: Copies;

  constructor(authorId: string, copies: Copies) {
    this.#store = new DeviceStore(authorId, 'unsent');
    this.#copies = copies;
    this.restored = this.#restore();
  }

  get = (questionId: string): Unsent | null => this.#store.get(questionId);
  all = (): Unsent[] => this.#store.all();

  /** False if the words may not outlast this page. */
  set(questionId: string, unsent: Unsent): boolean {
    const at = Date.now();
    void this.#copies.putWords({ questionId, unsent, at });
    return this.#store.set(questionId, { ...unsent, at });
  }

  remove(questionId: string): void {
    void this.#copies.putWords({ questionId, unsent: null, at: Date.now() });
    this.#store.remove(questionId);
  }

  async #restore(): Promise<void> {
    for (const { questionId, unsent, at } of await this.#copies.words()) {
      if (at < (this.#store.get(questionId)?.at ?? 0)) continue;
      if (unsent) {
        this.#store.set(questionId, { ...unsent, at });
      } else {
        this.#store.remove(questionId);
        await this.#copies.removeWords(questionId);
      }
    }
  }
}
