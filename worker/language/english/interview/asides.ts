import type { Aside } from '../../hearing';

/** Past this many words she is telling something, however she begins. */
const LONGEST = 16;

const PADDING =
  /\b(?:u+m+|u+h+|erm?|oh|well|now|dear|love|really|honestly|just|quite|goodness|sorry|i'm sorry|i'm afraid|you know|do you know|to be honest|at all|any ?more|thank you|please|hmm+|so|and|but)\b/g;
const ABOUT_IT =
  '(?: (?:much |anything |a thing )?(?:about |of )?(?:that|it|this|any of that|that one|that far back|one|any))?';

const KINDS: [Aside, RegExp][] = [
  [
    'forgot',
    new RegExp(
      `(?:no )?(?:i )?(?:do not|don't|dont|can't|cant|cannot|couldn't|could not) (?:remember|recall|know|think(?: of anything)?|say|tell you)${ABOUT_IT}|(?:i have |i've )?no idea|i(?: have|'ve)? forg[eo]t(?:ten)?|nothing comes to mind|it(?: was|'s) (?:too|such a) long (?:time )?ago|my mind(?: is|'s) (?:a )?blank`,
    ),
  ],
  [
    'told',
    /(?:i think |didn't )?i(?: have|'ve)? (?:already )?(?:told|tell) you(?: (?:about )?(?:that|this|it))?(?: already| before)?|you(?: have|'ve)? (?:already )?asked (?:me )?(?:that|this)(?: already| before)?|i(?: have|'ve)? already (?:said|answered)(?: that)?/,
  ],
  [
    'declined',
    /(?:no )?(?:i'd|i would) rather not(?: (?:say|talk about (?:it|that)|go on))?|(?:no )?i (?:don't|do not) want to(?: (?:talk about (?:it|that)|go on|say))?|(?:no )?(?:let's |we'll )?leave it (?:there|here|at that)|next question|not today|skip (?:it|that)/,
  ],
  [
    'talk',
    /is (?:this|it|that)(?: thing)? (?:on|working|recording)|(?:can you|are you) (?:hear me|there|listening)|hello|testing(?: one two(?: three)?)?|what was the question|how do i (?:stop|turn off) this(?: thing)?/,
  ],
];
const ASIDES = KINDS.map(([aside, { source }]) => [aside, new RegExp(`\\b(?:${source})(?![\\w'])`, 'g')] as const);

/** What she is doing instead, if a text tells nothing: "I don't remember", "is this thing on". */
export function asideIn(text: string, invited = false): Aside | undefined {
  if (text.length > LONGEST * 10) return undefined;
  const said = text
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/[^\p{L}\p{N}']+/gu, ' ');
  let rest = said.replace(PADDING, '').replace(/ +/g, ' ');
  if (
    invited &&
    /^ ?(?:yes|yeah|all right|ok(?:ay)?|i would|i will|i'd like (?:to|that)| )+$/.test(rest) &&
    rest.trim()
  )
    return 'willing';
  if (/^ ?(?:(?:m{2,}|hm+) ?)+$/.test(said)) return 'talk';
  if (invited && rest.trim() === 'no') return 'declined';
  const found = ASIDES.filter(([, pattern]) => {
    const before = rest;
    rest = rest.replace(pattern, '');
    return rest !== before;
  });
  return rest.trim() === '' ? found[0]?.[0] : undefined;
}
