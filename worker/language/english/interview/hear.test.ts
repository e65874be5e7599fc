import { expect, it } from 'vitest';
import { hear, soundsSomber } from './hear';

const labels = (text) => hear(text).mentions.map(({ label }) => label);

it.each([
  ['My older sister Ruth taught me to read.', ['your older sister Ruth']],
  ['my sister ruth taught me and my mom helped', ['your sister Ruth', 'your mom']],
  ['my sister in law came to stay', ['your sister-in-law']],
  ['We spent summers with Aunt Zelda.', ['Aunt Zelda']],
  ['Mrs. Okafor gave me a book.', ['Mrs. Okafor']],
  ['Helen and I shared a desk.', ['Helen']],
  ['Mama kept hens.', ['your mother']],
  ['We moved to Little Falls in June.', ['Little Falls']],
  ['then we moved to new york', ['New York']],
  ['we got married that spring', ['your wedding']],
  ['I told my sister Tom was ill.', ['your sister']],
])('hears %j', (text, expected) => expect(labels(text)).toEqual(expected));

it.each([
  'Yes. That is right.',
  'I never had a sister.',
  'His sister came, and her Aunt Zelda too.',
  "My friend's sister was a nurse.",
  'She was like my sister.',
  'Tom shouted, "My sister is here!"',
  'he said my brother is a doctor',
  'It is my mother tongue.',
  'My dear wife, the letter began.',
  'He introduced me, this is my friend Ivy.',
  'I thanked Mr. President.',
  'I went to Mabel for advice.',
  'We never went to Paris.',
  'I wish we lived in Paris.',
  'He lived in Chicago.',
  'I was born in March.',
  'I went to Ohio State.',
  'We lived in Grandpa’s house.',
  'They got married in June.',
  'We saw Elizabeth Taylor once.',
])('presumes nothing from %j', (text) => expect(labels(text)).toEqual([]));

it.each([
  ['My brother died that winter.', 'tender'],
  ['i lost my husband in the spring', 'tender'],
  ['My father beat us.', 'painful'],
  ['My father drank.', 'painful'],
  ['I never knew my father.', 'painful'],
  ['My father drank coffee until the fire died down.', 'plain'],
])('takes %j as %s', (text, tone) => expect(hear(text).mentions.map((one) => one.tone)).toEqual([tone]));

it('takes no place or remark from an answer about danger', () => {
  expect(hear('We lived in Warsaw. I walked to the ghetto wall every day.')).toMatchObject({
    somber: true,
    mentions: [],
    remarks: [],
  });
});

it('quotes only whole statements of her own', () => {
  const text =
    'I decided to leave the bank that spring. He said, "I loved every day at the mill." If it rained, we stayed in the barn all day.';
  expect(hear(text).remarks.map(({ reminder }) => reminder)).toEqual([
    'You said, “I decided to leave the bank that spring.”',
  ]);
});

it('picks out a detail in dictation, but not half a phrase or what she never had', () => {
  const { remarks } = hear('we slept in the old attic and i painted the barn door but we never had a piano');
  expect(remarks.map(({ reminder }) => reminder)).toEqual(['You mentioned the old attic.']);
});

it.each([
  'We sat for a couple of hours.',
  'I started to go there back and forth.',
  'I met him some years ago in a big hotel lobby.',
  'I made some maps of the copper mine and everything.',
  'We hated the summer mosquitoes, the mud and the endless weeding.',
])('does not read back %j', (text) => expect(hear(text).remarks).toEqual([]));

it.each([
  ['We moved to a flat above the tailor.', 'move'],
  ['I worked for a printer on Canal Street.', 'job'],
  ['I built a kite from newspaper and string.', 'making'],
  ['We rowed along the shore until sunset.', 'ride'],
])('finds a question that fits the verb of %j', (text, cue) => expect(hear(text).remarks[0].cue).toBe(cue));

it('prefers a detail to a plain scene', () => {
  const { remarks } = hear('We carried apples, pears, plums and walnuts down to the cellar.');
  expect(remarks.map(({ cue }) => cue)).toEqual(['room', 'scene']);
});

it.each([
  ['Then he passed, um, away in the spring.', true],
  ['He’s gone now.', true],
  ['She was afraid of him.', true],
  ['The wind died down, and we went out.', false],
  ['We walked to the river.', false],
])('a glance at "%s" agrees with hearing it', (text, somber) => {
  expect([soundsSomber(text), hear(text).somber]).toEqual([somber, somber]);
});

const CHORES =
  'We had hens and a pig, and on Saturdays we took the eggs to market and bought flour, tea and a ribbon each.';

it.each([
  ['My father beat me with his belt.', 'violence'],
  [`My father beat me. ${CHORES}`, 'violence'],
  [`${CHORES} My brother Tom died. ${CHORES}`, 'death'],
  ['I told my sister.', undefined],
  [`My brother beat me at draughts. ${CHORES}`, undefined],
])('neither few words nor ordinary ones change how grave %j is', (text, gravity) =>
  expect(hear(text).gravity).toBe(gravity),
);
