// These read words without accents, joined by spaces, with " . " between sentences.
import type { Gravity } from '../../hearing';
import { RELATIONS } from '../relations';

const anyOf = (...sources: string[]): RegExp => new RegExp(`\\b(?:${sources.join('|')})\\b`);

const KIN = `(?:mis?|nuestr[oa]s?) (?:\\w+ )?(?:${[...RELATIONS.keys()].join('|')}|bebe|nin[oa]|novi[oa])s?`;
export const DIED =
  '(?:murio|murieron|fallecio|fallecieron|ha muerto|habia muerto|ha fallecido|se ahogo|se suicido|se quito la vida)';
export const LOST =
  '(?:(?:muerte|fallecimiento|entierro|funeral|velorio) de|(?:perdi|perdimos|enterre|enterramos|mataron|fusilaron|asesinaron) a)';

/** "Muerto de risa", "casi se murió", "me pegó el sarampión". */
const FIGURATIVE =
  /\b(?:(?:mur|mor|muer)\w+ (?:de (?:la )?(?:risa|ganas|verguenza|miedo|sueno|envidia|aburrimiento|celos)|del susto)|(?:no|nunca|jamas|casi|por poco) (?:se |me |nos )?(?:murio|peg\w+|golpe\w+|maltrat\w+)|dia de (?:los )?muertos|pego (?:el|la|un susto|un grito))\b/g;

const GRAVE: [Gravity, RegExp][] = [
  [
    'violence',
    anyOf(
      '(?:me|nos) (?:pegaban?|pego|golpeaban?|golpeo|golpearon|maltrataban?|azotaban?|violo|violaron|violaba|torturaron)',
      'abus(?:o|aba|aron) de (?:mi|nosotr[oa]s)',
      `(?:pegaba|golpeaba|maltrataba|violaron|torturaron) a ${KIN}`,
      '(?:me|nos) (?:daban?|dio|dieron) (?:unas? )?palizas?',
      'fui (?:violad|torturad|maltratad)[oa]',
    ),
  ],
  [
    'death',
    anyOf(
      `${KIN} (?:\\w+ ){0,4}${DIED}`,
      `(?:${DIED}|${LOST}) ${KIN}`,
      `se (?:me|nos) ${DIED}(?! (?:el|la|un|una) (?!nin|bebe))`,
      `${KIN} l[oa]s? (?:mataron|fusilaron|asesinaron|desaparecieron)`,
      'enviude|(?:quede|me dejo) viud[oa]|nacio muert[oa]|perdi (?:al|el|un) bebe',
    ),
  ],
  [
    'shame',
    anyOf('me averguenzo|(?:todavia|aun) me da verguenza|(?:nunca|no) me (?:lo )?(?:he perdonado|perdono|perdonare)'),
  ],
  [
    'first-telling',
    anyOf(
      '(?:nunca|jamas|no) (?:se lo|le|lo) (?:he |habia )(?:contado|dicho)(?: esto)? a nadie|nunca se lo (?:conte|dije) a nadie|primera vez que (?:lo cuento|cuento esto|hablo de esto)',
    ),
  ],
  [
    'exile',
    anyOf(
      '(?:tuve|tuvimos) que (?:huir|exiliar(?:me|nos))|(?:me|nos) (?:deportaron|desterraron|exiliamos|exilie)|(?:hui|huimos) del? (?:pais|la guerra)|(?:salimos|partimos|fuimos|sali) al exilio|lo perdimos todo',
    ),
  ],
  [
    'illness',
    anyOf(
      '(?:me|le) (?:diagnosticaron|detectaron|amputaron)',
      `(?:tuve|tengo|me dio|${KIN} (?:\\w+ )?(?:tuvo|tiene|tenia)) (?:un |una )?(?:cancer|infarto|derrame|embolia|alzheimer|demencia|polio|leucemia)`,
    ),
  ],
  [
    'estrangement',
    anyOf(
      '(?:me|nos) abandono|no nos hablamos|(?:dejo de|no volvio a) hablarme|nunca (?:mas )?(?:nos )?volvimos a hablar(?:nos)?|me (?:echo|echaron|corrio|corrieron) de (?:la )?casa',
    ),
  ],
  [
    'unspoken',
    anyOf(
      '(?:el peor dia|lo mas duro|lo peor) de mi vida|(?:todavia|aun) me duele (?:recordar|hablar|pensar)\\w*|nunca lo (?:he superado|supere)',
    ),
  ],
];

const LOSS = anyOf(
  DIED,
  'muerte|muert[oa]s?|morir|difunt[oa]|entierro|funeral|velorio|suicidio|mataron|asesin\\w+|fusil[ao]\\w+|viud[oa]|en paz descanse|cadaver|pego un tiro|moribund[oa]|agonia',
);
const HURT = anyOf(
  'borrach[oa]|alcoholic[oa]|divorci\\w+|nos separamos|infiel|maltrat\\w+|palizas?|cruel|violent[oa]|se fue con otr[oa]|le tenia(?:mos)? miedo',
);
const DANGER = anyOf(
  'carcel|pres[oa]s?|prision\\w*|bombarde\\w+|guerra|refugiad[oa]s?|terremoto|epidemia|balazos?|tiroteo|incendio|cancer|pasa(?:ba)?mos hambre|desaparecid[oa]s?|herid[oa]s?',
);
const TROUBLE = anyOf('llor\\w+|miedo|triste\\w*|dolor|sufri\\w+|hospital|enferm\\w+|culpa|verguenza');
const CHEER = anyOf('risas?|rei(?:a)?mos|carcajadas?|feliz|felices|alegria|divertid[oa]|me encantaba');

export function feelingsIn(keys: string) {
  const said = keys.replace(FIGURATIVE, '.');
  const gravity = GRAVE.find(([, pattern]) => pattern.test(said))?.[0];
  const [loss, hurt] = [LOSS.test(said), HURT.test(said)];
  const somber = gravity !== undefined || loss || hurt || DANGER.test(said);
  const troubled = somber || TROUBLE.test(said);
  return { gravity, loss, hurt, somber, troubled, cheerful: !troubled && CHEER.test(keys) };
}
