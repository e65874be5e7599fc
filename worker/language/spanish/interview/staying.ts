import type { Staying } from '../../hearing';

const GO_ON = [
  '¿quiere seguir con esto, o lo dejamos aquí?',
  '¿desea contar algo más, o prefiere dejarlo así?',
  '¿prefiere continuar, o pasamos a otra cosa?',
  '¿hay algo más que quiera decir sobre esto?',
];

/** None names what happened or to whom, which the rules cannot be sure of. */
export const STAYING: Staying = {
  acknowledgements: {
    death: ['Lo siento mucho.', 'Cuánto lo siento. Es una pérdida muy grande.', 'Gracias por contármelo. Lo siento.'],
    exile: ['Tuvo que dejar mucho atrás. Lo siento.', 'Lo siento. Debió de ser muy duro.'],
    violence: ['Lo siento mucho. Eso nunca debió pasar.', 'Gracias por confiármelo. Siento mucho que pasara.'],
    illness: ['Lo siento. Es mucho que sobrellevar.', 'Debió de ser muy difícil. Gracias por contármelo.'],
    estrangement: ['Lo siento. No es fácil vivir con algo así.', 'Eso debe de doler. Gracias por contármelo.'],
    shame: ['Gracias por confiármelo.', 'No habrá sido fácil decirlo. Gracias.'],
    'first-telling': ['Gracias por su confianza.', 'Lo ha guardado mucho tiempo. Gracias por contármelo.'],
    unspoken: ['Gracias por contármelo.', 'Gracias. Sé que no es poca cosa lo que me ha contado.'],
    forgot: ['No se preocupe.', 'No pasa nada. Probemos con otra.'],
    told: ['Es verdad. Discúlpeme.', 'Tiene razón, perdone.'],
    declined: ['Por supuesto. Lo dejamos ahí.'],
    willing: ['Tómese el tiempo que necesite.'],
    talk: ['Sí, aquí estoy. Probemos con otra.'],
  },
  openings: [
    'Si quiere contarme más,',
    'Solo si lo desea,',
    'Cuando usted quiera,',
    'Sin ninguna prisa,',
    'Si se siente con ánimo,',
    'Con toda calma,',
  ],
  consentOpenings: [
    'Usted decide:',
    'Tómese un momento:',
    'No hay prisa:',
    'Como usted prefiera:',
    'Lo que decida está bien:',
  ],
  onSeveral: ['¿qué recuerdo le gustaría guardar en estas páginas?', '¿qué le viene a la memoria al contarlo?'],
  questions: {
    death: [
      '¿quién estuvo a su lado en esos días?',
      '¿qué es lo que más quisiera que se recordara?',
      '¿qué le dio fuerzas en ese tiempo?',
      '¿cómo cambió la vida después?',
    ],
    exile: [
      '¿qué quisiera que se recordara del hogar que dejó?',
      '¿quién iba con usted?',
      '¿qué pudo llevarse?',
      '¿cómo fueron los primeros días?',
    ],
    violence: GO_ON,
    illness: [
      '¿quién estuvo a su lado en lo más difícil?',
      '¿qué le daba fuerzas en los peores días?',
      '¿qué quisiera que los demás entendieran de aquello?',
    ],
    estrangement: ['¿qué le gustaría que dijera este libro sobre eso?', '¿cómo lo ha ido llevando?'],
    shame: GO_ON,
    'first-telling': [
      '¿cómo ha sido cargar con eso?',
      '¿por qué ha querido contarlo hoy?',
      '¿qué quisiera que entendiera quien lo lea?',
    ],
    unspoken: ['¿qué más le gustaría decir sobre eso?', '¿cómo lo ve ahora?'],
  },
  onMourned: [
    '¿qué es lo que más quisiera que se supiera de #?',
    '¿qué recuerdo de # le gustaría guardar en estas páginas?',
  ],
  prompt: 'Tómese su tiempo. «Ahora no» también es una buena respuesta.',
  consentPrompt: 'Puede parar aquí. También decide usted quién puede leer lo que acaba de contarme.',
};
