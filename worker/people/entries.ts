import { and, inArray, sql } from 'drizzle-orm';
import { m } from '#messages';
import type { Author } from '../../schema/accounts';
import { HERSELF, type LifeEntry, type PeopleAndYears } from '../../schema/life';
import type { LifeChange } from '../../schema/requests/life';
import { answers } from '../../schema/tables/answers';
import { lifeEntries } from '../../schema/tables/people';
import { asHerself } from '../accounts/actor';
import { type AnswerRow, inOrderTold, isComplete, selectAnswers, visibleTo } from '../answers/answers';
import { languageOf } from '../answers/language';
import { rulesFor } from '../language/rules';
import { commit, listOf, read, reading, together } from '../platform/database';
import { notFound, Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';
import { sketchTopicOf } from '../questions/sketch';
import { keepFacts, knownOf, learnedFrom } from './known';
import { eventsIn, factsOf, type Known, keyOf, peopleAndYears, peopleIn } from './life';
import { applySwaps, findMisspelled } from './spelling';

export const MOST_ENTRIES = 300;
const ANSWERS_AT_ONCE = 25;

/** People are named early, and a life at its limit must be read within one request. */
const CHARACTERS_READ = 10_000;

/** What is known once these answers, too, have been read as they now stand. */
export async function learnFrom({ db }: Services, author: Author, known: Known, told: AnswerRow[]): Promise<Known> {
  const learned: Known['learned'] = {};
  for (const answer of told.filter(({ id, revision }) => known.learned[id]?.revision !== revision)) {
    const rules = rulesFor(languageOf(answer, author)).interview;
    const heard = rules?.hear(answer.text.slice(0, CHARACTERS_READ), sketchTopicOf(answer.questionId));
    if (heard) learned[answer.id] = learnedFrom(answer, heard);
  }
  await commit(db, keepFacts(db, author.id, learned));
  return { ...known, learned: { ...known.learned, ...learned } };
}

async function catchUp(services: Services, author: Author): Promise<Known> {
  const { db } = services;
  const herself = asHerself(author.id);
  const revisions = db
    .select({ id: answers.id, revision: answers.revision })
    .from(answers)
    .where(and(visibleTo(herself), isComplete))
    .orderBy(...inOrderTold);
  let [known, told] = await read(
    db,
    together(
      knownOf(db, author.id),
      reading([revisions] as const, ([rows]) => rows),
    ),
  );
  const unread = told.filter(({ id, revision }) => known.learned[id]?.revision !== revision).map(({ id }) => id);
  while (rulesFor(author.language).interview && unread.length > 0) {
    const some = await selectAnswers(db, herself, inArray(answers.id, listOf(unread.splice(0, ANSWERS_AT_ONCE))));
    known = await learnFrom(services, author, known, some);
  }
  return known;
}

export async function readPeopleAndYears(services: Services, author: Author): Promise<PeopleAndYears> {
  return peopleAndYears(await catchUp(services, author), author.dateOfBirth);
}

/** What a first change to `id` builds on, and the part of the change that applies to it. */
function entryFor(known: Known, id: string, change: LifeChange): [start: LifeEntry, change: LifeEntry] {
  const { kind, what, year, place, never, ...aboutPerson } = change;
  const { removed } = change;
  if (id === HERSELF) return [{}, { year, place, never }];
  const event = eventsIn(known).find((one) => one.id === id);
  if (event)
    return [
      { kind: event.kind, of: { names: [keyOf(event.what)], relation: null } },
      { what, year, removed },
    ];
  const person = peopleIn(known).find((one) => one.id === id);
  if (!person && kind && what) return [{ kind }, { what, year }];
  const { name, relation } = { ...person, ...aboutPerson };
  if (!person && name === undefined && relation === undefined) throw notFound('Entry');
  if (!name && !relation) {
    throw new Refusal('invalid_input', m.refused_entry_nameless(), { field: 'name' });
  }
  return [person ? { of: { names: person.names.map(keyOf), relation: person.relation } } : {}, aboutPerson];
}

/** Corrects or adds one person or event. Only the fields given are written, so two tabs undo nothing of each other's. */
export async function changeEntry(
  services: Services,
  author: Author,
  id: string,
  change: LifeChange,
): Promise<PeopleAndYears> {
  const { db } = services;
  const known = await catchUp(services, author);
  if (known.entries.length >= MOST_ENTRIES && !known.entries.some((row) => row.id === id)) {
    throw new Refusal('too_large', m.refused_too_many_entries({ mostEntries: MOST_ENTRIES }));
  }
  const [start, changed] = entryFor(known, id, change);
  const given = Object.entries(changed).filter(([, value]) => value !== undefined);
  // Not json_patch, to which null means "remove": a name that she has blanked must stay blank.
  const fields = given.map(([field, value]) => sql`, ${`$.${field}`}, json(${JSON.stringify(value)})`);
  await db
    .insert(lifeEntries)
    .values({ authorId: author.id, id, entry: { ...start, ...changed } })
    .onConflictDoUpdate({
      target: [lifeEntries.authorId, lifeEntries.id],
      set: { entry: sql`json_set(${lifeEntries.entry}${sql.join(fields)})` },
    });
  return peopleAndYears(await read(db, knownOf(db, author.id)), author.dateOfBirth);
}

/** Her entries go on applying to someone whose name she has respelled in her answers. */
export function followSpelling(known: Known, from: string, to: string, language?: string): Known {
  const heirs = new Map(
    factsOf({ ...known, hidden: new Set() }, 'person', 'move', 'work').map((fact) => {
      const name = (fact.kind === 'person' ? fact.name : fact.what) ?? '';
      return [keyOf(name), keyOf(applySwaps(name, findMisspelled(name, from, to, language)).text)];
    }),
  );
  const entries = known.entries.map(({ id, entry }) => {
    const { of } = entry;
    if (!of) return { id, entry };
    const names = [...new Set(of.names.flatMap((key) => [key, heirs.get(key) ?? key]))];
    return { id, entry: { ...entry, of: { ...of, names } } };
  });
  return { ...known, entries };
}
