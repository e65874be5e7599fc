import type { Aside } from '../hearing';
import { wordsOf } from '../tokens';
import { isHesitation } from './edit';

/** Past this she is telling something, however she begins. */
const LONGEST = 160;
const PADDING =
  /\b(?:ay|uy|pues|bueno|este|mire|la verdad|perdon|lo siento|gracias|por favor|y|pero|ya|ahorita|m?ij[oa])\b/g;
const ABOUT_IT = '(?: (?:muy )?bien| nada| mucho)?(?: (?:de )?(?:eso|esto|ello))?';

const KINDS = (
  [
    [
      'forgot',
      `(?:no )?(?:de eso |eso )?(?:yo )?no (?:me acuerdo|(?:lo )?recuerdo|(?:lo )?se|sabria decirle|se me ocurre)${ABOUT_IT}|(?:no tengo )?ni idea|se me (?:olvido|ha olvidado)`,
    ],
    [
      'told',
      '(?:eso )?(?:(?:se|te) lo|le|lo) (?:conte|dije|he contado|he dicho)(?: eso| antes)?|(?:eso )?me (?:lo )?pregunto(?: eso| antes)?',
    ],
    [
      'declined',
      `(?:no )?(?:de eso )?(?:prefiero no|preferiria no|mejor no|no quiero)(?: hablar| contarlo| decirlo| seguir)?${ABOUT_IT}|dejemoslo (?:ahi|asi|aqui)|(?:otra|siguiente) pregunta|hoy no`,
    ],
    [
      'talk',
      'me (?:oye|escucha)s?|(?:esto )?esta (?:grabando|encendido|prendido)(?: esto)?|hola|probando|cual era la pregunta|como se apaga(?: esto)?',
    ],
  ] satisfies [Aside, string][]
).map(([aside, source]) => [aside, new RegExp(`\\b(?:${source})\\b`, 'g')] as const);

export function asideIn(text: string, invited = false): Aside | undefined {
  if (text.length > LONGEST) return undefined;
  const said = wordsOf(text)
    .filter((word) => !isHesitation(word))
    .join(' ');
  let rest = said.replace(PADDING, '').replace(/ +/g, ' ').trim();
  if (
    invited &&
    (said === 'bueno' || /^(?:(?:si|claro(?: que si)?|esta bien|de acuerdo|vale|sigamos)(?: |$))+$/.test(rest))
  )
    return 'willing';
  if (invited && rest === 'no') return 'declined';
  const found = KINDS.filter(([, pattern]) => {
    const before = rest;
    rest = rest.replace(pattern, '');
    return rest !== before;
  });
  return rest.trim() === '' ? found[0]?.[0] : undefined;
}
