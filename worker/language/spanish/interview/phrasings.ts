// Written by a model, and not yet read by a native speaker. Nothing here agrees in gender with her or with "#", and
// "#" never follows "y", which would have to become "e" before "Inés".
import type { InterviewRules } from '../../hearing';

export const WORDING = {
  about: {
    elder: {
      theme: 'family',
      prompt: 'Basta un momento pequeño: una costumbre, un dicho, una tarde cualquiera.',
      questions: [
        'Cuando piensa en #, ¿qué imagen le viene?',
        '¿Qué aprendió usted de #?',
        '¿Qué palabras de # se le quedaron grabadas?',
        '¿Cómo describiría el carácter de #?',
        '¿Qué entiende hoy de # que entonces no entendía?',
        '¿Qué pequeñas costumbres recuerda de #?',
        '¿Qué sabe de la juventud de #?',
        '¿Qué historia de # merece un lugar en su libro?',
      ],
    },
    peer: {
      theme: 'family',
      prompt: 'Piense en un día en particular, y empiece por dónde estaban.',
      questions: [
        '¿Cómo se llevaba usted con #?',
        '¿En qué se parecía usted a #, y en qué no?',
        '¿Qué día con # le vuelve todavía a la memoria?',
        '¿De qué solía hablar con #?',
        '¿Cuál es su primer recuerdo de #?',
        '¿Qué era lo primero que llamaba la atención de #?',
      ],
    },
    partner: {
      theme: 'love',
      prompt: 'Cuente lo mucho o lo poco que quiera. Lo de todos los días también vale.',
      questions: [
        '¿Qué fue lo primero que le llamó la atención de #?',
        '¿Cómo era una tarde cualquiera con # en aquel tiempo?',
        '¿Qué tardó años en entender de #?',
        '¿Qué anécdota retrata mejor a #?',
      ],
    },
    child: {
      theme: 'family',
      prompt: 'Con una sola escena basta: dónde estaban y qué se dijo.',
      questions: [
        '¿Qué momento con # le gustaría conservar?',
        '¿Qué ha aprendido usted de #?',
        '¿Qué pequeñas cosas le hacen pensar en #?',
        '¿Qué le gustaría que este libro dijera de #?',
      ],
    },
    acquaintance: {
      theme: 'friends',
      prompt: 'Una cara, una voz o una sola ocasión son un buen comienzo.',
      questions: [
        '¿Qué significó # para usted?',
        '¿Qué es lo que mejor recuerda de #?',
        '¿Qué momento le viene primero a la memoria al pensar en #?',
        '¿Qué tenía # de particular?',
        '¿Qué más le gustaría contar de #?',
        '¿Cómo describiría a # en pocas palabras?',
      ],
    },
    place: {
      theme: 'places',
      prompt: 'Empiece por una calle, una habitación o una vista, y mire alrededor.',
      questions: [
        '¿Qué es lo primero que ve cuando piensa en #?',
        '¿Cuáles fueron sus primeras impresiones de #?',
        '¿Qué sonidos u olores recuerda de #?',
        '¿Cómo pasaba un día cualquiera en #?',
        '¿De quién se acuerda cuando piensa en #?',
        'Si pudiera mostrarme un rincón de #, ¿adónde iríamos?',
        '¿Cómo era la vida en # por aquel entonces?',
      ],
    },
    birthplace: {
      theme: 'places',
      prompt: 'Lo que le contaron vale tanto como lo que recuerda.',
      questions: ['¿Cómo llegó su familia a #?', '¿Qué sabe de la vida en # cuando usted nació?'],
    },
  },
  gentle: {
    theme: 'hardship',
    prompt: 'Tómese su tiempo. Puede dejar pasar esta pregunta.',
    questions: [
      'Si quiere contarme más, ¿qué le gustaría que se supiera de #?',
      'Cuando usted quiera, ¿qué recuerdo de # le gustaría guardar aquí?',
      'Solo si lo desea: ¿qué ha significado # para usted?',
    ],
  },
  remembered: {
    theme: 'family',
    prompt: 'Un día cualquiera vale tanto como un gran día.',
    questions: ['¿Cómo era #?', '¿Qué día con # le gusta recordar?', '¿Qué decía o hacía # que usted no ha olvidado?'],
  },
  onRemarks: {
    spot: [
      '¿Cómo era ese lugar?',
      '¿Qué sonidos u olores recuerda de allí?',
      '¿A quién recuerda haber visto allí?',
      'Si cierra los ojos, ¿qué ve de ese lugar?',
    ],
    thing: ['¿Recuerda cómo era?', '¿Qué otros recuerdos le trae?'],
    animal: ['¿Qué más recuerda de ese animal?', '¿Qué otros animales recuerda de entonces?'],
    occasion: [
      '¿Qué es lo que mejor recuerda de aquello?',
      '¿Quiénes estaban con usted?',
      '¿Qué momento se le quedó grabado?',
    ],
  },
  onDecade: 'Pasemos a la década de #. ¿Qué día de aquellos años recuerda todavía con claridad?',
  more: [
    'Siga, por favor. ¿Qué pasó después?',
    'Me gustaría saber más. ¿Quién más estaba, y qué se dijo?',
    'Cuénteme más. ¿Qué cambió para usted?',
    '¿Qué más le falta a esa historia?',
  ],
  returns: ['Antes me habló de #.', 'Hace un tiempo me contó algo de #.', 'Me quedé pensando en lo que me dijo de #.'],
  invitations: [
    '¿Qué más recuerda de aquello?',
    'Al contarlo ahora, ¿qué detalle ve con más claridad?',
    '¿Cómo ve hoy todo aquello?',
    '¿Qué le gustaría que su familia entendiera de esa historia?',
    '¿Y qué vino después?',
  ],
  prompt: 'Empiece por donde quiera. Los pequeños detalles suelen ser lo mejor.',
} satisfies Partial<InterviewRules>;
