import type { Cue } from './hear';

/** Asked after a sentence or a detail of her own is read back. */
export const ON_REMARKS: Record<Cue, string[]> = {
  vivid: [
    'Why do you think that has stayed with you?',
    'What else comes back when you think of it?',
    'If you close your eyes, what else is in the picture?',
  ],
  glad: [
    'What was the best part of it?',
    'Why do you think it meant so much to you?',
    'Which moment of it would you most like to have again?',
    'What made it so good?',
  ],
  uneasy: [
    'What helped, if anything did?',
    'What would you say now to the person you were then?',
    'How do you see that now, looking back?',
  ],
  choice: ['What tipped the balance?', 'How do you feel about that decision now?', 'What did that choice lead to?'],
  lesson: ['When has that come in useful since?', 'What difference did that make later on?'],
  habit: ['What is one of those times that stands out?', 'What would I have seen if I had been there?'],
  beginning: [
    'What do you remember about the very start of that?',
    'How did it compare with what you had expected?',
    'What did that lead to?',
  ],
  room: [
    'What would I have noticed first on walking in?',
    'What sounds or smells do you remember there?',
    'How would you describe it to someone who never saw it?',
    'Who do you picture there?',
    'What was it like inside?',
  ],
  outdoors: [
    'What do you see when you picture yourself there?',
    'What do you remember best about being there?',
    'How would you describe that place to someone who has never been?',
    'What sounds do you remember there?',
  ],
  thing: [
    'What did it look like?',
    'What is the story behind it?',
    'What else comes back when you picture it?',
    'What details of it can you still see?',
  ],
  occasion: [
    'Which moment of it stands out now?',
    'Who do you remember being there?',
    'What about it did you not expect?',
    'What did you tell people about it afterward?',
  ],
  work: ['What was an ordinary working day like?', 'What did that work ask of you?'],
  year: [
    'What else was going on in your life that year?',
    'What was an ordinary day like for you then?',
    'What were you hoping for at that time?',
  ],
  town: [
    'Who would I have met there on an ordinary day?',
    'If we walked through it together, what would you point out?',
  ],
  clothing: ['What do you remember of the color and the feel?', 'What comes back when you picture that?'],
  vehicle: ['What do you remember best about it?', 'How would you describe it to someone who never saw it?'],
  animal: ['What did it take to look after them?', 'What do you remember best about them?'],
  weather: ['How did you get through it?', 'What did things look like when it was over?'],
  journey: ['Which part of it has stayed with you most?', 'What did you see that was new to you?'],
  move: ['What do you remember of the first days there?', 'What took the most getting used to?'],
  job: [
    'What was a working day like there?',
    'Who do you remember from that work?',
    'What were you best at in that work?',
  ],
  meeting: [
    'What do you remember of that meeting?',
    'What did you talk about?',
    'What impression did you come away with?',
  ],
  making: ['How did you go about it?', 'How did it turn out?'],
  purchase: ['What did that purchase mean to you then?', 'How did you come to choose it?'],
  ride: [
    'What do you remember seeing along the way?',
    'What was on your mind as you went?',
    'What did you find at the other end?',
  ],
  arrival: ['What was the first thing you noticed?', 'How did it compare with what you had imagined?'],
  sight: ['What made that sight stay with you?', 'What else can you see when you picture it?'],
  sound: ['How would you describe what you heard?', 'What does that sound bring back?'],
  pastime: ['What did you enjoy most about that?', 'Who shared that with you?'],
  scene: [
    'What is one moment of that which you can still see?',
    'Who else was there, and what was said?',
    'What came of that?',
    'What would I have seen if I had been beside you?',
    'What did that change for you?',
  ],
};
