import type { Theme } from '../../../schema/themes';
import { phraseAt, runsOn, type Word } from '../../answers/english/words';
import { isDoubtful, leadUp, type Sighting } from './mention';

/** An event or a part of her life that has a question of its own. */
export interface Topic {
  /** Completes "Earlier you mentioned…". */
  label: string;
  theme: Theme;
  /** Her words, starting at "I", "we", "my" or "our", so that it is her story and not someone else's. */
  said: RegExp;
  question: string;
}

function topic(label: string, theme: Theme, said: string, question: string): Topic {
  return { label, theme, question, said: new RegExp(`^(?:${said})(?= |$)`) };
}

const WE = "(?:i|we)(?:'d)? (?:(?:had|was|were|all|both|always|often|finally|first|would|used to) ){0,2}";

export const TOPICS: Topic[] = [
  topic(
    'your wedding',
    'love',
    '(?:my|our) wedding|(?:we|i) got married|we were married in',
    'What moment from your wedding day do you remember most clearly?',
  ),
  topic('your honeymoon', 'love', '(?:my|our) honeymoon', 'What has stayed with you from your honeymoon?'),
  topic('getting engaged', 'love', 'we (?:got|became) engaged', 'How did the two of you come to be engaged?'),
  topic('a first date', 'love', '(?:my|our) first date', 'How did that first date go, from beginning to end?'),
  topic('your first job', 'work', 'my first (?:real )?job', 'What did that first job teach you that school had not?'),
  topic('getting a job', 'work', `${WE}(?:got|took|found) a job`, 'How did the first few days in that job go?'),
  topic('your promotion', 'work', 'i (?:was|got) promoted|my promotion', 'What changed for you after that promotion?'),
  topic(
    'your business',
    'work',
    `${WE}(?:opened|started|ran) (?:a|our|my) (?:own |little |small )?(?:business|shop|store|restaurant|company)`,
    'What did it take to keep that business going?',
  ),
  topic(
    'teaching',
    'work',
    'i (?:taught school|(?:was|became) a (?:school ?)?teacher)|my (?:pupils|students)',
    'Which of the people you taught do you still think about?',
  ),
  topic('nursing', 'work', 'i (?:was|became|worked as|trained as) a nurse', 'What did nursing teach you about people?'),
  topic(
    'factory work',
    'work',
    `${WE}(?:worked|working) (?:in|at) (?:a|the) (?:\\w+ )?(?:factory|mill|cannery)`,
    'What were the sounds and smells of a working day there?',
  ),
  topic(
    'retiring',
    'work',
    'i retired (?:in \\d+|from|at \\d+)|my retirement',
    'How did the first weeks of retirement feel?',
  ),
  topic(
    'joining up',
    'times',
    'i (?:joined|was in|served in|went into) the (?:army|navy|marines|air force)|i (?:was drafted|enlisted)',
    'What would you like people to understand about your time in uniform?',
  ),
  topic(
    'graduating',
    'learning',
    'i graduated|my graduation',
    'What did you imagine lay ahead of you when you graduated?',
  ),
  topic(
    'college',
    'learning',
    'i (?:went to|started|was in|was at) (?:college|university)',
    'How did your studies change the way you saw things?',
  ),
  topic(
    'your scholarship',
    'learning',
    'i (?:won|got|received) a scholarship|my scholarship',
    'How did you hear the news of your scholarship?',
  ),
  topic(
    'the walk to school',
    'learning',
    `${WE}walk(?:ed)? (?:\\w+ miles? )?to school`,
    'What did you pass on the walk to school?',
  ),
  topic(
    'learning to drive',
    'self',
    'i learn(?:ed|t) (?:how )?to drive',
    'Where did you most want to go once you could drive?',
  ),
  topic(
    'your first car',
    'places',
    '(?:my|our) first car',
    'What was the most memorable trip you made in that first car?',
  ),
  topic('your bicycle', 'play', 'my (?:first |new |old )?(?:bicycle|bike)', 'Where did your bicycle take you?'),
  topic(
    'a train journey',
    'places',
    `${WE}(?:took|rode|boarded) (?:a|the) train`,
    'What do you remember of the journey on that train?',
  ),
  topic(
    'a sea crossing',
    'places',
    `${WE}(?:came|went|crossed|traveled) (?:over )?by (?:ship|steamer)`,
    'How did you pass the time on board?',
  ),
  topic(
    'buying a house',
    'home',
    `${WE}bought (?:a|our|my) (?:first |little |small )?(?:house|home)`,
    'What do you remember of the first night in the house you bought?',
  ),
  topic(
    'building a house',
    'home',
    `${WE}built (?:a|our|my) (?:own |first |new )?(?:house|home|cabin)`,
    'What was the hardest part of building that house?',
  ),
  topic(
    'the farm',
    'home',
    `our (?:\\w+ )?farm|${WE}(?:lived|grew up) on (?:a|the) (?:dairy |small |little )?farm`,
    'How did a day on the farm begin?',
  ),
  topic(
    'your garden',
    'home',
    '(?:my|our) (?:vegetable |little )?garden',
    'If we walked around that garden together, what would you point out?',
  ),
  topic(
    'the kitchen',
    'food',
    'our (?:little |tiny |big )?kitchen',
    'If I had stood in the doorway of that kitchen, what would I have seen?',
  ),
  topic('baking', 'food', `${WE}(?:baked|bake)`, 'How did you learn to bake?'),
  topic('your neighbors', 'friends', 'our neighbou?rs', 'Which of those neighbors do you remember best?'),
  topic(
    'your dog',
    'home',
    `(?:my|our) (?:old |little |first )?dog|${WE}had a dog`,
    'What story do you tell most often about that dog?',
  ),
  topic(
    'your cat',
    'home',
    `(?:my|our) (?:old |little |first )?cat|${WE}had a cat`,
    'What sort of character did that cat have?',
  ),
  topic(
    'horses',
    'home',
    `(?:my|our) (?:own )?(?:horses?|pony)|${WE}had (?:a horse|horses|a pony)`,
    'What did you learn from being around horses?',
  ),
  topic(
    'milking',
    'work',
    `${WE}(?:milked|milk the)`,
    'How would you explain milking to someone who has never tried it?',
  ),
  topic('fishing', 'play', `${WE}(?:went|go) fishing`, 'Which day of fishing do you remember best?'),
  topic('camping', 'play', `${WE}(?:went|go) camping`, 'What were the evenings like when you went camping?'),
  topic(
    'swimming',
    'play',
    `${WE}(?:(?:went|go) swimming|swam)`,
    'What do you remember about the place where you swam?',
  ),
  topic(
    'dancing',
    'play',
    `${WE}(?:(?:went|go|loved) dancing|danced|dancing|loved to dance)`,
    'What music takes you straight back to dancing?',
  ),
  topic(
    'singing',
    'play',
    `${WE}(?:sang|sing) in (?:a|the) (?:church |school )?choir`,
    'How did it feel to be one voice in that choir?',
  ),
  topic(
    'playing music',
    'play',
    'i (?:played|learned to play|play) (?:the )?(?:piano|violin|fiddle|guitar|organ|trumpet|accordion)',
    'What piece of music have you most liked to play?',
  ),
  topic(
    'sewing',
    'play',
    `${WE}(?:sewed|learned to sew|made (?:all )?(?:my|our) own (?:clothes|dresses))`,
    'Of all the things you have sewn, which are you proudest of?',
  ),
  topic(
    'feeling proud',
    'self',
    'i (?:was|felt) (?:so |very |really )?proud',
    'What else do you remember about that proud time?',
  ),
  topic(
    'being homesick',
    'home',
    'i (?:was|felt|got) (?:so |very |terribly )?homesick',
    'What did you miss most when you were homesick?',
  ),
  topic(
    'feeling nervous',
    'self',
    'i (?:was|felt) (?:so |very |really )?nervous',
    'What did you do to steady your nerves?',
  ),
  topic(
    'getting into trouble',
    'self',
    `${WE}got (?:in|into) trouble`,
    'Looking back, what do you make of the trouble you got into?',
  ),
  topic('saving up', 'money', `${WE}saved (?:up|every)`, 'What did you go without while you were saving?'),
  topic(
    'moving house',
    'home',
    `${WE}moved into (?:a|the|our)`,
    'What made the new place begin to feel like your own?',
  ),
  topic('reading', 'learning', 'i loved (?:to read|reading|books)', 'Which book has stayed with you longest?'),
  topic(
    'the movies',
    'play',
    `${WE}(?:went|go) to the (?:movies|pictures|cinema)`,
    'What was a trip to the movies like in those days?',
  ),
  topic('the radio', 'play', `${WE}listen(?:ed)? to the radio`, 'Which voices from the radio can you still hear?'),
  topic('the beach', 'places', `${WE}(?:went|go) to the (?:beach|seaside|shore)`, 'How did a day at the beach go?'),
  topic(
    'your church',
    'beliefs',
    `our church|${WE}(?:went|go) to church`,
    'Who comes to mind when you picture that church?',
  ),
];

const BY_LABEL = new Map(TOPICS.map((one) => [one.label, one]));

export function findTopic(label: string): Topic | undefined {
  return BY_LABEL.get(label);
}

export function topicAt(words: Word[], at: number): Sighting | undefined {
  if (!/^(?:i|we|my|our|i'd|we'd)$/.test(words[at]?.key ?? '') || isDoubtful(leadUp(words, at, 5))) return undefined;
  const clauseEnd = words.slice(at, at + 8).findIndex((word) => !runsOn(word));
  const phrase = phraseAt(words, at, clauseEnd < 0 ? 8 : clauseEnd + 1);
  const label = TOPICS.find(({ said }) => said.test(phrase))?.label;
  return label ? { at, kind: 'topic', subject: label, label, relation: null, tone: 'plain', weight: 3 } : undefined;
}
