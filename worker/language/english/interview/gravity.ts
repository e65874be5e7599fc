// Whether an answer tells something grave. Rules catch what is said in so many words, and a score catches what is told sideways.

import type { Gravity } from '../../hearing';
import { featuresOf, STRETCH, scoreOf } from './gravity-score';

const any = (...lists: string[]): string => `(?:${lists.join('|').replace(/\s*\n\s*/g, '|')})`;
const matcher = (...lists: string[]): RegExp => new RegExp(` ${any(...lists)}(?= )`, 'g');

const DEAR =
  any(`mother|mom|mum|mam|mama|mommy|mummy|father|dad|daddy|papa|parents|husband|wife|son|daughter|boy|girl|baby|child
  children|brothers?|sisters?|twin|grand\\w+|friend|fianc\\w+|sweetheart|uncle|aunt|cousin|eldest|youngest|first|lad|family|people`);
const MY = `(?:my|our) (?:\\w+ ){0,2}${DEAR}`;
const THEM = `(?:him|her|them|${MY})`;
const ME = '(?:me|us)';
const A_LONG_TIME = '(?:\\S+ ){0,3}(?:years|since|again)';
const NOT = "(?:never|not|\\w+n't|havent|hasnt|didnt|dont|doesnt|wont|cant|couldnt|wouldnt)";

/** Said of nothing grave. They are taken out before the rest is looked for. */
const FIGURES_OF_SPEECH = matcher(
  `(?:nearly|almost|could have|just about|thought i'd) (?:died?|had a (?:heart attack|stroke)|killed \\w+)|died (?:laughing|of \\w+ment|out|down|away)
  (?:battery|engine|car|fire|phone|radio|wind|motor|light|conversation|plants?|van|tractor|television|line) (?:\\w+ )?(?:died|was dead|went dead)
  to die for|dying (?:to|for)|to death|kill\\w+ (?:time|me|ourselves|myself laughing|two birds)|would(?: have)? kill\\w*|dressed to kill
  dead (?:of|end|tired|set|center|centre|heat|ringer|easy|on|keen|straight|right|to the world)|drop dead|funeral (?:director|home|parlou?r)
  buried \\w+ (?:in the sand|up to|in a book)|buried (?:in|under) (?:\\w+ )?(?:books?|work|paperwork|snow|sand|leaves)|buried (?:a|the) (?:time|treasure|hatchet)
  beat (?:me|us|him|her|them) (?:at|to it|by|in the|\\w+ nil|hollow|every time)|(?:was|is|were) (?:pure |sheer )?(?:torture|murder)|hit (?:me|us) (?:that|like|then|with a (?:snow|pillow))\\w*
  stroke of (?:luck|genius|midnight)|(?:am|i'm|im|he's|she's|is) a cancer|(?:a|what a|such a) shame|guilty (?:secret|pleasure)|drowned (?:out|rats?|in (?:gravy|custard|cream|butter|sauce|syrup|paperwork|work))
  lost (?:my|our|his|her) (?:heart|way|voice|nerve|head|temper)|passed (?:on the|away the|the|it|my)|would disown|(?:dog|cat|puppy) (?:looked|was) (?:so )?(?:ashamed|guilty)
  left (?:me|us) (?:in (?:the|charge|stitches)|at the|with (?:the|a)|a|an|the|his|her|some)|murdered (?:that|the|a) \\w+|(?:bath|sex|stink|water) bombs?`,
);

