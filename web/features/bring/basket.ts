import { m } from '#messages';
import { failedWith, isPassing } from '../../lib/api-error';
import { DeviceStore } from '../../lib/device';
import { queryClient, refreshStory } from '../../lib/query-client';
import { Signal } from '../../lib/signal';
import { type Bringer, importsQuery } from './api';
import { type Choices, choicesOf, propose } from './choices';
import { dropFile, keepFile, keptFiles } from './kept-files';
import { type Found, idOf, readFile } from './read-file';
import { type Sent, send } from './send';

export interface Reviewed {
  id: string;
  found: Found;
  choices: Choices;
}

type State =
  | { state: 'reading'; share: number }
  /** It has come in before. */
  | { state: 'known' }
  | { state: 'refused'; error: unknown }
  | ({ state: 'ready' } & Reviewed)
  | ({ state: 'adding'; doing: string; share: number } & Reviewed)
  | ({ state: 'stopped'; error: unknown } & Reviewed)
  | ({ state: 'added'; id: string; kind: Found['kind'] } & Sent);

export type Picked = { key: number; file: File } & State;

export const isChosen = ({ found, choices }: Reviewed): boolean =>
  found.kind === 'photo' ||
  (found.kind === 'writing' && found.loosePictures.length > 0) ||
  choices.stories.some(({ leftOut, joined }) => !leftOut && !joined);

/** The files that she has chosen, from reading them to their being in. It works on while she is on another page. */
export class Basket {
  readonly files = new Signal<Picked[]>([]);
  readonly #bringer: Bringer;
  readonly #choices: DeviceStore<Choices>;
  /** One file at a time, which is all that a tablet's memory allows. */
  #work: Promise<void>;
  #keys = 0;

  constructor(bringer: Bringer) {
    this.#bringer = bringer;
    this.#choices = new DeviceStore(bringer.personId, `bringing ${bringer.authorId}`);
    this.#work = keptFiles(bringer).then((kept) => {
      for (const { id, file } of kept) this.#pick(file, id);
    });
    addEventListener('online', () => {
      for (const one of this.files.value) if ('error' in one && isPassing(one.error)) this.retry(one.key);
    });
  }

  #find(key: number): Picked | undefined {
    return this.files.value.find((one) => one.key === key);
  }

  #set(key: number, state: State): void {
    this.files.set(this.files.value.map((one) => (one.key === key ? { key, file: one.file, ...state } : one)));
  }

  #queue(job: () => Promise<void>): void {
    this.#work = this.#work.then(job);
  }

  #pick(file: File, keptAs?: string): void {
    const key = this.#keys++;
    this.files.set([...this.files.value, { key, file, state: 'reading', share: 0 }]);
    this.#queue(() => this.#read(key, file, keptAs));
  }

  #forget(id: string): Promise<void> {
    this.#choices.remove(id);
    return dropFile(this.#bringer, id);
  }

  async #read(key: number, file: File, keptAs?: string): Promise<void> {
    if (!this.#find(key)) return;
    try {
      const found = await readFile(file, (share) => this.#set(key, { state: 'reading', share }));
      const [id, earlier, proposed] = await Promise.all([
        keptAs ?? idOf(file),
        queryClient.fetchQuery(importsQuery(this.#bringer)),
        propose(this.#bringer, found),
      ]);
      if (!this.#find(key)) return;
      const begun = earlier.find((one) => one.id === id);
      if (begun?.finished) {
        await this.#forget(id);
        return keptAs ? this.remove(key) : this.#set(key, { state: 'known' });
      }
      if (this.files.value.some((one) => 'found' in one && one.id === id)) return this.remove(key);
      const hers = this.#choices.get(id);
      const resumed = begun && choicesOf(begun, proposed);
      const choices = resumed ?? (hers?.stories.length === proposed.stories.length ? hers : proposed);
      this.#set(key, { state: 'ready', id, found, choices });
      if (resumed) this.#add(key, begun.batch);
      if (!keptAs) await keepFile(this.#bringer, id, file);
    } catch (error) {
      this.#set(key, { state: 'refused', error });
      if (keptAs && !isPassing(error)) await this.#forget(keptAs);
    }
  }

  #add(key: number, batch: string): void {
    const picked = this.#find(key);
    if (!picked || !('found' in picked) || picked.state === 'adding') return;
    const { id, file, found } = picked;
    const reviewed = { id, found, choices: { ...picked.choices, batch } };
    const onProgress = (doing: string, share: number): void =>
      this.#set(key, { state: 'adding', doing, share, ...reviewed });
    this.#choices.set(id, reviewed.choices);
    onProgress(m.basket_waiting_its_turn(), 0);
    this.#queue(async () => {
      onProgress(m.basket_adding_it(), 0);
      let outcome: State;
      try {
        const sent = await send({ bringer: this.#bringer, file, ...reviewed, onProgress });
        outcome = { state: 'added', id, kind: found.kind, ...sent };
      } catch (error) {
        outcome = failedWith(error, 'already_done') ? { state: 'known' } : { state: 'stopped', error, ...reviewed };
      }
      if (outcome.state !== 'stopped') await this.#forget(id);
      this.#set(key, outcome);
      if (!this.files.value.some(({ state }) => state === 'adding')) void refreshStory();
    });
  }

  /** What is over and done with makes way for the new files. */
  pick(files: File[]): void {
    this.files.set(this.files.value.filter(({ state }) => !['added', 'known', 'refused'].includes(state)));
    for (const file of files) this.#pick(file);
  }

  choose(key: number, change: (choices: Choices) => Choices): void {
    const picked = this.#find(key);
    if (picked?.state !== 'ready') return;
    const choices = change(picked.choices);
    this.#choices.set(picked.id, choices);
    this.#set(key, { state: 'ready', id: picked.id, found: picked.found, choices });
  }

  addAll(): void {
    const batch = crypto.randomUUID();
    for (const one of this.files.value) if (one.state === 'ready' && isChosen(one)) this.#add(one.key, batch);
  }

  retry(key: number): void {
    const picked = this.#find(key);
    if (picked?.state === 'stopped') this.#add(key, picked.choices.batch ?? picked.id);
    if (picked?.state !== 'refused') return;
    this.#set(key, { state: 'reading', share: 0 });
    this.#queue(() => this.#read(key, picked.file));
  }

  remove(key: number): void {
    const picked = this.#find(key);
    if (picked && 'found' in picked) this.#queue(() => this.#forget(picked.id));
    this.files.set(this.files.value.filter((one) => one.key !== key));
  }

  /** After these have been taken back. */
  removeImports(ids: string[]): void {
    for (const one of this.files.value) if ('id' in one && ids.includes(one.id)) this.remove(one.key);
  }
}

const baskets = new Map<string, Basket>();

export function basketFor(bringer: Bringer): Basket {
  const name = `${bringer.personId} ${bringer.authorId}`;
  const basket = baskets.get(name) ?? new Basket(bringer);
  baskets.set(name, basket);
  return basket;
}
