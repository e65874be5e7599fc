import type { Staying } from '../../hearing';

const GO_ON = [
  'would you like to go on with this, or leave it here?',
  'do you want to say more about it, or shall we leave it?',
  'shall we stay with this a little, or would you rather not?',
  'is there more that you want to say about it?',
  'would you rather go on, or turn to something else?',
  'have you said all that you wish to about it?',
];

/** None names what happened or to whom, which the rules cannot be sure of. */
export const STAYING: Staying = {
  acknowledgements: {
    death: ['I am so sorry.', 'I am sorry. That is a great loss.', 'Thank you for telling me. I am sorry.'],
    exile: ['That is so much to have had to leave.', 'I am sorry. That was a great deal to lose.'],
    violence: [
      'I am so sorry. That should never have happened.',
      'Thank you for trusting me with that. I am sorry it happened.',
    ],
    illness: ['I am sorry. That is a great deal to bear.', 'That sounds very hard. Thank you for telling me.'],
    estrangement: ['I am sorry. That is a hard thing to live with.', 'That must hurt. Thank you for telling me.'],
    shame: ['Thank you for trusting me with that.', 'That cannot have been easy to say. Thank you.'],
    'first-telling': [
      'Thank you for trusting me with that.',
      'That is a long time to keep something. Thank you for telling me.',
    ],
    unspoken: ['Thank you for telling me that.', 'Thank you. I know that was not a small thing to tell.'],
    forgot: ['That is quite all right.', 'Never mind. Let us try another.'],
    told: ['So you did. Forgive me.', 'You are right, and I am sorry.'],
    declined: ['Of course. We will leave it there.'],
    willing: ['Take all the time you need.'],
    talk: ['Yes, I can hear you. Let us try another.'],
  },
  openings: [
    'If you feel like saying more,',
    'Only if you wish,',
    'When you are ready,',
    'If it feels right to say,',
    'Taking all the time you need,',
    'If you would like to,',
    'With no hurry at all,',
  ],
  consentOpenings: [
    'It is your choice:',
    'Take a moment first:',
    'Only you can say:',
    'There is no hurry:',
    'Either is fine:',
    'This is up to you:',
    'Do just as you wish:',
  ],
  onSeveral: ['which of them would you like to tell me about first?', 'who is most in your mind as you say that?'],
  questions: {
    death: [
      'who was with you in those days?',
      'what would you most want remembered?',
      'what helped you through that time?',
      'how was life different afterward?',
      'what has stayed with you from that time?',
    ],
    exile: [
      'what do you most want remembered of the home you left?',
      'who was with you?',
      'what did you carry with you?',
      'what were the first days like afterward?',
    ],
    violence: GO_ON,
    illness: [
      'who was beside you when it was hardest?',
      'what helped on the hardest days?',
      'what did it change for you?',
      'what would you want others to understand about it?',
    ],
    estrangement: [
      'what would you like this book to say about it?',
      'how have you lived with it?',
      'what do you like to remember from before?',
    ],
    shame: GO_ON,
    'first-telling': [
      'what has it been like to carry that?',
      'what made today the day to tell it?',
      'what would you want a reader to understand about it?',
    ],
    unspoken: [
      'what more would you like to say about that?',
      'what has stayed with you from it?',
      'how do you think of it now?',
    ],
  },
  onMourned: [
    'what would you most want people to know about #?',
    'what memory of # would you like to keep in these pages?',
  ],
  prompt: 'Take your time. “Not now” is a perfectly good answer.',
  consentPrompt: 'You can stop here. You also decide who may read what you have just told me.',
};