/** Each is enough by itself. The first kind that is found is the one that counts. */
const PLAIN: [Gravity, RegExp][] = [
  [
    'violence',
    matcher(
      `(?:beat|beating|hit|hitting|whipped|thrashed|flogged|punched|kicked|slapped|strangled|choked|stabbed|burned|attacked|dragged|tied) (?:${ME}|${MY})
      (?:was|were|got|been|being) (?:\\w+ )?(?:beaten|attacked|stabbed|shot(?! (?:on|through|with))|mugged|robbed|assaulted|whipped|flogged|lynched|interfered with|violent|cruel|brutal)
      rap(?:ed?|ing)|molest\\w+|abus(?:ed?|ive)|tortured|massacre\\w*|lynch\\w+|machetes?|at (?:gun|knife) ?point|(?:gun|knife) to my|forced himself|had his way
      broke my (?:jaw|nose|ribs?|cheek\\w*)|hands? (?:a?round|on) my (?:neck|throat)|(?:his|her) fists|(?:took|take|with|used) (?:his|her|the|a|their) (?:belt|strap|cane) (?:to|on|buckles?)
      knock\\w* (?:${THEM}|${ME}) (?:about|around)|la(?:y|id) (?:a hand|hands|into) (?:on )?${ME}|raised? his hand to|(?:shot|fired) into the crowd|opened fire|bomb went off
      walk\\w* into (?:a door|doors|things)|(?:hide|hid|cover|covered) the (?:bruises|marks)|(?:came|come|coming|crept|creep) (?:in)?to my (?:room|bed) at night|touched me`,
    ),
  ],
  [
    'death',
    matcher(
      `died|was dying|is dying|(?:is|was|were|are|found \\w+|both|all) dead|(?:his|her|their|\\w+'s) (?:death|funeral|grave|ashes|coffin|headstone)|the (?:funeral|undertaker|coroner|inquest|wake|coffin)
      buried (?:${THEM}|two|three|both)|widow(?:ed|er)|a widow|suicide|still ?born|miscarri\\w+|drowned|murdered|(?:was|were|got|been) killed|killed (?:him|her|them|himself|herself|${MY}|in action|outright)
      passed (?:away|on|over|in|last|when|\\w+ years)|${DEAR} passed|(?:i|we) lost (?:both |all |two of )?(?:${THEM}|both|the baby|a (?:baby|child|son|daughter)|two|three)|since (?:i lost|\\w+ (?:went|passed))
      (?:he|she|they|parents)(?: is| was| are|'s|'re)(?: all| both)? gone(?! (?:i'm|to|out|off|for|back|up|down|home|by))|been gone \\w+ (?:years|months)|no longer with us|took (?:his|her) own life|${NOT} (?:came|come|make it) (?:home|back) (?:from|again)|never came (?:home|back)
      only lived|lived (?:only|just|for) (?:\\w+ ){1,2}(?:hours?|days?|weeks?)|${NOT} (?:wake|woke) up|${NOT} (?:survive|pull through|live to see)|slipped away|was taken from us|(?:god|the lord|cancer|fever|the sea|the war) took (?:${THEM})
      (?:returned|gone|went) to (?:allah|god|glory|heaven|be with)|laid (?:${THEM}) to rest|last breath|(?:say|said) kaddish|s(?:a|i)t shiva|the telegram (?:came|boy)|put (?:him|her) (?:down|to sleep)|the one who found (?:him|her)`,
    ),
  ],
  [
    'illness',
    matcher(
      `cancer|tumou?r|leuk[ae]+mia|chemo\\w*|radiotherapy|mastectomy|diagnos(?:ed|is)|dementia|alzheimer\\S*|parkinson\\S*|schizophren\\w+|multiple sclerosis|motor neurone?|hiv|dialysis|hospice|terminal|palliative
      (?:had|got|caught|with) (?:the )?(?:polio|tb|tuberculosis|meningitis|diphtheria|typhoid|consumption)|iron lung|sanatorium|(?:the|an) asylum|(?:mental|psychiatric) (?:hospital|ward)|electric shocks?
      (?:a|the|my|his|her) (?:\\w+ )?(?:stroke|heart attack)|(?:a|nervous|complete) breakdown|(?:had|with|my|terrible|severe) depression|amputat\\w+|took (?:off )?my (?:leg|foot|breast)|paraly[sz]ed|in a coma|going blind|los\\w+ my (?:sight|eyesight|memory|words)
      (?:months|weeks|long) to live|given me \\w+ (?:months|weeks)|keep me comfortable|it(?: has|'s) spread|${NOT} know (?:who i am|me any ?more|my name)|${NOT} see the point of (?:living|getting up|going on)|found a lump|shadow on (?:my|the|his|her) lung`,
    ),
  ],
  [
    'exile',
    matcher(
      `fled|flee|refugees?|deport\\w+|in(?:to)? exile|expelled from|intern(?:ed|ment)|concentration camp|the (?:camps|ghetto)|auschwitz|displaced|stateless|kindertransport|asylum|partition
      had to (?:escape|get out of)|(?:drove|driven|forced|put|thrown|turned) (?:${ME} )?(?:out of|off|from) (?:our|my) (?:village|land|homes?|country|farm)|${NOT} (?:\\w+ ){0,3}(?:go|went|gone) (?:back )?home again|(?:could|can) never go (?:back|home)|never been able to go back
      never saw (?:my|our|the) (?:\\w+ )?(?:country|home|village|house|town|city) again|(?:gave|given) (?:us )?(?:\\w+ ){1,3}(?:days|hours?|minutes) to (?:pack|leave|get out)|stripped \\w+ of (?:my|our) citizenship|forbidden to (?:return|set foot)
      took me (?:off|from|away from) my (?:mother|family|people)|(?:with )?(?:only |just )?what we could carry|the clothes (?:we stood|on our backs)|my name was on (?:a|the) list`,
    ),
  ],
  [
    'estrangement',
    matcher(
      `estranged|disown\\w*|shunned|cast (?:me|us) out|cut (?:${THEM}|${ME}) (?:off|out of)|cut off from|${NOT} (?:spoke|spoken|speak|talked) (?:to \\w+ |a word )?(?:(?:in|for) ${A_LONG_TIME}|since|again|any ?more)|${NOT} (?:seen|heard from) ${THEM} (?:(?:in|for) ${A_LONG_TIME}|since)
      (?:nothing|anything) (?:more )?to do with (?:me|us|him|her)|${NOT} (?:want to know|speak to|talk to) me(?! for (?:a|an|the))|we ${NOT} speak|fell out (?:with ${MY} )?over (?:the|her|his|\\w+'s) (?:will|money|farm|house)|${NOT} (?:forgave|forgiven|forgive) (?:me|him|her|them)|${NOT} let me see (?:the|my)|walked out(?! (?:of the|to|on?to|with|together|into))|abandoned (?:${ME})
      (?:he|she|${DEAR}) left (?:${ME}|when|for another)|(?:had|has) no (?:daughter|son)|dead to (?:me|him|her|them)|(?:came|comes?) back unopened|return to sender|looks? (?:straight |right )?through me|cross\\w* the (?:street|road) (?:\\w+ ){0,5}(?:avoid|not to|rather than)`,
    ),
  ],
  [
    'shame',
    matcher(
      `(?:i'm|im|am|was|felt|feel|been|so|still) (?:\\w+ )?ashamed|(?:the|my|with|of|such) (?:shame|guilt)|humiliat\\w+|disgraced?|(?:forgiven?|forgave|despise|hated?) myself|worst thing i(?:'ve| have)? (?:ever )?d\\w+|${NOT} proud of|on my conscience
      (?:a|the) coward|informed on|i betrayed|gambled away|(?:i|we) (?:went to|did time in|was in) (?:prison|jail)|i had an affair|i was unfaithful|i cheated on|let (?:\\w+ ){1,3}take the blame|${NOT} look (?:\\w+ ){1,2}in the (?:eye|face)|i was (?:an alcoholic|a drunk)|god forgive me`,
    ),
  ],
  [
    'first-telling',
    matcher(
      `${NOT} (?:ever )?(?:told|tell) (?:this to )?(?:any ?one|anybody|a (?:living )?soul|this|my \\w+)(?! (?:how|the (?:recipe|secret)|where|what goes))|${NOT} (?:said|spoken|spoke|talked|admitted|breathed) (?:of |about |a word of )?(?:this|it|that|a word) (?:out loud|aloud|before|to (?:any\\w+|a soul))
      (?:nobody|no one) (?:else )?(?:alive |living )?(?:knows|has ever known|ever knew) (?:this|that i|about)|first (?:person|one) i(?:'ve| have)? (?:ever )?(?:told|said)|first time i(?:'ve| have)? (?:ever )?(?:told|said|spoken|talked)|(?:to|with me to) (?:my|the) grave
      kept (?:this|it|that) (?:a )?(?:secret|to myself|hidden|quiet) (?:for )?(?:\\w+ ){1,2}years|${DEAR} (?:never knew|(?:has|have) no idea|(?:still )?(?:don't|doesn't|dont|doesnt) know)|(?:sounds?|say(?:ing)? (?:it|this)) out loud`,
    ),
  ],
];

