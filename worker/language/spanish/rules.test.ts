import { describe, expect, it } from 'vitest';
import { rulesFor } from '../rules';
import { spellerFor } from '../spellings';
import { tidy } from '../tidy';
import { whenItHappened } from '../time';
import { titlesOf } from '../title';
import { tokenize } from '../tokens';
import { contradicts } from './interview/contradicts';
import { hear } from './interview/hear';
import { labelOf } from './relations';

const rules = rulesFor('es-MX');
const spoken = (text: string): string => tidy({ text, manner: 'spoken' }, 'es-ES').join('\n');

describe('tidying', () => {
  it.each([
    ['eh, vivíamos en en el campo', 'Vivíamos en el campo.'],
    ['Fuimos a, este, la casa de la de la abuela.', 'Fuimos a la casa de la abuela.'],
    ['No eh, fuimos todos.', 'No, fuimos todos.'],
    ['Era lindo, verdad? Y ahora, qué hago?', 'Era lindo, ¿verdad? Y ahora, ¿qué hago?'],
    ['qué alegría!', '¡Qué alegría!'],
  ])('makes %j into %j', (said, written) => expect(spoken(said)).toBe(written));

  it.each([
    'Y este, que era el mayor, era bueno, pues trabajaba.',
    'Bueno, pues con este, la cosa cambió.',
    'Era muy muy pobre, y a mi mi madre me dijo que que quería.',
    'Un tornillo de 5 mm de largo, ¿eh?',
    'La Sra. de Ruiz vino.',
    'Me miró. What is your name? Y yo: «eh, eh, no sé».',
  ])('leaves %j alone', (text) => expect(spoken(text)).toBe(text));

  it('gives a name its accent, and leaves a word that is also a name', () => {
    const spell = spellerFor(['Inés', 'Rosa'], [], 'es');
    expect(spell('mi tía rosa le dio una rosa a ines')).toBe('mi tía Rosa le dio una rosa a Inés');
  });
});

it.each([
  ['mil novecientos cincuenta y dos', ['1952']],
  ['dos mil tres', ['2003']],
  ['1.500 pesos y veintiún días', ['1500', '21']],
  ['entre cinco y seis, ciento veinte', ['5', '6', '120']],
  ['tres millones', ['3000000']],
])('reads the numbers in %j', (text, values) => {
  expect(rules.findFigures(tokenize(text)).map(({ value }) => value)).toEqual(values);
});

it.each([
  ['En mil novecientos sesenta nos fuimos.', 1960],
  ['Yo tenía doce años.', 12],
  ['Mi hermano tenía doce años.', undefined],
  ['A los dos años de casados nos fuimos.', undefined],
])('dates %j', (text, when) => expect(whenItHappened(text, 'es')).toBe(when));

it('takes titles from her words', () => {
  expect(titlesOf('La Sra. Ruiz llevó a mi tía Rita a la hacienda.', 'es')).toEqual([
    'Mi tía Rita',
    'La hacienda',
    'La Sra Ruiz llevó a…',
  ]);
});

it.each([
  ['Pues sí, en aquel tiempo todos íbamos a pie a la escuela.', true],
  ['Ella era la más alta de toda nuestra calle.', true],
  ['Mi madre criaba gallinas.', false],
  ['El pueblo no tenía luz ni agua en aquel tiempo.', false],
])('knows whether %j needs its question', (text, needs) => expect(rules.needsLeadIn(text)).toBe(needs));

it.each([
  ['Ay, pues ya no me acuerdo.', 'forgot'],
  ['Eso ya se lo conté.', 'told'],
  ['Prefiero no hablar de eso.', 'declined'],
  ['¿Me oye?', 'talk'],
  ['Sí.', undefined],
  ['No me acuerdo del año, pero llovía.', undefined],
])('takes %j for the aside %s', (text, aside) => expect(rules.asideIn(text)).toBe(aside));

describe('hearing', () => {
  it('keeps a name whole, and stores the relation in English', () => {
    const { mentions, facts } = hear('Mi tía María de los Ángeles Ruiz del Valle cosía.');
    expect(mentions).toMatchObject([{ label: 'su tía María de los Ángeles Ruiz del Valle', kind: 'elder' }]);
    expect(facts).toEqual([{ kind: 'person', name: 'María de los Ángeles Ruiz del Valle', relation: 'aunt' }]);
  });

  it('does not guess the sex of a cousin', () => {
    expect(labelOf({ name: 'Lupe', relation: 'cousin', dead: false, leaveAlone: false })).toBe('Lupe');
    expect(hear('Mi prima Lupe cantaba.').mentions[0]?.label).toBe('su prima Lupe');
  });

  it.each([
    ['Mi mamá murió en mayo.', 'death'],
    ['Se me murió el niño.', 'death'],
    ['Mi padre nos pegaba.', 'violence'],
    ['Tuvimos que huir de noche.', 'exile'],
    ['Me diagnosticaron cáncer.', 'illness'],
    ['Mi hijo dejó de hablarme.', 'estrangement'],
    ['Nunca me lo he perdonado.', 'shame'],
    ['Nunca se lo he contado a nadie.', 'first-telling'],
    ['Mi mamá se murió de risa.', undefined],
    ['Mi padre nunca nos pegó.', undefined],
    ['Se me murió la planta.', undefined],
  ])('hears %j as %s', (text, gravity) => expect(hear(text).gravity).toBe(gravity));

  it.each([
    ['Mi padre murió joven.', true],
    ['Mi padre, que en paz descanse, era sastre.', true],
    ['El perro de mi padre murió.', false],
    ['Mi padre casi se murió.', false],
    ['Cuando el caballo murió, mi padre lloró.', false],
    ['Cuando el caballo murió mi padre lloró.', false],
  ])('learns from %j whether he has died', (text, dead) => {
    expect(hear(text).facts).toEqual([{ kind: 'person', relation: 'father', ...(dead && { dead }) }]);
  });

  it('never brings up one who was cruel', () => {
    expect(hear('Mi padrastro me pegaba.')).toMatchObject({
      facts: [{ leaveAlone: true }],
      mentions: [{ tone: 'painful' }],
    });
  });

  it('learns her birth, moves, work and what she never had', () => {
    expect(hear('Nací en La Paz en 1941. Nos mudamos a Lima. Trabajé de costurera. Nunca me casé.').facts).toEqual([
      { kind: 'born', year: 1941, place: 'La Paz' },
      { kind: 'move', what: 'Lima', year: null },
      { kind: 'work', what: 'costurera', year: null },
      { kind: 'never', kin: 'partner' },
    ]);
  });

  it('takes nothing from what somebody else said', () => {
    expect(hear('Gritó: «mi madre murió».')).toMatchObject({ facts: [], gravity: undefined });
  });

  it('reads back a detail', () => {
    expect(hear('Íbamos en mi bicicleta.').remarks).toMatchObject([{ reminder: 'Mencionó su bicicleta.' }]);
  });

  it('knows a question that revives the dead or presumes children', () => {
    const people = [{ id: 'a', sources: [], name: null, relation: 'mother', dead: true, leaveAlone: false }];
    const asked = ['¿Cómo está su mamá?', '¿Cómo eran sus hijos?', '¿Cómo era su madre?'];
    expect(asked.map((one) => contradicts(one, { people, never: ['child'] }))).toEqual([true, true, false]);
  });
});
