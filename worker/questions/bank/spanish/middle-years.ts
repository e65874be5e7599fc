// Written by a model, and not yet read by a native speaker.
import type { StageWordings } from '../entry';

export const middleYears: StageWordings = {
  'home-at-fifty': {
    question: '¿Qué me habría encontrado si hubiera pasado por su casa cuando usted tenía cincuenta años?',
    prompt: 'Dígame el lugar, quién abriría la puerta y dónde nos sentaríamos.',
  },
  'new-passion': {
    question: '¿Qué nueva afición se le despertó entre los cuarenta y los sesenta años?',
    prompt: 'Recuerde quién se la contagió y cuánto espacio llegó a ocupar.',
  },
  'work-in-stride': {
    question: '¿Hasta dónde había llegado en su trabajo, con sueldo o sin él, al acercarse a los cincuenta?',
    prompt: 'Diga el lugar, qué hacía allí y para qué acudía la gente a usted.',
  },
  'journey-of-a-lifetime': {
    question: '¿Cuál es el lugar más inolvidable que conoció entre los cuarenta y los sesenta años?',
    prompt: 'Cerca o lejos, describa lo primero que vio y con quién estaba.',
  },
  'young-ones-leave': {
    question: '¿Cómo fue ver a los jóvenes que usted quería irse a hacer su vida?',
    prompt: 'Piense en una despedida, en el equipaje y en la casa aquella noche.',
  },
  'midlife-friend': {
    question: '¿Qué amistad le llegó por sorpresa en la madurez?',
    prompt: 'Empiece por su primera impresión y por lo que la cambió.',
  },
  'seasoned-love': {
    question: '¿Qué era para usted tener compañía a los cincuenta y tantos años?',
    prompt: 'Búsquelo en una costumbre compartida, una broma de dos o una persona nueva.',
  },
  'turning-point': {
    question: '¿Cuál fue el mayor cambio que decidió hacer después de los cuarenta años?',
    prompt: 'Vuelva al día en que lo decidió y a la primera persona a quien se lo dijo.',
  },
  'milestone-party': {
    question: '¿Qué cumpleaños o aniversario de sus años de madurez se celebró mejor?',
    prompt: 'Recuerde quién lo organizó, quién vino de lejos y qué se dijo.',
  },
  'parents-aging': {
    question: '¿Cómo cuidó, cuando envejecieron, a quienes antes habían cuidado de usted?',
    prompt: 'Quizá hubo visitas diarias, viajes largos o una conversación que atesora.',
  },
  'finest-hour': {
    question: '¿Qué logró entre los cuarenta y los sesenta años que antes le habría parecido imposible?',
    prompt: 'Cuente qué se interponía y cuándo supo que lo había conseguido.',
  },
  'history-witnessed': {
    question: '¿Qué pasó en el mundo, en sus años de madurez, que nunca pensó que llegaría a ver?',
    prompt: 'Recuerde dónde lo vio o lo oyó, y con quién lo comentó primero.',
  },
  'midlife-goodbye': {
    question: '¿Qué pérdida le dolió más en sus años de madurez?',
    prompt: 'Tómese su tiempo, y empiece por cómo era esa persona en un buen día.',
  },
  'new-generation': {
    question: 'Hábleme de cuando conoció a una nieta, un nieto u otro bebé de la nueva generación.',
    prompt: 'Piense en cómo llegó la noticia, en el camino hasta allí y en el nombre que le tocó a usted.',
  },
  'breathing-room': {
    question: '¿Cómo cambió su situación económica entre los cuarenta y los sesenta años?',
    prompt: 'Para bien o para mal, cuente qué pudo permitirse al fin o a qué tuvo que renunciar.',
  },
  'student-again': {
    question: '¿En qué volvió a ser principiante en la madurez?',
    prompt: 'Quizá unas clases nocturnas, un examen o un trabajo nuevo le devolvieron los nervios del primer día.',
  },
  'taking-a-stand': {
    question: '¿Cuándo se mantuvo firme en su madurez, sabiendo que podía costarle caro?',
    prompt: 'Explique qué estaba en juego y quién se puso de su lado.',
  },
  'crowded-table': {
    question: '¿Qué comida reunía a todos en su mesa cuando tenía cincuenta y tantos años?',
    prompt: 'Díganos el menú, quiénes no faltaban nunca y la discusión de siempre.',
  },
  'body-speaks': {
    question: '¿Cuándo le dio la salud el primer aviso, en la madurez?',
    prompt: 'Comparta lo que le parezca bien: la señal, el consejo, lo que cambió.',
  },
  'passing-it-on': {
    question: '¿A quién ayudó a empezar cuando la experiencia ya la tenía usted?',
    prompt: 'Cuente qué vio en esa persona y hasta dónde llegó.',
  },
  'joining-the-family': {
    question: '¿Quién se sumó a su familia, con boda o sin ella, en sus años de madurez?',
    prompt: 'Recuerde el primer encuentro y cuándo empezó a ser de la casa.',
  },
  'counted-on-locally': {
    question: '¿Qué fama se ganó en su comunidad entre los cuarenta y los sesenta años?',
    prompt: 'Quizá llevaba las cuentas, entrenaba al equipo o sabía quién necesitaba una visita.',
  },
  'starting-over': {
    question: '¿Cuándo tuvo que levantarse y empezar de nuevo en la mitad de la vida?',
    prompt: 'Si quiere contarlo, comience por el primer paso, por pequeño que fuera.',
  },
  'last-to-care': {
    question: '¿Qué dejó de preocuparle allá por los cincuenta años?',
    prompt: 'Piense en la primera vez que dijo que no, o que hizo justo lo que quería.',
  },
  'approaching-sixty': {
    question: '¿Cómo iba cambiando su vida diaria al acercarse a los sesenta?',
    prompt: 'Fíjese en los cuartos que se usaban, en sus horarios y en los planes que había.',
  },
  'teenagers-in-house': {
    question: '¿Cómo le fue con los adolescentes de su vida cuando le tocó a usted poner las reglas?',
    prompt: 'Recuerde la música, las noches de espera y una conversación que salió bien.',
  },
  'growing-things': {
    question: '¿Qué cultivó, construyó o restauró en sus años de madurez?',
    prompt: 'Describa cómo estaba al principio y cómo llegó a estar en su mejor día.',
  },
  'going-home-again': {
    question: '¿Qué encontró al volver, ya en la madurez, a un lugar de su juventud?',
    prompt: 'Fíjese en qué parecía más pequeño, qué faltaba y quién se acordaba de usted.',
  },
  'first-computer': {
    question: '¿Qué tal le fue la primera vez que se sentó ante un teclado y una pantalla?',
    prompt: 'Cuente dónde estaba la máquina, quién se la explicó y qué se tragó.',
  },
  'young-wedding': {
    question: '¿Qué gran día de la siguiente generación recuerda mejor?',
    prompt: 'En la boda o la graduación, busque su asiento y el momento que le llegó al alma.',
  },
  'changed-mind': {
    question: '¿Gracias a quién cambió de opinión sobre algo importante, pasados los cuarenta?',
    prompt: 'Diga qué había creído siempre, y qué dijo o hizo esa persona.',
  },
  'helpless-laughter': {
    question: '¿Cuándo lloró de risa entre los cuarenta y los sesenta años?',
    prompt: 'Suele pasar en el peor momento, junto a la única persona a la que no hay que mirar.',
  },
  extravagance: {
    question: '¿Cuál fue el gran lujo que se dio en la madurez?',
    prompt: 'Confiese el precio, la excusa y lo mucho que lo disfrutó.',
  },
  'trade-changes': {
    question: '¿Cómo cambió la manera de hacer su trabajo entre sus cuarenta y sus sesenta años?',
    prompt: 'Compare las herramientas de antes con las nuevas, y nombre una destreza que ya no hace falta.',
  },
  'two-of-you': {
    question: '¿Qué aventura compartió con un ser querido a los cincuenta y tantos años?',
    prompt: '¿De quién fue la idea, y qué descubrió cada cual de la otra persona?',
  },
  'family-discovery': {
    question: '¿Qué no supo de su familia hasta llegar a la madurez?',
    prompt: 'Pudo salir de un cajón de papeles o de un pariente que por fin habló.',
  },
  'own-corner': {
    question: '¿Adónde iba en busca de un poco de paz a los cuarenta y tantos años?',
    prompt: 'Quizá le bastaba un taller, un banco a la sombra o el camino largo a casa.',
  },
  'mended-fence': {
    question: '¿Cómo hizo las paces con alguien en sus años de madurez?',
    prompt: 'Cuente quién dio el primer paso y qué se dijo, o qué se calló.',
  },
  'meal-out': {
    question: '¿Qué comida fuera de casa, de sus años de madurez, todavía puede saborear?',
    prompt: 'Recuerde la mesa, quién cocinó y cuál era la ocasión.',
  },
  'sounding-like-them': {
    question: '¿Cuándo se descubrió por primera vez hablando igual que los mayores de su casa?',
    prompt: 'Repita las palabras exactas, y diga quién se lo hizo notar.',
  },
  steadying: {
    question: '¿En qué se apoyaba hacia los cincuenta años, cuando tanto dependía de usted?',
    prompt: 'Pudo ser una oración, una caminata o unas líneas sabidas de memoria.',
  },
  'wrong-turn': {
    question: '¿Qué viaje de sus años de madurez salió maravillosamente mal?',
    prompt: 'Empiece por el tren que se escapó o el mapa mal leído.',
  },
  'unexpected-guest': {
    question: '¿Quién vino a quedarse bajo su techo entre sus cuarenta y sus sesenta años?',
    prompt: 'Fuera por unos días o por años, cuente por qué vino y cómo cambió la casa.',
  },
  thanked: {
    question: '¿Qué agradecimiento o reconocimiento significó más para usted en la madurez?',
    prompt: 'Vale un discurso, una carta o una palabra dicha de pasada.',
  },
  cheering: {
    question: '¿Qué partido o concurso vivió con más emoción en su madurez, participando o animando?',
    prompt: 'Diga la ocasión, quién llevaba las de ganar y cómo fueron los últimos minutos.',
  },
  reunion: {
    question: '¿Quién reapareció en su madurez después de mucho tiempo sin verse?',
    prompt: 'Recuerde cómo se reconocieron y por dónde empezó la conversación.',
  },
  'hard-economy': {
    question: '¿Cómo cambió una bonanza o una crisis el lugar donde vivía en su madurez?',
    prompt: 'Recorra la calle principal y vea qué abrió y qué cerró.',
  },
  'right-book': {
    question: '¿Qué libro, charla o conversación le llegó en el momento justo, en la mitad de la vida?',
    prompt: 'Cuente por qué situación pasaba y qué frase se le quedó.',
  },
  'turn-of-century': {
    question: '¿Cómo recibió un año nuevo, o un siglo nuevo, que marcó un antes y un después en su madurez?',
    prompt: 'Piense en la compañía, en los pronósticos y en dónde estaba a medianoche.',
  },
  'grown-child': {
    question: '¿Cuándo sintió admiración al ver ya adulta a una persona que conocía desde la cuna?',
    prompt: 'Tal vez la vio en su trabajo, con un bebé en brazos o cuidando de usted.',
  },
};
