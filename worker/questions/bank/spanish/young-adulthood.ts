// Written by a model, and not yet read by a native speaker.
import type { StageWordings } from '../entry';

export const youngAdulthood: StageWordings = {
  'at-twenty': {
    question: '¿Por dónde andaba su vida cuando cumplió los veinte años?',
    prompt: 'Diga el lugar, por qué llegó o se quedó allí y qué se veía desde su ventana.',
  },
  'first-real-job': {
    question: '¿Cómo consiguió su primer trabajo de verdad?',
    prompt: 'Tal vez alguien habló por usted, o simplemente llamó a una puerta.',
  },
  'night-off': {
    question: '¿Qué era para usted salir y pasar una buena noche, a los veintipocos años?',
    prompt: 'Elija una, y cuente con quién fue, qué se puso y cómo terminó.',
  },
  'leaving-home': {
    question: 'Hábleme del día en que se fue de casa, o en que se hizo cargo de una.',
    prompt: 'Recuerde qué llevaba, quién salió a decirle adiós y la primera noche.',
  },
  'meeting-someone': {
    question: '¿Cómo conoció a la persona más importante de su juventud?',
    prompt: 'Vuelva al lugar, a la primera mirada y a las primeras palabras.',
  },
  training: {
    question: '¿Qué se propuso aprender al cumplir los dieciocho años?',
    prompt: 'Los maestros y los exámenes pudo ponerlos una escuela, un oficio o la vida misma.',
  },
  'new-friends': {
    question: '¿Quiénes se convirtieron en su gente cuando empezó a abrirse camino?',
    prompt: 'Piense en alguien con quien compartió cuarto o trabajo, o a quien conoció por pura casualidad.',
  },
  'fork-in-road': {
    question: '¿Qué decisión, antes de los veinticinco años, marcó más su rumbo?',
    prompt: 'Explique las opciones tal como las veía entonces, y el momento en que se decidió.',
  },
  service: {
    question: '¿Qué huella dejó en su juventud el servicio militar, propio o de otra persona?',
    prompt: 'Quizá hubo una carta, un destino o una larga espera de noticias.',
  },
  courtship: {
    question: 'Cuando se enamoró en su juventud, ¿cómo supo que iba en serio?',
    prompt: 'Busque un momento pequeño: un paseo, una carta, un buen gesto que vio sin querer.',
  },
  'making-it-last': {
    question: '¿Cómo estiraba el dinero cuando estaba empezando?',
    prompt: 'Recuerde cuánto entraba, cuánto costaba un cuarto y los últimos días del mes.',
  },
  'own-front-door': {
    question: '¿Cómo era el primer lugar que pudo llamar suyo?',
    prompt: 'Muéstrenoslo todo: la escalera, los muebles y lo que nunca funcionó.',
  },
  'wedding-day': {
    question: 'Hábleme del día de su boda, si se casó, o de una boda de su juventud que le encantara.',
    prompt: 'Empiece por la mañana, y cuente la ropa, las caras y lo que no salió según lo previsto.',
  },
  'new-on-the-job': {
    question: '¿Cuándo metió la pata en sus comienzos en el trabajo?',
    prompt: 'Cuente cuándo se dio cuenta, quién lo notó y cómo se arregló.',
  },
  'farthest-yet': {
    question: '¿Cuál fue el viaje más atrevido que hizo alrededor de los veinte años?',
    prompt: 'Piense en el pasaje, en el equipaje y en la primera hora después de llegar.',
  },
  'first-baby': {
    question: '¿Cómo fue la primera vez que tuvo un bebé a su cargo?',
    prompt: 'Fuera suyo o no, recuerde su nombre, su peso y la primera noche.',
  },
  'young-convictions': {
    question: '¿En qué creía con toda el alma a los veintiún años?',
    prompt: 'Cuente qué hizo, a qué se unió o con quién discutió por ello.',
  },
  'early-setback': {
    question: '¿Qué plan se le vino abajo cuando empezaba a hacer su vida?',
    prompt: 'Si lo desea, cuente cómo se enteró y qué hizo después.',
  },
  'feeding-yourself': {
    question: '¿De qué se alimentaba cuando empezó a tener que resolver sus propias comidas?',
    prompt: 'Quizá había una sola olla, una sola receta o una fonda muy barata.',
  },
  'going-back': {
    question: 'Ya en la edad adulta, ¿cómo cambió el trato con sus padres, o con quienes hicieron sus veces?',
    prompt: 'Piense en una visita, una carta o la primera vez que pagó usted.',
  },
  'where-you-were': {
    question: '¿Qué noticia dejó a todo el mundo sin habla en su juventud?',
    prompt: 'Cuente qué estaba haciendo, quién se la dio y cómo siguió el día.',
  },
  'showed-the-ropes': {
    question: '¿Quién le tendió la mano cuando empezaba en el mundo del trabajo?',
    prompt: 'Recuerde su forma de ser y algún truco que le enseñó.',
  },
  'the-question': {
    question: '¿Cómo empezaron usted y alguien a quien quería a hablar de un futuro en común?',
    prompt: 'Fuera una petición formal o un acuerdo sin palabras, ocurrió en algún lugar.',
  },
  'really-grown': {
    question: '¿En qué momento cayó en la cuenta de que ahora la persona adulta era usted?',
    prompt: 'Tal vez firmó algo, o todos se volvieron hacia usted esperando una respuesta.',
  },
  'day-at-twenty-five': {
    question: '¿Cómo era un día cualquiera a sus veinticinco años?',
    prompt: 'Vaya desde el despertar hasta apagar la luz, con los lugares y la gente.',
  },
  'first-big-purchase': {
    question: '¿Cuál fue la primera cosa cara que se compró en su juventud?',
    prompt: 'Recuerde quién se lo vendió, los plazos y el gusto de mostrarlo.',
  },
  'meeting-their-people': {
    question: '¿Qué pasó cuando fue a conocer a la familia de un amor o de una gran amistad?',
    prompt: 'Piense en la llegada, en la comida y en quién fue más difícil de conquistar.',
  },
  'strangers-kindness': {
    question: '¿Cuándo acudió en su ayuda una persona desconocida, en su juventud?',
    prompt: 'Quizá no encontraba el camino, no le alcanzaba para el pasaje o no tenía dónde dormir.',
  },
  'getting-around': {
    question: '¿Cómo iba de un lado a otro a los veintipocos años?',
    prompt: 'Una bicicleta, un autobús nocturno o un automóvil caprichoso suelen tener su historia.',
  },
  'first-time-off': {
    question: '¿Qué hizo con el primer descanso de verdad que se ganó trabajando?',
    prompt: 'Fuera una semana o un solo día, recuerde el plan, el tiempo y la compañía.',
  },
  'turning-twenty-one': {
    question: '¿Cómo pasó el día en que llegó a la mayoría de edad?',
    prompt: 'Con fiesta o sin ella, recuerde dónde despertó y quién se acordó.',
  },
  homesick: {
    question: '¿Cuándo le pesó más la soledad en su juventud?',
    prompt: 'Vaya con calma, y cuente qué o quién le dio alivio.',
  },
  'odd-job': {
    question: '¿Qué es lo más raro que hizo de joven para ganar dinero?',
    prompt: 'Explique las tareas, el atuendo y cuánto duró.',
  },
  letters: {
    question: '¿De quién eran las cartas que esperaba en su juventud?',
    prompt: 'Vuelva a ver la letra, el sobre y el lugar adonde iba a leerlas.',
  },
  'different-world': {
    question: 'En su juventud, ¿quién fue la primera persona de un mundo distinto al suyo que conoció bien?',
    prompt: 'Piense en una comida que compartieron o en una idea suya que se vino abajo.',
  },
  'first-vote': {
    question: '¿Qué recuerda de las primeras elecciones o la primera causa pública que le importaron?',
    prompt: 'Tal vez le vuelvan los carteles, los discursos y las discusiones en la mesa.',
  },
  mirror: {
    question: '¿Qué veía en el espejo a los veintidós años?',
    prompt: 'Describa el pelo, la prenda favorita y lo que todavía no sabía.',
  },
  'living-with-others': {
    question: '¿Qué sorpresas se llevó al compartir casa por primera vez con alguien con quien no había crecido?',
    prompt: 'La gente tiene ideas muy firmes sobre las ventanas, los platos y las mañanas.',
  },
  'spur-of-moment': {
    question: '¿Qué hizo sin pensarlo dos veces cuando era joven y podía?',
    prompt: 'Diga de quién fue la idea y dónde amaneció al día siguiente.',
  },
  'advice-ignored': {
    question: '¿Qué consejo desoyó alegremente en su juventud?',
    prompt: 'Repita lo que le dijeron, y cuéntenos quién resultó tener razón.',
  },
  'new-flavor': {
    question: '¿Qué comida no probó hasta la edad adulta?',
    prompt: 'Recuerde quién se la puso delante y si supo cómo se comía.',
  },
  'narrow-escape': {
    question: '¿De qué peligro o susto de salud se libró en su juventud?',
    prompt: 'Si lo desea, cuente dónde estaba y quién estuvo a su lado.',
  },
  'talk-all-night': {
    question: '¿Con quién podía pasarse media noche conversando, allá por los veinte años?',
    prompt: 'Describa el lugar, lo que había en las tazas y cómo arreglaban el mundo.',
  },
  'holiday-away': {
    question: '¿Cómo pasó la primera fiesta importante lejos de la gente con la que creció?',
    prompt: 'Piense en qué intentó hacer como en casa y en quién le abrió su puerta.',
  },
  'speaking-up': {
    question: '¿Cuándo le hizo frente por primera vez a alguien que mandaba, en su juventud?',
    prompt: 'Cuéntenos qué se dijeron y si le temblaban las rodillas.',
  },
  almost: {
    question: '¿Adónde estuvo a punto de irse a vivir de joven?',
    prompt: 'Cuente hasta dónde llegó el plan y qué inclinó la balanza.',
  },
  'one-that-got-away': {
    question: '¿A quién perdió de vista a los veintitantos años y siguió recordando después?',
    prompt: 'Basta con un nombre, un buen día que compartieron y lo último que supo.',
  },
  bluffing: {
    question: '¿Cuándo tuvo que fingir que sabía lo que hacía, al empezar su vida adulta?',
    prompt: 'Recuerde qué dijo que sabía y con qué prisa tuvo que aprenderlo.',
  },
  'not-allowed': {
    question: '¿Qué norma de su juventud les costaría creer a los jóvenes de hoy?',
    prompt: 'Los dueños de las casas, los bancos y los patrones tenían mucho que decir.',
  },
  'perfectly-happy': {
    question: 'Hábleme de un momento, a los veintipocos años, en que fue completamente feliz.',
    prompt: 'No hace falta que sea nada grande: basta el lugar, la hora, la compañía.',
  },
};
