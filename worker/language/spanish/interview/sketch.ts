import type { InterviewRules } from '../../hearing';

const BRIEFLY = 'Con una o dos frases basta. Me ayuda a hacerle mejores preguntas.';

export const ON_BIRTH_YEAR = 'Para ubicarme un poco: ¿en qué año nació usted?';

export const SKETCH: InterviewRules['sketch'] = {
  birth: { question: 'Para ubicarme un poco: ¿en qué año nació usted, y dónde?', prompt: BRIEFLY },
  raised: { question: '¿Con quién se crio usted?', prompt: `Dígame sus nombres, si quiere. ${BRIEFLY}` },
  siblings: { question: 'Si tuvo hermanos o hermanas, ¿cuáles son sus nombres?', prompt: BRIEFLY },
  partners: {
    question: '¿Se casó usted, o ha compartido su vida con una pareja?',
    prompt: `Si es así, dígame su nombre. ${BRIEFLY}`,
  },
  children: { question: 'Si ha tenido hijos, ¿qué nombres les puso?', prompt: BRIEFLY },
  work: { question: '¿En qué ha trabajado a lo largo de su vida, con sueldo o sin él?', prompt: BRIEFLY },
  moves: {
    question: '¿En qué lugares ha vivido, del primero al último?',
    prompt: `Si recuerda más o menos los años, mejor. ${BRIEFLY}`,
  },
  losses: {
    question: 'Para hablar de los suyos como es debido: de sus seres más queridos, ¿quiénes han fallecido?',
    prompt: 'Basta con los nombres, y puede dejar pasar esta pregunta.',
  },
};
