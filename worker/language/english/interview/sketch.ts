import type { InterviewRules } from '../../hearing';

const BRIEFLY = 'A sentence or two is plenty. It helps me ask the right things.';

export const SKETCH: InterviewRules['sketch'] = {
  birth: { question: 'So that I can get my bearings: in what year were you born, and where?', prompt: BRIEFLY },
  raised: { question: 'Who brought you up?', prompt: `Give their names, if you like. ${BRIEFLY}` },
  siblings: { question: 'Did you have brothers or sisters, and what were their names?', prompt: BRIEFLY },
  partners: {
    question: 'Have you shared your life with a husband, wife or partner?',
    prompt: `If so, tell me the name. ${BRIEFLY}`,
  },
  children: { question: 'Have you had children, and if so, what did you name them?', prompt: BRIEFLY },
  work: { question: 'What kinds of work have you done, paid or unpaid?', prompt: BRIEFLY },
  moves: { question: 'Which places have you lived in, from first to last?', prompt: `Rough years help. ${BRIEFLY}` },
  losses: {
    question: 'So that I speak of them rightly: who, of the people closest to you, has died?',
    prompt: 'Their names are enough, and you may skip this.',
  },
};
