// Written by a model, and not yet read by a native speaker.
import type { StageWordings } from '../entry';

export const childhood: StageWordings = {
  hometown: {
    question: 'Si paseáramos por el lugar donde vivía a los diez años, ¿qué me mostraría?',
    prompt: 'Diga cómo se llama y guíeme por las esquinas, las tiendas o los campos que mejor conocía.',
  },
  'outdoor-games': {
    question: '¿A qué jugaba en su niñez cuando tenía toda la tarde libre?',
    prompt: 'Explique las reglas, quiénes jugaban y qué señal anunciaba la hora de volver a casa.',
  },
  'best-friend': {
    question: '¿De quién era usted inseparable a los ocho o nueve años?',
    prompt: 'Cuente cómo se conocieron y en qué andanzas se metían.',
  },
  'first-classroom': {
    question: '¿Qué recuerda del lugar donde recibió sus primeras lecciones?',
    prompt: 'Diga su nombre, si puede, y luego los asientos, el olor y aquella primera mañana.',
  },
  'supper-table': {
    question: '¿Cómo eran las cenas en la casa donde creció?',
    prompt: 'Recorra la mesa: dónde se sentaba cada cual, qué se servía y quién hablaba más.',
  },
  chores: {
    question: '¿Qué tareas de la casa le tocaban en su niñez?',
    prompt: 'Explíquenos una, con los utensilios, la hora y los trucos que descubrió.',
  },
  'growing-up-together': {
    question: 'Cuénteme una aventura que vivió con un hermano, una hermana o alguien que era como si lo fuera.',
    prompt: '¿De quién fue la idea, y cuánto llegaron a saber los mayores?',
  },
  'big-day-of-year': {
    question: '¿Qué día del año esperaba con más ilusión en su niñez?',
    prompt: 'Empiece por los preparativos, y siga con el despertar, la comida, la compañía.',
  },
  'at-ten': {
    question: 'Si nos hubiéramos conocido cuando usted tenía diez años, ¿con quién me habría encontrado?',
    prompt: 'Las rodillas, el pelo y los bolsillos dicen mucho.',
  },
  teacher: {
    question: '¿A qué maestra o maestro de su niñez le parece estar viendo todavía?',
    prompt: 'Recuerde su voz, alguna manía y algo que le dijo solo a usted.',
  },
  'home-evenings': {
    question: '¿Qué se hacía en su casa al caer la noche, cuando usted iba creciendo?',
    prompt: 'Busque a cada cual: junto a la lámpara, al lado de la radio, en la puerta de la calle.',
  },
  'time-alone-together': {
    question: 'En su niñez, ¿qué ratos pasaba a solas con su madre, su padre o quien hacía sus veces?',
    prompt: 'Tal vez de camino a la tienda, en alguna labor o temprano, antes de que despertaran los demás.',
  },
  'getting-by': {
    question: '¿En qué notaba, en su niñez, si el dinero faltaba o sobraba?',
    prompt: 'Las pistas podían estar en los zapatos, en la despensa o en un frasco del estante.',
  },
  mischief: {
    question: '¿Cuál fue su mayor travesura antes de cumplir los trece años?',
    prompt: 'Cuéntenos el plan, los cómplices y las consecuencias.',
  },
  'news-overheard': {
    question: '¿Cuál es la primera gran noticia de la que oyó hablar a los mayores?',
    prompt: 'Piense en cómo llegó y en qué vio en sus caras.',
  },
  summers: {
    question: '¿Dónde pasaba los largos días de verano de su niñez?',
    prompt: 'Sienta el suelo bajo los pies, y busque el agua, la sombra y la compañía.',
  },
  'right-and-wrong': {
    question: '¿Qué le pasó en su niñez que le enseñó a distinguir lo que está bien de lo que está mal?',
    prompt: 'Pudo ser una mentirita, algo que hubo que devolver o el ejemplo callado de alguien.',
  },
  'elder-taught': {
    question: '¿Qué le enseñó a hacer en su niñez una abuela, un abuelo u otra persona mayor?',
    prompt: 'Vuelva a mirar aquellas manos, y cuente su primer intento.',
  },
  'childhood-sorrow': {
    question: '¿Qué fue lo más duro que le tocó vivir en su niñez?',
    prompt: 'Diga tanto o tan poco como quiera, y también quién le dio cariño.',
  },
  reading: {
    question: '¿Qué leía o escuchaba en su niñez hasta olvidarse de todo?',
    prompt: 'Un libro, una historieta o una radionovela pueden traerle de vuelta a su héroe.',
  },
  'local-character': {
    question: '¿Quién era el gran personaje del lugar donde usted creció?',
    prompt: 'Describa su andar, sus dichos y lo que contaban los niños.',
  },
  'household-changes': {
    question: '¿Cómo cambió la vida en su casa entre sus seis y sus trece años?',
    prompt: 'La gente va y viene, el trabajo cambia, y a veces todo acaba metido en cajas.',
  },
  'when-i-grow-up': {
    question: 'A los once o doce años, ¿qué se imaginaba que llegaría a ser?',
    prompt: 'Quizá alguien le dio la idea, y hasta puede que usted ensayara.',
  },
  'day-of-rest': {
    question: '¿Cómo se guardaba el día de descanso o de oración en la casa de su niñez, si lo había?',
    prompt: 'Piense en la ropa, en los cantos o el silencio, y en lo que no se podía hacer.',
  },
  'proud-moment': {
    question: '¿En qué momento de su niñez no cabía en sí de orgullo?',
    prompt: 'Recuerde la carrera, el rescate o la poesía, y quién estaba allí para verlo.',
  },
  'way-to-school': {
    question: '¿Qué pasaba de camino a la escuela, o adonde tuviera que ir cada mañana en su niñez?',
    prompt: 'Vuelva a hacer el recorrido, con sus atajos, sus perros y sus distracciones.',
  },
  'coin-to-spend': {
    question: '¿Qué hacía en su niñez cuando le caía una moneda en las manos?',
    prompt: 'Cuente cómo la conseguía, para qué alcanzaba y cuánto tardaba en decidirse.',
  },
  hideout: {
    question: '¿Dónde se metía en su niñez cuando no quería que nadie diera con usted?',
    prompt: 'En lo alto de un árbol o bajo la escalera, ¿qué guardaba allí?',
  },
  'dreaded-dish': {
    question: '¿Qué comida temía encontrarse en el plato en su niñez?',
    prompt: 'Confiese el olor, la batalla y cualquier método para hacerla desaparecer.',
  },
  'new-contraption': {
    question: '¿Qué invento causó revuelo entre sus vecinos durante su niñez?',
    prompt: 'Alguien tuvo el primer teléfono, televisor o tractor, y todos fueron a mirar.',
  },
  'house-rules': {
    question: '¿Qué regla no se podía romper jamás en la casa de su niñez?',
    prompt: 'Diga quién la impuso y qué pasaba si alguien la ponía a prueba.',
  },
  'relatives-gather': {
    question: '¿Cómo eran las reuniones de parientes en su niñez?',
    prompt: 'Señale a quien más gritaba, a quien mejor cocinaba y dónde acababan los niños.',
  },
  'beloved-animal': {
    question: '¿Qué animal le robó el corazón mientras crecía?',
    prompt: 'Fuera suyo o ajeno, tendría su nombre y sus mañas.',
  },
  scar: {
    question: '¿Qué historia hay detrás de una cicatriz o una buena caída de su niñez?',
    prompt: 'Empiece justo antes de que pasara, y termine con quién le curó la herida.',
  },
  'longed-for-gift': {
    question: '¿Qué regalo de su niñez recuerda mejor?',
    prompt: 'Vuelva a abrirlo, y piense en lo que le costó a alguien hacérselo.',
  },
  schoolyard: {
    question: '¿Cómo se arreglaban las peleas entre los niños con los que creció?',
    prompt: 'Piense en una, en quién tomó partido y en cómo se hicieron las paces.',
  },
  'fair-comes': {
    question: '¿Qué pasaba cuando llegaba una feria, un circo o un desfile al lugar de su niñez?',
    prompt: 'Siga la música hasta el gentío, y hasta aquello que no podía dejar de mirar.',
  },
  'wash-day': {
    question: '¿Cómo se lavaba la ropa en la casa donde creció?',
    prompt: 'Sígala del agua al sol y del sol a la plancha, y diga qué brazos hacían el trabajo.',
  },
  'away-overnight': {
    question: '¿Qué recuerda de la primera vez que durmió fuera de casa en su niñez?',
    prompt: 'Tal vez le vuelvan una cama extraña, otra comida y las reglas de otra gente.',
  },
  unfairness: {
    question: '¿Cuándo vio por primera vez, en su niñez, que a algunas personas se las trataba injustamente?',
    prompt: 'Pudo pasarle a usted o a alguien cercano; cuente solo lo que desee.',
  },
  'hard-to-learn': {
    question: '¿Qué fue lo que más le costó aprender en su niñez?',
    prompt: 'Nadar, hacer cuentas o andar en bicicleta: cuente el día en que lo logró, si llegó.',
  },
  'picked-fresh': {
    question: '¿Qué recogía, pescaba o cazaba para comer en su niñez?',
    prompt: 'Diga la época del año, el lugar y cuánto llegaba a casa.',
  },
  homemade: {
    question: '¿Qué construyó o fabricó con sus propias manos en su niñez?',
    prompt: 'Enumere los materiales que juntó, y diga si aquello funcionó.',
  },
  'cold-mornings': {
    question: '¿Cómo se aguantaba en la casa de su niñez la época más dura del año?',
    prompt: 'Piense en el fuego y las mantas, o en la sombra y las noches al aire libre.',
  },
  'on-stage': {
    question: '¿Qué pasó cuando le tocó actuar en público en su niñez?',
    prompt: 'Quizá hubo un disfraz, una frase que recordar, una cara entre la gente.',
  },
  'another-household': {
    question: '¿En casa de quién descubrió, en su niñez, que otros vivían de otra manera?',
    prompt: 'Fíjese en qué comían, qué tenían y cómo se hablaban.',
  },
  'treasure-box': {
    question: '¿Qué coleccionaba o guardaba como un tesoro a los nueve o diez años?',
    prompt: 'Abra la cajita y busque lo que no habría cambiado por nada.',
  },
  'grown-ups-laughing': {
    question: '¿Cuándo vio reír con más ganas a los mayores de su niñez?',
    prompt: 'Pinte la escena, aunque no entendiera el chiste hasta años después.',
  },
  epidemics: {
    question: '¿A qué enfermedad le temía todo el mundo durante su niñez?',
    prompt: 'Quizá recuerde una cuarentena, una fila para las vacunas o un pupitre vacío.',
  },
  'childhood-ending': {
    question: '¿Cuándo sintió por primera vez que la niñez iba quedando atrás?',
    prompt: 'Tal vez le confiaron una llave, un secreto o un bebé.',
  },
};