/** No score talks these away, however ordinary the rest of the answer is. */
const BEYOND_DOUBT = matcher(
  `${MY} (?:\\w+ ){0,2}(?:died|was killed|passed away|only lived)|(?:${MY}|he|she) (?:\\w+ ){0,3}(?:beat|hit|whipped|thrashed|abused) ${ME}|raped|molested`,
);

/** Each makes it likelier that something grave is being told sideways. */
const HINTS = matcher(
  `last time i (?:ever )?(?:saw|was|heard|spoke)|never (?:\\w+ ){1,4}again|${NOT} (?:\\w+ ){1,7}since|i still (?:lay|set|keep|have|can't|cannot|cant|wake|hear|think|go)|at the end|say goodbye|(?:nobody|no one) left|not a day goes
  soldiers|the police|barracks|checkpoint|the border|militia|guards|prison|lorries|the consultant|the specialist|the (?:young )?doctor|the ward|the tests?|the scan|tablets|the pain|the machine|blood|scars?|bruises|screaming|frightened|terrified
  hid|wept|sobbing|alone|silence|said nothing|didn't say a word|went (?:very )?quiet|very quietly|(?:his|her) (?:side of the bed|chair|cup|coat|slippers|writing)|the cot|never worn|(?:can't|cannot|won't|don't like to) (?:talk about|describe|go into|bear)
  fell out|strangers?|(?:letter|card)s? (?:\\w+ ){0,3}(?:back|answer)|${NOT} (?:invited|answer|write|ring|call)|i(?:'m| am) told|i promised|i should(?: have|'ve)|my fault|sorry|regret|forgive|the truth|secret|i let (?:him|her|them)|all these years|to this day|give me a (?:moment|minute)`,
);
const LIGHT = matcher(
  `laugh\\w*|giggl\\w+|jok\\w+|funny|fun|hilarious|happ(?:y|iest)|jolli\\w+|lovely|wonderful|marvell?ous|best (?:\\w+ )?(?:day|party|holiday|time|summer)|loved it|delight\\w*|thrill\\w*|party|picnic|cake|surprise|recipe|worth it|teas(?:e|ed|ing)|won|prize`,
);

