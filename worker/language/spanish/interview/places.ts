import { wordSet } from '../../../../schema/words';
import type { Token } from '../../tokens';
import { CALENDAR, GIVEN_NAMES } from '../known-words';
import { nameAt } from '../names';
import { leadUp } from '../sentences';
import { asName, isDoubtful, type Sighting } from './people';

const FEASTS = wordSet('navidad nochebuena semana pascua cuaresma carnaval ano reyes');
const BORN = /\bnaci(?: \w+){0,7} en$/;
export const SETTLED =
  /\b(?:(?:vivi|vivimos|viviamos|yo vivia|creci|me crie) en|(?:me mude|nos mudamos|emigre|emigramos|a vivir) a)$/;
const VISITED =
  /\b(?:(?:llegue|llegamos|fui|fuimos|volvi|volvimos|regrese|regresamos|viaje|viajamos|llegada|pase|me dirigi|me llevaron|me mandaron|ibamos|vine|vinimos) a|(?:parti|sali|salimos) para|(?:estuve|estuvimos|estabamos|trabaje|estudie|permaneci|desembarque|me quede|me instale|estaba yo|yo estaba|mi (?:\w+ )?(?:estancia|estadia|permanencia|vida|casa|infancia)) en)$/;
/** "En Managua conocí a…" */
const THERE = /^(?:yo|me|nos|conoci|tuve|vi|vivi|pase|encontre|estuve|trabaje|aprendi|teniamos|viviamos)$/;

/** Only places that she says she was in. */
export function placesIn(sentence: Token[]): Sighting[] {
  return sentence.flatMap((token, at): Sighting[] => {
    if (!token.capitalized || GIVEN_NAMES.has(token.key) || CALENDAR.has(token.key) || FEASTS.has(token.key)) return [];
    const lead = leadUp(sentence, at, 9);
    const article = /^(?:el|la|los|las)$/.test(token.key) ? 1 : 0;
    const { length } = nameAt(sentence, at + article);
    const end = at + article + length;
    const wasThere =
      SETTLED.test(lead) || VISITED.test(lead) || (lead === 'en' && THERE.test(sentence[end]?.key ?? ''));
    const kind = BORN.test(lead) ? 'birthplace' : wasThere && 'place';
    if (!kind || length === 0 || isDoubtful(sentence, at)) return [];
    const label = asName(sentence.slice(at, end));
    return [
      { at, end, mention: { subject: label.toLowerCase(), label, relation: null, kind, tone: 'plain', weight: 4 } },
    ];
  });
}
