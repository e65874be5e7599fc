import type { Mention, Phrasings } from '../../hearing';

export const PHRASINGS: Record<Exclude<Mention['kind'], 'topic'>, Phrasings> = {
  elder: {
    theme: 'family',
    prompt: 'One small moment is plenty: a habit, a saying, an ordinary afternoon.',
    questions: [
      'When you picture #, what do you see?',
      'What did you learn from watching #?',
      'What is something # said that has stayed with you?',
      'How would you describe # to a stranger?',
      'What do you understand about # now that you did not at the time?',
      'What small habits do you remember # having?',
      'What do you know of the life # had before you came along?',
      'What mattered most to #, as far as you could tell?',
      'Which story about # deserves a place in your book?',
      'What do you remember of a time when you had # all to yourself?',
    ],
  },
  peer: {
    theme: 'family',
    prompt: 'Think of one particular day, and begin with where you both were.',
    questions: [
      'How did you and # get along?',
      'In what ways were you and # most different?',
      'What is a day with # that you still think about?',
      'What did you and # get up to together?',
      'What did people notice first about #?',
      'What did you and # find to talk about?',
      'When did # surprise you?',
      'What is your earliest memory of #?',
      'What did you learn from knowing #?',
    ],
  },
  partner: {
    theme: 'love',
    prompt: 'Tell as much or as little as you like. The everyday things count too.',
    questions: [
      'What did you first notice about #?',
      'What did an ordinary evening with # look like in those days?',
      'What did it take you years to understand about #?',
      'Which story about # says the most in the fewest words?',
    ],
  },
  child: {
    theme: 'family',
    prompt: 'A single scene will do: where you were, and what was said.',
    questions: [
      'What is a moment with # that you would like to keep?',
      'What did you learn from #?',
      'When did # take you by surprise?',
      'What is your very first memory of #?',
      'What would you like this book to say about #?',
      'What little things make you think of #?',
    ],
  },
  acquaintance: {
    theme: 'friends',
    prompt: 'A face, a voice or a single occasion is a good place to start.',
    questions: [
      'What part did # play in your story?',
      'What do you remember most clearly about #?',
      'How would you bring # to life for someone reading this?',
      'What difference did # make to you?',
      'What is the first thing you remember about #?',
      'Which moment comes back first when you think of #?',
      'What made # different from other people you knew?',
      'What else should your readers know about #?',
      'How would you describe # in a few words?',
    ],
  },
  place: {
    theme: 'places',
    prompt: 'Start with one street, one room or one view, and look around.',
    questions: [
      'What do you see first when you think back to #?',
      'What were your first impressions of #?',
      'What sounds or smells take you back to #?',
      'How did you spend an ordinary day in #?',
      'Who comes to mind when you think of #?',
      'If you could show me one spot in #, where would we go?',
      'What was # like in those days?',
      'What set # apart from other places you have known?',
      'What has stayed with you from your time in #?',
    ],
  },
  birthplace: {
    theme: 'places',
    prompt: 'What you were told counts as much as what you remember.',
    questions: ['How did your family come to be in #?', 'What do you know of # as it was when you were born?'],
  },
};

/** For someone spoken of beside a death. They do not say who died, which the rules cannot be sure of. */
export const GENTLE: Phrasings = {
  theme: 'hardship',
  prompt: 'Take your time. It is quite all right to skip this one.',
  questions: [
    'If you feel like saying more, what would you most want people to know about #?',
    'When you are ready, what memory of # would you like to keep in these pages?',
    'If you would like to share it, what comes to mind when you think of #?',
    'Only if you wish: what has # meant to you?',
    'If it feels right to say, what do you carry with you from #?',
  ],
};

export const REMEMBERED: Phrasings = {
  theme: 'family',
  prompt: 'An ordinary day is as good as a great one.',
  questions: [
    'What was # like?',
    'What is a day with # that you like to remember?',
    'What did # say or do that has stayed with you?',
  ],
};

export const MORE = [
  'Please go on. What happened next?',
  'I would like to hear more. Who else was there, and what was said?',
  'Tell me more. What did it change for you?',
  'What else belongs in that story?',
];

export const TOPIC_PROMPT = 'Begin wherever you like. The small details are often the best part.';

/** Said first when coming back to something from an earlier answer. */
export const RETURNS = [
  'Earlier you mentioned #.',
  'You said something earlier about #.',
  'A while ago you spoke of #.',
];

/** For a story in which the rules find nothing to name. Each is asked once in a life. */
export const INVITATIONS = [
  'What happened next?',
  'Who else was there with you?',
  'What do you remember being said at the time?',
  'What did that change for you?',
  'How did it all turn out?',
  'Who was the first person you told about it, and what did they say?',
  'Take me to the very beginning of that. How did it start?',
  'If I had been standing beside you, what would I have seen and heard?',
  'What was different afterward?',
  'What did the others make of it?',
  'What came of that in the end?',
  'Which words from that time can you still hear?',
  'Before we move on, what part of that do you find yourself thinking about most?',
  'What would you add to that for a reader who was not there?',
  'Thinking over what you have just told me, what do you see now that you could not see then?',
  'What other memory came to mind while you were telling me that?',
  'Let us stay with that a moment. What were you like in those days?',
  'If you could keep just one moment from what you have described, which would it be?',
  'What would a young person today find hardest to imagine about what you have just described?',
  'How has what you have just told me shaped the person you are?',
  'What else was going on in your life around the time you have just described?',
  'What did you leave out of that, only because it seemed too small to mention?',
  'How does it feel to tell that now?',
  'What do you hope a reader will take from what you have just told me?',
  'Who else could tell that story, and how might their version differ?',
  'When you picture the time you have just described, where are you standing?',
  'What would you like to say to the person you were then?',
  'Before I change the subject, what more would you like to say about that?',
];
