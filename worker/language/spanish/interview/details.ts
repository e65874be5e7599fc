import { wordSet } from '../../../../schema/words';
import type { Remark } from '../../hearing';
import type { Token } from '../../tokens';
import { isDoubtful } from './people';

const THINGS = Object.entries({
  spot: wordSet(`hacienda rancho finca granja huerta huerto patio cocina escuela colegio iglesia catedral mercado tienda
    taller fábrica molino río playa plaza jardín biblioteca teatro cine panadería internado hotel puerto lago
    estación oficina universidad muelle parque barrio aldea isla redacción cantina restaurante`),
  thing: wordSet(
    'bicicleta muñeca guitarra piano acordeón radio baúl vestido reloj carreta coche camioneta barco tren violín carruaje',
  ),
  animal: wordSet('perro perra perrito gato gata caballo yegua burro mula vaca loro cabra'),
  occasion: wordSet(
    'fiesta baile boda feria procesión bautizo viaje excursión cosecha banquete circo tertulia concierto desfile',
  ),
});
const ARTICLES = new Map(
  Object.entries({ el: 'el', al: 'el', la: 'la', un: 'un', una: 'una', mi: 'su', nuestro: 'su', nuestra: 'su' }),
);

/** Things that can be read back to her without presuming anything. */
export function detailsIn(sentence: Token[]): { at: number; end: number; remark: Remark }[] {
  return sentence.flatMap(({ key }, at) => {
    const [article, noun] = [ARTICLES.get(key), sentence[at + 1]];
    const cue = article && noun?.gap === ' ' && THINGS.find(([, nouns]) => nouns.has(noun.text))?.[0];
    // "Como un perro" is a figure of speech, and "el tren de vida" is no train.
    const isPartial = sentence[at - 1]?.key === 'como' || /^del?$/.test(sentence[at + 2]?.key ?? '');
    if (!cue || isPartial || isDoubtful(sentence, at)) return [];
    return { at, end: at + 2, remark: { cue, subject: noun.text, reminder: `Mencionó ${article} ${noun.text}.` } };
  });
}