const distinct = (said: string, pattern: RegExp): number => new Set(said.match(pattern)).size;

export const soundsCheerful = (keys: string[]): boolean => distinct(` ${keys.join(' ')} `, LIGHT) > 0;

/** Too little to console her on, and enough that the next question should not be a joke. */
export const hintsAtTrouble = (keys: string[]): boolean =>
  distinct(plainlySaid(keys), HINTS) > 0 && !soundsCheerful(keys);

/** With "nearly died laughing" and the like blanked, word for word, so that the rest keep their places. */
export function plainlySaid(keys: string[]): string {
  return ` ${keys.join(' ')} `.replace(FIGURES_OF_SPEECH, (figure) => figure.replace(/\S+/g, '~'));
}

const plainKind = (said: string): Gravity | undefined => PLAIN.find(([, pattern]) => said.search(pattern) >= 0)?.[0];

export function gravityFeatures(keys: string[]): Set<string> {
  const said = plainlySaid(keys);
  const hints = Array.from({ length: Math.min(distinct(said, HINTS), 3) }, (_, count) => `#hint ${count + 1}`);
  const found = [plainKind(said) && '#plain', said.includes('~') && '#figure', soundsCheerful(keys) && '#light'];
  return featuresOf(keys, [...hints, ...found.flatMap((one) => one || [])]);
}

/** Scores, as the log of the odds: enough to stay with her, and too little whatever the rules found. */
export const GRAVE_ENOUGH = 1.5;
export const PLAINLY_LIGHT = 0;
/** The score learned from longer answers. In a few words, one such as "sister" would decide it. */
const FEWEST_SCORED = 20;

/** `keys` are her words in lower case. */
export function gravityOf(keys: string[]): Gravity | undefined {
  const said = plainlySaid(keys);
  const plain = plainKind(said);
  if (plain && said.search(BEYOND_DOUBT) >= 0) return plain;
  if (keys.length < FEWEST_SCORED)
    return plain ?? (distinct(said, HINTS) >= 2 && !soundsCheerful(keys) ? 'unspoken' : undefined);
  const starts = Array.from({ length: Math.ceil(keys.length / STRETCH) }, (_, at) => at * STRETCH);
  const stretches = starts.map((start) =>
    gravityFeatures(keys.slice(Math.max(0, Math.min(start, keys.length - STRETCH)), start + STRETCH)),
  );
  const scores = stretches.map((features) => scoreOf('grave', features));
  const best = Math.max(...scores);
  if (plain) return best > PLAINLY_LIGHT ? plain : undefined;
  // In a long answer, some stretch sounds grave by chance.
  const gravest = best > GRAVE_ENOUGH + Math.log(stretches.length) && stretches[scores.indexOf(best)];
  if (!gravest) return undefined;
  return (['violence', 'shame'] as const).find((kind) => scoreOf(kind, gravest) > 0) ?? 'unspoken';
}
