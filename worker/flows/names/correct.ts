import { and, eq, sql } from 'drizzle-orm';
import type { Author } from '../../../schema/accounts';
import type { Correction, Swap, Undone, WayBack } from '../../../schema/names';
import type { NewCorrection } from '../../../schema/requests/names';
import { corrections } from '../../../schema/tables/names';
import { follow, neighborsOf, type Ruling } from '../../answers/names/follow';
import { asTables, given } from '../../answers/names/rows';
import { applySwaps, findMisspelled, findName } from '../../answers/names/spelling';
import { notFound, Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services';
import { hashToken, newId } from '../../platform/tokens';
import { type Life, listPassages, mapPassages, type Passage, readLife } from './passages';
import { changedMeanwhile, storeLife } from './store';

/** The swaps to make in each answer, by its id. */
type Chosen = Map<string, Swap[]>;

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
  return ({ text, sources }) =>
    sources.some((id) => chosen.has(id))
      ? follow(
          text,
          find(text),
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

function choose(life: Life, { from, to, places }: NewCorrection): Chosen {
  const chosen: Chosen = new Map();
  for (const [id, ticked] of Map.groupBy(places, (place) => place.answerId)) {
    const answer = life.answers.find((one) => one.id === id && one.status === 'complete');
    if (!answer || ticked.some(({ revision }) => revision !== answer.revision)) throw changedMeanwhile();
    const offsets = new Set(ticked.map(({ at }) => at));
    const swaps = findMisspelled(answer.text, from, to).filter(({ at }) => offsets.has(at));
    if (swaps.length < offsets.size) throw new Refusal('invalid_input', 'The name is not in one of the chosen places.');
    chosen.set(id, swaps);
  }
  return chosen;
}

export async function correctName(services: Services, author: Author, request: NewCorrection): Promise<Correction> {
  const { db, now } = services;
  const { from, to } = request;
  const old = await readLife(db, author.id);
  const chosen = choose(old, request);
  const swapsIn = following(old, chosen, (text) => findMisspelled(text, from, to));

  const ways = new Map([...chosen.keys()].map((id): [string, WayBack] => [id, {}]));
  const remember = ({ key, text, sources }: Passage, swaps: Swap[]): void => {
    const made = applySwaps(text, swaps);
    const way = ways.get(sources.find((id) => ways.has(id)) ?? '');
    // One that was right already is noted too, so that undoing knows to leave it.
    if (way && (swaps.length > 0 || made.text.includes(to)))
      way[key] = { fingerprint: hashToken(made.text), swaps: made.back };
  };
  for (const { id, text } of old.answers) remember({ key: 'answer', text, sources: [id] }, chosen.get(id) ?? []);
  for (const passage of listPassages(old)) remember(passage, swapsIn(passage));

  const id = newId();
  const rows = [...ways].map(([answerId, wayBack]) => ({ answerId, wayBack, places: chosen.get(answerId)?.length }));
  const record = asTables(rows).map((table) =>
    db.insert(corrections).select(
      sql`select ${author.id}, ${id}, ${given('answerId')}, ${from}, ${to}, ${given('places')}, ${now().getTime()},
        ${given('wayBack')} from ${table}`,
    ),
  );
  await storeLife(services, author, old, respell(old, chosen, swapsIn), record);
  return { id, from, to, places: [...chosen.values()].flat().length };
}

/** Puts back exactly what was there, in each answer that still reads as the correction left it. */
export async function undoCorrection(services: Services, author: Author, id: string): Promise<Undone> {
  const { db } = services;
  const which = and(eq(corrections.authorId, author.id), eq(corrections.id, id));
  const [rows, old] = await Promise.all([db.select().from(corrections).where(which), readLife(db, author.id)]);
  if (!rows[0]) throw notFound('Correction');
  const { from, to } = rows[0];

  const texts = new Map(old.answers.map((answer) => [answer.id, answer.text]));
  const standing = rows.filter((row) => row.wayBack.answer?.fingerprint === hashToken(texts.get(row.answerId) ?? ''));
  if (standing.length === 0) {
    throw new Refusal(
      'edit_conflict',
      'These answers have all changed since. Undo any later correction first, or correct the name again.',
    );
  }
  const chosen: Chosen = new Map(standing.map((row) => [row.answerId, row.wayBack.answer?.swaps ?? []]));
  const ways = new Map(standing.flatMap((row) => Object.entries(row.wayBack)));
  const writtenSince = following(old, chosen, (text) => findName(text, to, from));
  const life = respell(old, chosen, (passage) => {
    const way = ways.get(passage.key);
    return way && way.fingerprint === hashToken(passage.text) ? way.swaps : writtenSince(passage);
  });

  await storeLife(services, author, old, life, [db.delete(corrections).where(which)]);
  const restored = [...chosen.values()].flat().length;
  return { restored, left: rows.reduce((sum, row) => sum + row.places, 0) - restored };
}
