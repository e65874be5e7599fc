import type { Question } from '../../../../schema/answers';
import { SOUND } from '../../../../schema/voice';
import { Signal } from '../../../lib/signal';
import type { Piece, StoredTake } from '../uploads/unsent-store';
import type { Uploader } from '../uploads/uploader';
import { type Hearing, openMicrophone } from './microphone';
import { READY, type Recorder, type RecorderEvent, step } from './recorder';
import type { Prompted } from './take';

/** What she can do. The session names each new take itself. */
export type Press =
  Exclude<RecorderEvent, { takeId: string }> | { type: 'record' | 'record-again'; prompted?: Prompted };

/** Runs the recorder's state machine for one question: opens the microphone, and puts all it gives in the unsent store. */
export class RecordingSession {
  readonly recorder = new Signal<Recorder>(READY);
  /** Apart from the rest, because it changes ten times a second. */
  readonly level = new Signal(0);
  /** What she has recorded on this visit, so that she can listen whether or not it has been sent. */
  readonly sound = new Signal<Blob | null>(null);
  hearing: Hearing;
  /** When her voice was last heard, by the clock. */
  lastVoice = 0;

  readonly #question: Question;
  readonly #uploader: Uploader;
  readonly #stored = new Map<string, StoredTake>();
  #stop: (() => Promise<void>) | undefined;
  #flushed: Promise<unknown> = Promise.resolve();

  constructor(question: Question, uploader: Uploader, hearing: Hearing) {
    this.#question = question;
    this.#uploader = uploader;
    this.hearing = hearing;
  }

  /** Called within her tap, since Safari lets only a tap open the microphone. */
  press = (press: Press): void => {
    const starts = press.type === 'record' || press.type === 'record-again';
    const { language } = this.hearing;
    this.send(starts ? { ...press, takeId: crypto.randomUUID(), language } : (press as RecorderEvent));
  };

  send = (event: RecorderEvent): void => {
    if (event.type === 'caption') this.lastVoice = Date.now();
    const before = this.recorder.value;
    const after = step(before, event);
    if (after === before) return;
    this.recorder.set(after);
    this.#store(after);
    if (before.takes[0]?.id !== after.takes[0]?.id) this.sound.set(null);
    const [was, is] = [before, after].map(({ phase, takes }) => (phase === 'recording' ? takes.at(-1)?.id : undefined));
    if (was === is) return;
    this.#flushed = Promise.all([this.#flushed, this.#stop?.()]);
    this.#stop = is ? this.#listen(is) : undefined;
  };

  /** Ends any take, and resolves once its last sound is in the unsent store. */
  async flush(): Promise<void> {
    this.send({ type: 'pause' });
    await this.#flushed;
  }

  /** Throws away the takes of earlier visits: those on the server, and any still on this device. */
  async discardEarlier(onServer: string[]): Promise<void> {
    const { unsentStore } = this.#uploader;
    const onDevice = (await unsentStore.takes()).filter(({ question }) => question.id === this.#question.id);
    for (const id of new Set([...onServer, ...onDevice.map((take) => take.id)])) {
      if (!this.#stored.has(id)) await unsentStore.putTake({ ...this.#newRecord(id), discarded: true });
    }
  }

  /** Her Done, for takes of an earlier visit that have no words yet. */
  finishEarlier(takeIds: string[]): void {
    for (const id of takeIds)
      void this.#uploader.unsentStore.putTake({ ...this.#newRecord(id), done: true, cut: false });
  }

  #newRecord(id: string): StoredTake {
    return {
      id,
      question: this.#question,
      startedAt: Date.now(),
      shown: '',
      done: false,
      discarded: false,
      cut: this.hearing.transcription,
      language: this.hearing.chosen ? this.hearing.language : undefined,
    };
  }

  #store({ takes, finishing: done }: Recorder): void {
    for (const id of new Set([...this.#stored.keys(), ...takes.map((take) => take.id)])) {
      const take = takes.find((one) => one.id === id);
      const stored = this.#stored.get(id);
      if (take && stored?.shown === take.shown && stored.done === done) continue;
      const record = {
        ...(stored ?? this.#newRecord(id)),
        cue: take?.prompted?.cue,
        shown: take?.shown ?? '',
        done,
        discarded: !take,
      };
      if (!stored) void this.#uploader.unsentStore.markUnopened(id);
      if (take) this.#stored.set(id, record);
      else this.#stored.delete(id);
      void this.#uploader.unsentStore.putTake(record);
    }
  }

  #listen(takeId: string): () => Promise<void> {
    const keep = (piece: Omit<Piece, 'takeId'>): void => {
      if (this.#stored.has(takeId)) void this.#uploader.carry({ takeId, ...piece });
    };
    let offset = 0;
    let count = 0;
    const frames: Uint8Array<ArrayBuffer>[] = [];
    const timer = setInterval(() => this.send({ type: 'tick' }), 1000);
    const close = openMicrophone(takeId, this.hearing, {
      send: this.send,
      level: (level, sinceSpeech) => {
        this.lastVoice = Math.max(this.lastVoice, Date.now() - sinceSpeech * 1000);
        this.level.set(level);
      },
      sound(bytes) {
        keep({ kind: 'sound', at: offset, until: offset + bytes.length, bytes });
        offset += bytes.length;
        frames.push(bytes);
      },
      speaking: ({ start, samples }) =>
        keep({ kind: 'speaking', at: start, until: count++, bytes: new Uint8Array(samples.slice().buffer) }),
      phrase: ({ start, end, wav }) => {
        this.send({ type: 'phrase', takeId, start });
        keep({ kind: 'phrase', at: start, until: end, bytes: wav });
      },
    });
    return async () => {
      clearInterval(timer);
      await close();
      this.level.set(0);
      if (this.#stored.has(takeId) && offset > 0) {
        this.sound.set(new Blob([this.sound.value ?? '', ...frames], { type: SOUND.type }));
      }
      this.send({ type: 'closed', takeId });
      // Whatever is left of a phrase in progress was judged not to be speech.
      await this.#uploader.unsentStore.removePieces(takeId, 'speaking');
      void this.#uploader.run();
    };
  }
}
