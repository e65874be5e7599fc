import { failedWith } from '../../../lib/api-error';
import { refreshStory } from '../../../lib/query-client';
import { Signal } from '../../../lib/signal';
import { sendLeftWords } from '../drafts/api';
import { UnsentWords } from '../drafts/unsent';
import { isSeated } from './seat';
import { discardTake, handOver, openTake, rescuePhrase, sendPhrase, sendSound, type Transcribed } from './send-take';
import { type Piece, type StoredTake, UnsentStore } from './unsent-store';

export interface Backlog {
  /** The safest place that holds all her sound. */
  kept: 'server' | 'device' | 'nowhere';
  /** Why the last round failed. */
  failure: unknown;
}

const ROUND_MS = 5000;
/** How long to leave a phrase that the server has but could not write down. */
const PUT_OFF_MS = 30_000;

/** Carries one author's sound and left-behind words from this device to the server, for as long as she is signed in. */
export class Uploader {
  readonly unsentStore: UnsentStore;
  readonly words: UnsentWords;
  readonly backlog = new Signal<Backlog>({ kept: 'server', failure: null });
  readonly transcribed = new Signal<Transcribed | null>(null);

  readonly #seat: string;
  readonly #putOff = new Map<string, number>();
  /** The questions on this tab's screen. Another tab sends its own takes, since it is waiting to show their words. */
  readonly #held: string[] = [];
  #last: Promise<void> = Promise.resolve();
  #next: Promise<void> | undefined;

  constructor(seat: string) {
    this.#seat = seat;
    this.unsentStore = new UnsentStore(seat);
    this.words = new UnsentWords(seat, this.unsentStore);
  }

  /** Makes rounds until the returned function is called. */
  start(): () => void {
    const timer = setInterval(this.run, ROUND_MS);
    window.addEventListener('online', this.run);
    return () => {
      clearInterval(timer);
      window.removeEventListener('online', this.run);
    };
  }

  /** While a question is held its card looks after the answer's text, so its takes are sent but not handed over. */
  hold(questionId: string, released: Promise<unknown>): void {
    this.#held.push(questionId);
    void navigator.locks
      .request(this.#lockName(questionId), { mode: 'shared' }, () => released)
      .finally(() => this.#held.splice(this.#held.indexOf(questionId), 1))
      .then(this.run);
  }

  /** For a deleted answer, which anything still waiting would bring back. */
  async forget(questionId: string): Promise<void> {
    this.words.remove(questionId);
    for (const take of await this.unsentStore.takes()) {
      if (take.question.id === questionId) await this.unsentStore.removeTake(take.id);
    }
  }

  async carry(piece: Piece): Promise<void> {
    await this.unsentStore.putPiece(piece);
    if (piece.kind === 'speaking') return;
    this.#report({ kept: this.unsentStore.atRisk ? 'nowhere' : 'device' });
    if (piece.kind !== 'phrase') return;
    await this.unsentStore.removePieces(piece.takeId, 'speaking', piece.at);
    await this.run();
  }

  /** Resolves after a round that began after this call. Never rejects. */
  run = (): Promise<void> => {
    this.#next ??= this.#last.then(() => {
      this.#next = undefined;
      this.#last = this.#round();
      return this.#last;
    });
    return this.#next;
  };

  #lockName(questionId: string): string {
    return `reminis:${this.#seat}:${questionId}`;
  }

  #report(change: Partial<Backlog>): void {
    const { kept, failure } = { ...this.backlog.value, ...change };
    if (kept !== this.backlog.value.kept || failure !== this.backlog.value.failure) this.backlog.set({ kept, failure });
  }

  async #round(): Promise<void> {
    await this.words.restored;
    const takes = (await this.unsentStore.takes()).sort((a, b) => a.startedAt - b.startedAt);
    let failure: unknown = null;
    for (const questionId of new Set([...this.words.all(), ...takes].map(({ question }) => question.id))) {
      await navigator.locks
        .request(this.#lockName(questionId), { ifAvailable: true }, (free) => this.#deliver(questionId, Boolean(free)))
        .catch((error: unknown) => {
          failure = error;
        });
    }
    const left = await Promise.all(
      (await this.unsentStore.takes()).map(({ id }) => this.unsentStore.pieces(id, 'sound', 1)),
    );
    this.#report({ failure, kept: this.unsentStore.atRisk ? 'nowhere' : left.flat().length > 0 ? 'device' : 'server' });
  }

  async #deliver(questionId: string, free: boolean): Promise<void> {
    if (!isSeated(this.#seat) || !(free || this.#held.includes(questionId))) return;
    // Words first: handing a take over looks for them in the answer.
    let changed = free && (await sendLeftWords(this.#seat, this.words, questionId));
    const takes = (await this.unsentStore.takes()).filter((take) => take.question.id === questionId);
    for (const take of takes.sort((a, b) => a.startedAt - b.startedAt)) {
      if (!take.discarded) await this.#send(take, free).catch(passOverWithdrawn);
      else if (!(await this.unsentStore.isUnopened(take.id))) await discardTake(take, this.#seat);
      if (free || take.discarded) await this.unsentStore.removeTake(take.id);
      changed ||= free;
    }
    if (changed) void refreshStory();
  }

  async #send(take: StoredTake, free: boolean): Promise<void> {
    if (free) await rescuePhrase(this.unsentStore, take.id);
    const isDue = ({ at }: Piece): boolean => free || (this.#putOff.get(`${take.id} ${at}`) ?? 0) < Date.now();
    const phrases = (await this.unsentStore.pieces(take.id, 'phrase')).filter(isDue);
    const sound = await this.unsentStore.pieces(take.id, 'sound', 1);
    if (phrases.length === 0 && sound.length === 0) {
      if (free && !(await this.unsentStore.isUnopened(take.id))) await handOver(take, this.#seat);
      return;
    }

    await this.unsentStore.markOpened(take.id);
    await openTake(take, this.#seat);
    // Sound first: it is small, and it cannot be made again.
    await sendSound(this.unsentStore, take.id, this.#seat);
    for (const phrase of phrases) {
      const text = await sendPhrase(phrase, this.#seat);
      if (text === null) {
        this.#putOff.set(`${take.id} ${phrase.at}`, Date.now() + PUT_OFF_MS);
        continue;
      }
      this.transcribed.set({ takeId: take.id, start: phrase.at, text });
      await this.unsentStore.removePieces(take.id, 'phrase', phrase.at);
    }
    if (free) await handOver(take, this.#seat);
  }
}

/** She has deleted the answer that the take was for. */
function passOverWithdrawn(error: unknown): void {
  if (!failedWith(error, 'not_found')) throw error;
}

const uploaders = new Map<string, Uploader>();

export function uploaderFor(seat: string): Uploader {
  const uploader = uploaders.get(seat) ?? new Uploader(seat);
  uploaders.set(seat, uploader);
  return uploader;
}
