import { MAX_PLACES, type Place } from '../../../schema/names';
import type { Respelling } from '../../../schema/requests/names';
import type { Actor } from '../../accounts/actor';
import { readsAsName } from '../../language/names';
import { around, findMisspelled, saysName } from '../../people/spelling';
import type { Services } from '../../platform/services';
import { hashToken } from '../../platform/tokens';
import { type Labels, mapLabels, readLabels } from './labels';
import { listPassages } from './passages';

interface Text {
  id: string;
  revision: number;
  text: string;
  within?: string;
}

/** The texts whose places she rules on: her answers, and what she has typed elsewhere. The rest follows those. */
export function textsToRuleOn({ role, author }: Actor, labels: Labels, name: string): Text[] {
  const answers = labels.manuscript.everyAnswer;
  // What she has typed elsewhere includes her people and the topics that she avoids.
  if (role === 'helper') return answers.filter(({ visibility }) => visibility !== 'private');
  const saying = new Set(answers.filter(({ text }) => saysName(text, name, author.language)).map(({ id }) => id));
  const typed = listPassages(labels, mapLabels)
    .filter(
      ({ within, sources, text }) =>
        within && saysName(text, name, author.language) && !sources.some((id) => saying.has(id)),
    )
    // These have no revision, so a hash tells whether one has changed since she looked.
    .map(({ key, text, within }) => ({
      id: key,
      text,
      within,
      revision: Number.parseInt(hashToken(text).slice(0, 7), 16),
    }));
  return [...answers, ...typed];
}

export async function findPlaces(services: Services, actor: Actor, { from, to }: Respelling): Promise<Place[]> {
  const { author } = actor;
  const labels = await readLabels(services, author);
  const places: Place[] = [];
  for (const { id, revision, text, within } of textsToRuleOn(actor, labels, from)) {
    for (const swap of findMisspelled(text, from, to, author.language).slice(0, MAX_PLACES - places.length)) {
      const { before, after } = around(text, swap);
      const likely = swap.found === text || readsAsName(swap.found, before, after, author.language);
      places.push({ answerId: id, revision, at: swap.at, found: swap.found, before, after, likely, within });
    }
  }
  return places;
}
