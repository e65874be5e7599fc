// Written by a model, and not yet read by a native speaker.
import type { StageWordings } from '../entry';

export const laterYears: StageWordings = {
  'good-day-now': {
    question: '¿Cómo es ahora un buen día para usted?',
    prompt: 'Empiece por la primera taza de la mañana y siga hasta la noche.',
  },
  'home-now': {
    question: '¿Cómo llegó a vivir donde vive hoy?',
    prompt: 'Cuente dónde es, a quién tiene cerca y qué ve desde su silla.',
  },
  'youngest-ones': {
    question: 'Hábleme de sus nietos, o de los jóvenes que hoy le alegran la vida.',
    prompt: 'Nombre a cada uno, con algo suyo que a usted le encante.',
  },
  'winding-down': {
    question: '¿Cómo fue dejando de trabajar, si es que alguna vez lo dejó?',
    prompt: 'Piense en el último día, en la despedida, si la hubo, y en la mañana siguiente.',
  },
  'later-travels': {
    question: '¿Adónde le ha dado más gusto ir desde que cumplió los sesenta?',
    prompt: 'Al otro lado del mundo o a la vuelta de la esquina, cuente por qué allí y con quién.',
  },
  'company-now': {
    question: '¿Qué compañía ha significado más para usted en estos años?',
    prompt: 'Describa una hora con esa persona, con la conversación y los silencios.',
  },
  'never-too-late': {
    question: '¿Qué ha aprendido después de los sesenta para lo que antes nunca tuvo tiempo?',
    prompt: 'Recuerde la primera lección y cuánto ha avanzado.',
  },
  'longest-friendship': {
    question: '¿Cuál es la historia de su amistad más larga?',
    prompt: 'Vaya desde cómo empezó hasta la última vez que hablaron.',
  },
  'late-surprise': {
    question: '¿Cuál es la mayor sorpresa que le ha dado la vida después de los sesenta?',
    prompt: 'Pudo ser una persona, una mudanza o algo que descubrió en su interior.',
  },
  'everyone-together': {
    question: '¿Cuándo ha tenido, en los últimos años, a todos sus seres queridos en un mismo lugar?',
    prompt: 'Mire alrededor y cuente quién vino, desde dónde y por qué.',
  },
  'later-loss': {
    question: '¿Quién le hace más falta hoy en día?',
    prompt: 'Si lo desea, cuente qué le trae su recuerdo y qué le diría.',
  },
  'recipe-to-keep': {
    question: '¿Qué receta no quisiera que se perdiera nunca?',
    prompt: 'Diga quién se la dio, y prepárela en voz alta, con secreto y todo.',
  },
  'being-useful': {
    question: '¿De qué maneras ha ayudado a otros desde los sesenta años?',
    prompt: 'Piense en alguien a quien haya cuidado, enseñado, dado de comer o escuchado.',
  },
  keepsake: {
    question: 'De todas las cosas que ha guardado, ¿cuál tiene la mejor historia?',
    prompt: 'Téngala en las manos, si puede, y cuente cómo le llegó y a quién quiere dejársela.',
  },
  'getting-older': {
    question: '¿Cómo ha ido sorteando las dificultades que traen los años?',
    prompt: 'Comparta lo que quiera: una recuperación, un truco ingenioso, una mano amiga.',
  },
  'family-today': {
    question: '¿Qué ha sido de las personas que usted ayudó a criar o vio crecer?',
    prompt: 'Pónganos al día: dónde están y qué admira de cada una.',
  },
  'astonishing-change': {
    question: '¿Qué parte de la vida de hoy asombraría más a los mayores de su infancia?',
    prompt: 'Imagine que se la muestra, y escuche lo que dirían.',
  },
  'lasting-love': {
    question: '¿Qué ha aprendido sobre querer a alguien durante muchísimos años?',
    prompt: 'Deje que lo cuente un momento: una discusión que acabó, una manía perdonada, dos manos juntas.',
  },
  'believe-now': {
    question: 'Después de todo lo que ha visto, ¿en qué ha llegado a creer?',
    prompt: 'Sea fe, duda o una regla sencilla, cuente cómo llegó hasta ahí.',
  },
  'still-laughing': {
    question: '¿Con quién tiene la risa asegurada hoy en día?',
    prompt: 'Cuente la última vez, y cómo empezó todo.',
  },
  proudest: {
    question: 'Al mirar toda su vida, ¿qué es lo que más se alegra de haber hecho?',
    prompt: 'Puede ser algo que nadie aplaudió; cuente qué frutos dio.',
  },
  'worth-every-penny': {
    question: '¿Qué ha resultado ser el dinero mejor gastado de su vida?',
    prompt: 'Recuerde cuánto costó, si lo dudó y qué le ha dado.',
  },
  'owed-thanks': {
    question: 'De toda su vida, ¿a quién le gustaría más darle las gracias?',
    prompt: 'Háblele directamente, y dígale lo que hizo por usted.',
  },
  'looking-forward': {
    question: '¿Qué espera con ilusión en estos días?',
    prompt: 'La semana próxima vale tanto como el año que viene: una visita, una estación, un proyecto.',
  },
  'to-the-reader': {
    question: '¿Qué le gustaría decirle a alguien de su familia que abra este libro dentro de cincuenta años?',
    prompt: 'Mándele un saludo, cuéntele de quién viene y deséele algo.',
  },
  pandemic: {
    question: '¿Cómo pasó los meses en que la pandemia nos separó a todos?',
    prompt: 'Piense en quién llamaba, qué le dejaban en la puerta y el primer reencuentro.',
  },
  'day-with-child': {
    question: '¿Cuál es el mejor día que ha pasado con un niño o una niña después de los sesenta?',
    prompt: 'Cuente qué hicieron, qué le preguntó y qué reglas se saltaron.',
  },
  'out-the-window': {
    question: '¿Qué le gusta observar de la naturaleza hoy en día?',
    prompt: 'Quizá un pájaro, un árbol o la luz de cierta hora.',
  },
  'paring-down': {
    question: '¿Cómo fue revisar las cosas de toda una vida, si le ha tocado hacerlo?',
    prompt: 'Recuerde qué apareció, qué soltó sin esfuerzo y qué volvió a sacar de la caja.',
  },
  'new-faces': {
    question: '¿Cuál es la amistad más nueva que ha hecho en estos años?',
    prompt: 'Diga dónde se conocieron y quién habló primero.',
  },
  'small-pleasure': {
    question: '¿Qué disfruta más comer o beber hoy en día, justo como a usted le gusta?',
    prompt: 'No ahorre detalles sobre la taza o el plato, la hora y la preparación.',
  },
  'still-curious': {
    question: 'Después de tantos años, ¿qué le sigue dando curiosidad?',
    prompt: 'Cuente cuándo empezó a preguntárselo y qué ha averiguado hasta ahora.',
  },
  'age-inside': {
    question: '¿En qué momentos se sigue sintiendo joven por dentro?',
    prompt: 'A veces basta una melodía, un olor o cierta amistad.',
  },
  'accepting-help': {
    question: '¿Quién ha cuidado bien de usted cuando lo ha necesitado en los últimos años?',
    prompt: 'Piense en un pariente, una enfermera o un vecino, y en algo que hizo bien.',
  },
  'big-round-birthday': {
    question: '¿Cómo pasó su cumpleaños más reciente de los que terminan en cero?',
    prompt: 'Recuerde la primera felicitación, la comida y qué pensó al acostarse.',
  },
  'making-peace': {
    question: '¿Con qué ha hecho las paces al pasar los años?',
    prompt: 'Cuente cuánto tardó y qué le sirvió para soltarlo.',
  },
  'late-adventure': {
    question: '¿Qué ha hecho después de los sesenta que, según otros, ya no era para su edad?',
    prompt: 'Cuéntenos la idea, las objeciones y lo que sintió.',
  },
  'family-likeness': {
    question: '¿En qué gestos de los jóvenes que tiene cerca reconoce a quienes ya no están?',
    prompt: 'Fíjese en una risa, un mentón o una postura.',
  },
  'place-in-mind': {
    question: '¿A qué lugar de toda su vida vuelve más con el pensamiento?',
    prompt: 'Elija la época del año y la hora del día, y entre despacio.',
  },
  'do-over': {
    question: 'Si pudiera volver atrás y hacer una sola cosa de otra manera, ¿cuál sería?',
    prompt: 'Trate con cariño a la persona que fue, y diga qué sabía entonces.',
  },
  hands: {
    question: 'Cuando se mira hoy las manos, ¿qué trabajos recuerda haber hecho con ellas?',
    prompt: 'Fíjese en una marca, un anillo o un movimiento que aún saben de memoria.',
  },
  'worth-bringing-back': {
    question: '¿Qué costumbre de antes recuperaría, si pudiera?',
    prompt: 'Muéstrenos cómo era, quién participaba y cuándo se fue perdiendo.',
  },
  'music-now': {
    question: 'De toda la música que ha amado, ¿qué elegiría escuchar esta noche?',
    prompt: 'Diga quién debería interpretarla y adónde se le va el pensamiento al oírla.',
  },
  'late-tenderness': {
    question: '¿Qué es lo más bonito que le han dicho en los últimos años?',
    prompt: 'Repita las palabras, y cuente dónde estaba.',
  },
  'giving-away': {
    question: '¿Qué le ha dado más gusto regalar en estos años?',
    prompt: 'Dinero, una herramienta o un tesoro: vuelva a ver la cara de quien lo recibió.',
  },
  'young-teacher': {
    question: '¿En qué le ha abierto los ojos últimamente alguien mucho más joven?',
    prompt: 'Recuerde cómo salió el tema y qué se quedó pensando después.',
  },
  'few-people-know': {
    question: '¿Qué cosa de su vida sorprendería a quienes no llegaron a conocer sus años jóvenes?',
    prompt: 'Quizá un talento, una aventura o toda una vida distinta.',
  },
  'elder-at-feast': {
    question: '¿Qué papel le toca en las celebraciones, ahora que está entre las personas de más edad?',
    prompt: 'Piense en dónde se sienta, qué le piden y qué ha dejado en manos de otros.',
  },
  'hope-for-world': {
    question: '¿Qué ha visto últimamente que le dé esperanza para quienes vienen detrás?',
    prompt: 'Pudo ser en las noticias, en su calle o en su propia mesa.',
  },
  remembered: {
    question: 'Cuando dentro de muchos años cuenten una historia sobre usted, ¿cuál le gustaría que fuera?',
    prompt: 'Cuéntela ahora, tal como hay que contarla.',
  },
};
