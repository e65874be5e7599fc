import { tokenize } from '../tokens';

const FEWEST_WORDS = 8;
const WARMING_UP = /^(?:(?:pues|bueno|este|eh|em|ay|ah|mire)[,.…]* )+/;
/** With accents, which part "sí" from "si" and "él" from "el". */
const LEANS =
  /^(?:(?:sí|no|si|claro|nunca|también|tampoco)[,.]|(?:sí|claro que|creo que (?:sí|no)|porque|él|ella|ellos|ellas|eso|sobre todo|más que nada) )/;

export function needsLeadIn(text: string): boolean {
  const opening = text.trim().slice(0, 300).normalize().toLowerCase().replace(/[¡!]/g, '').replace(WARMING_UP, '');
  const words = tokenize(opening);
  const standsAlone = words.length > 3 && /^(?:mis?|nuestr[oa]s?|yo|naci)$/.test(words[0]?.key ?? '');
  return LEANS.test(opening) || (words.length < FEWEST_WORDS && !standsAlone);
}
