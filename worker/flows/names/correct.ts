import { m } from '#messages';
import type { Author } from '../../../schema/accounts';
import type { Correction, Swap, Undone, WayBack } from '../../../schema/names';
import type { NewCorrection } from '../../../schema/requests/names';
import type { Actor } from '../../accounts/actor';
import { acceptSpelling } from '../../family/overview';
import { readsAsName } from '../../language/names';
import { forgetCorrection, readCorrection, recordCorrection } from '../../people/corrections';
import { followSpelling } from '../../people/entries';
import { follow, neighborsOf, type Ruling } from '../../people/follow-spelling';
import { applySwaps, around, findMisspelled, findName } from '../../people/spelling';
import { type Statement, untilUndisturbed } from '../../platform/database';
import { notFound, Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services';
import { hashToken, newId } from '../../platform/tokens';
import type { Passage } from './labels';
import { type Life, listPassages, mapPassages, readLife } from './passages';
import { textsToRuleOn } from './places';
import { changedMeanwhile, storeLife } from './store';

/** The swaps to make in each answer, by its id, or in a text that she typed, by its key. */
type Chosen = Map<string, Swap[]>;

/** Her Will is not the "will" of an English translation. */
function isNameIn(text: string, place: Swap, language: string): boolean {
  const { before, after } = around(text, place);
  return readsAsName(place.found, before, after, language);
}

/** What to do to a passage so that it agrees with the answers it was made from. */
function following(life: Life, chosen: Chosen, find: (text: string) => Swap[]): (passage: Passage) => Swap[] {
  const rulings = new Map<string, Ruling[]>();
  for (const { id, text } of life.answers) {
    const spellings = new Map(chosen.get(id)?.map((swap) => [swap.at, swap.text]));
    const rule = (place: Swap): Ruling => ({
      found: place.found,
      neighbors: neighborsOf(text, place),
      text: spellings.get(place.at) ?? null,
    });
    rulings.set(id, find(text).map(rule));
  }
  return ({ text, sources, translatedInto }) =>
    sources.some((id) => chosen.has(id))
      ? follow(
          text,
          find(text).filter((place) => !translatedInto || isNameIn(text, place, translatedInto)),
          sources.flatMap((id) => rulings.get(id) ?? []),
        )
      : [];
}

function respell(old: Life, chosen: Chosen, swapsIn: (passage: Passage) => Swap[]): Life {
  const life = mapPassages(old, (passage) => applySwaps(passage.text, swapsIn(passage)).text);
  const answers = life.answers.map((answer) => {
    const swaps = chosen.get(answer.id);
    return swaps ? { ...answer, text: applySwaps(answer.text, swaps).text, revision: answer.revision + 1 } : answer;
  });
  return { ...life, answers };
}

function choose(actor: Actor, life: Life, { from, to, places }: NewCorrection): Chosen {
  const texts = new Map(textsToRuleOn(actor, life, from).map((one) => [one.id, one]));
  const chosen: Chosen = new Map();
  for (const [id, ticked] of Map.groupBy(places, (place) => place.answerId)) {
    const found = texts.get(id);
    if (!found || ticked.some(({ revision }) => revision !== found.revision)) throw changedMeanwhile();
    const offsets = new Set(ticked.map(({ at }) => at));
    const swaps = findMisspelled(found.text, from, to, actor.author.language).filter(({ at }) => offsets.has(at));
    if (swaps.length < offsets.size) throw new Refusal('invalid_input', m.respelling_not_in_place());
    chosen.set(id, swaps);
  }
  return chosen;
}

/** The rows by which a correction is undone: one for each answer, so that it is deleted with it, and one for the rest. */
function recordOf(
  { db, now }: Services,
  authorId: string,
  old: Life,
  chosen: Chosen,
  swapsIn: (passage: Passage) => Swap[],
  made: Omit<Correction, 'places'>,
): Statement[] {
  const corrected = old.answers.filter(({ id }) => chosen.has(id));
  const ways = new Map(corrected.map(({ id }): [string, WayBack] => [id, {}]));
  const labels = { places: 0, wayBack: {} as WayBack };
  const remember = ({ key, text, sources }: Passage, swaps: Swap[]): void => {
    const changed = applySwaps(text, swaps);
    const way = chosen.has(key) ? labels.wayBack : ways.get(sources.find((id) => ways.has(id)) ?? '');
    if (chosen.has(key)) labels.places += swaps.length;
    // One that was right already is noted too, so that undoing knows to leave it.
    if (way && (swaps.length > 0 || changed.text.includes(made.to)))
      way[key] = { fingerprint: hashToken(changed.text), swaps: changed.back };
  };
  for (const { id, text } of corrected) remember({ key: 'answer', text, sources: [id] }, chosen.get(id) ?? []);
  for (const passage of listPassages(old, mapPassages)) remember(passage, swapsIn(passage));

  const row = { ...made, createdAt: now() };
  const rows = [...ways].map(([answerId, wayBack]) => ({
    ...row,
    answerId,
    wayBack,
    places: chosen.get(answerId)?.length ?? 0,
  }));
  return recordCorrection(db, authorId, rows, labels.places > 0 ? [{ ...row, ...labels }] : []);
}

export function correctName(services: Services, actor: Actor, request: NewCorrection): Promise<Correction> {
  const { author } = actor;
  const { from, to } = request;
  return untilUndisturbed(async () => {
    const old = await readLife(services, author);
    const chosen = choose(actor, old, request);
    const follows = following(old, chosen, (text) => findMisspelled(text, from, to, author.language));
    const swapsIn = (passage: Passage): Swap[] => chosen.get(passage.key) ?? follows(passage);
    const made = { id: newId(), from, to };
    const life = respell(old, chosen, swapsIn);
    await storeLife(services, author, old, { ...life, known: followSpelling(life.known, from, to, author.language) }, [
      ...recordOf(services, author.id, old, chosen, swapsIn, made),
      acceptSpelling(services, author.id, request),
    ]);
    return { ...made, places: [...chosen.values()].flat().length };
  });
}

/** Puts back exactly what was there, in each text that still reads as the correction left it. */
export function undoCorrection(services: Services, author: Author, id: string): Promise<Undone> {
  const { db } = services;
  return untilUndisturbed(async () => {
    const [[rows, labels], old] = await Promise.all([readCorrection(db, author.id, id), readLife(services, author)]);
    const all = [...rows, ...labels];
    if (!all[0]) throw notFound('Correction');
    const { from, to } = all[0];

    const texts = new Map(old.answers.map((answer) => [answer.id, answer.text]));
    const standing = rows.filter((row) => row.wayBack.answer?.fingerprint === hashToken(texts.get(row.answerId) ?? ''));
    const chosen: Chosen = new Map(standing.map((row) => [row.answerId, row.wayBack.answer?.swaps ?? []]));
    const ways = new Map([...standing, ...labels].flatMap((row) => Object.entries(row.wayBack)));
    const writtenSince = following(old, chosen, (text) => findName(text, to, from));
    let restored = [...chosen.values()].flat().length;
    const life = respell(old, chosen, (passage) => {
      const way = ways.get(passage.key);
      if (!way || way.fingerprint !== hashToken(passage.text)) return writtenSince(passage);
      if (labels[0]?.wayBack[passage.key]) restored += way.swaps.length;
      return way.swaps;
    });
    if (restored === 0) {
      throw new Refusal('edit_conflict', m.respelling_all_changed());
    }

    await storeLife(services, author, old, life, forgetCorrection(db, author.id, id));
    return { restored, left: all.reduce((sum, row) => sum + row.places, 0) - restored };
  });
}
