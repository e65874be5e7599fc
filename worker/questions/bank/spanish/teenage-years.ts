// Written by a model, and not yet read by a native speaker.
import type { StageWordings } from '../entry';

export const teenageYears: StageWordings = {
  music: {
    question: '¿Qué música no se cansaba de escuchar en su adolescencia?',
    prompt: 'Nombre una canción, dónde la oía y qué decían los mayores.',
  },
  'your-crowd': {
    question: '¿Con quiénes andaba usted a los quince años?',
    prompt: 'Preséntelos uno por uno: quién mandaba, quién hacía reír, en quién confiaba.',
  },
  'home-at-fourteen': {
    question: '¿Dónde vivía al empezar la adolescencia?',
    prompt: 'Diga el lugar, con quién compartía techo y qué rincón era solo suyo.',
  },
  'school-days': {
    question: '¿Cómo fueron sus estudios después de los doce años?',
    prompt: 'Nombre la escuela y una materia que le gustara, o cuente qué hubo en su lugar.',
  },
  'first-pay': {
    question: '¿Cuál fue el primer trabajo por el que le pagaron?',
    prompt: 'Recuerde quién se lo dio, el primer día y adónde fue a parar el dinero.',
  },
  'the-look': {
    question: '¿Qué se ponía en su adolescencia cuando quería lucirse?',
    prompt: 'Vaya del peinado a los zapatos, sin olvidar el tiempo que le llevaba.',
  },
  'first-crush': {
    question: '¿Quién fue la primera persona que le aceleró el corazón?',
    prompt: 'Piense en dónde solía verla, y en si alguna vez llegó a saberlo.',
  },
  'locking-horns': {
    question: '¿Por qué cosas chocaba con los mayores de su casa en la adolescencia?',
    prompt: 'Repita una de aquellas discusiones, con las palabras de cada parte.',
  },
  'saturday-night': {
    question: '¿Dónde se juntaba la juventud al anochecer cuando usted tenía dieciséis años?',
    prompt: 'Llévenos allí: la entrada, el ruido, lo que costaba.',
  },
  'believed-in-you': {
    question: '¿Qué persona adulta vio algo en usted, en su adolescencia, antes de que usted lo viera?',
    prompt: 'Recuerde qué le dijo, qué le prestó o qué le propuso intentar.',
  },
  'teen-headlines': {
    question: '¿Qué acontecimiento del mundo irrumpió en su adolescencia?',
    prompt: 'Recuerde dónde estaba al enterarse, y escuche lo que se decía alrededor.',
  },
  'good-at': {
    question: '¿A qué se entregó en su adolescencia por puro gusto?',
    prompt: 'Quizá un deporte, un instrumento o un motor se llevaba todas sus horas libres.',
  },
  'taste-of-freedom': {
    question: '¿Adónde fue la primera vez que le dieron permiso para viajar sin una persona mayor?',
    prompt: 'Piense en el pasaje, en las advertencias y en el momento de partir.',
  },
  'counted-on': {
    question: '¿Para qué empezaron a contar con usted en casa al llegar la adolescencia?',
    prompt: 'Pudo ser para traer un sueldo, cuidar a los pequeños o hablar en nombre de alguien.',
  },
  'never-found-out': {
    question: '¿Qué hizo en su adolescencia sin que nadie llegara a enterarse?',
    prompt: 'Ya se puede contar: el plan, la coartada, el susto.',
  },
  'coming-of-age': {
    question: '¿Qué ocasión de su adolescencia anunció que se acercaba la vida adulta?',
    prompt: 'Pudo ser una ceremonia, un cumpleaños o la primera ropa de persona mayor.',
  },
  'own-mind': {
    question: '¿Qué empezó a poner en duda en su adolescencia que siempre había dado por hecho?',
    prompt: 'Busque el origen en una conversación, un libro o algo que presenció.',
  },
  'first-date': {
    question: '¿Qué pasó la primera vez que salió con alguien que le gustaba?',
    prompt: '¿Quién invitó, adónde fueron y de qué lograron hablar?',
  },
  'heavy-at-sixteen': {
    question: '¿Qué peso llevaba en su adolescencia que pocos conocían?',
    prompt: 'Cuente solo lo que le parezca bien y, si quiere, qué le dio fuerzas.',
  },
  'saving-up': {
    question: '¿Qué deseaba tanto en su adolescencia que se puso a ahorrar para tenerlo?',
    prompt: 'Recuerde el precio, cuánto tardó y el día en que contó el dinero.',
  },
  'loyal-friend': {
    question: '¿Cuándo dio la cara por usted una amiga o un amigo, en su adolescencia?',
    prompt: 'Explique en qué apuro estaba y qué arriesgó esa persona.',
  },
  'what-was-expected': {
    question: 'A los diecisiete años, ¿qué futuro se esperaba de alguien como usted?',
    prompt: 'Piense en quién se lo dejó claro, qué puertas estaban cerradas y cómo lo tomó.',
  },
  'always-hungry': {
    question: '¿Qué comía con sus amistades en la adolescencia, cuando podían elegir?',
    prompt: 'Quizá había un mostrador, un puesto en la calle o una despensa que asaltar.',
  },
  'leaving-school': {
    question: '¿Cómo terminaron sus días de escuela?',
    prompt: 'Pronto o tarde, por gusto o por necesidad, hubo un último día.',
  },
  'private-dream': {
    question: 'A los diecisiete años, ¿con qué vida soñaba en secreto?',
    prompt: 'Diga adónde iba a soñar y a quién se lo contó, si se lo contó a alguien.',
  },
  dances: {
    question: 'Hábleme de un baile o una fiesta de su adolescencia que todavía le parezca estar viendo.',
    prompt: 'Empiece por cómo se arregló, y siga con el salón, los pasos, la vuelta a casa.',
  },
  'at-the-wheel': {
    question: '¿Cómo aprendió a andar sobre ruedas, fueran dos o cuatro?',
    prompt: 'Acuérdese de quien le enseñó y de lo que se llevó por delante.',
  },
  'the-pictures': {
    question: '¿De qué película o espectáculo habló durante semanas en su adolescencia?',
    prompt: 'Vuelva a su asiento, mire a quién tiene al lado y espere la gran escena.',
  },
  'older-example': {
    question: 'En su adolescencia, ¿qué pariente o amistad de la familia parecía llevar la vida más emocionante?',
    prompt: 'Piense en cómo vestía, dónde había estado y qué se murmuraba.',
  },
  mortified: {
    question: '¿Qué le dio una vergüenza terrible en su adolescencia y hoy es una buena anécdota?',
    prompt: 'Cuente quién estaba mirando y cómo salió del paso.',
  },
  'best-summer': {
    question: '¿De qué verano de su adolescencia le gustaría volver a vivir una semana?',
    prompt: 'Ponga el lugar, la gente y un largo atardecer.',
  },
  'hard-days-work': {
    question: '¿Cuál fue su jornada de trabajo más agotadora antes de los dieciocho años?',
    prompt: 'Siéntala en la espalda y en las manos, y recuerde la comida de después.',
  },
  slang: {
    question: '¿Qué palabras usaba con sus amistades de la adolescencia que hoy habría que traducir?',
    prompt: 'Recuerde cómo llamaban a lo estupendo, a lo espantoso y a alguien de buen ver.',
  },
  'facts-of-life': {
    question: '¿Qué le contaron del amor en su adolescencia, y quién se lo contó?',
    prompt: 'Quizá las advertencias, las revistas y alguna amistad muy enterada no decían lo mismo.',
  },
  prank: {
    question: '¿Cuál fue la mejor broma que alguien hizo en sus años de adolescencia?',
    prompt: 'Explique los preparativos, la víctima y qué papel tuvo usted.',
  },
  'opened-a-window': {
    question: '¿Qué leyó o escuchó en su adolescencia que le ensanchó el mundo?',
    prompt: 'Recuerde cómo le llegó y de qué le entraron ganas después.',
  },
  'growing-body': {
    question: '¿Cómo vivió los cambios del cuerpo al dejar atrás la niñez?',
    prompt: 'El estirón, los lentes o una voz distinta ya dan para una historia.',
  },
  'team-or-club': {
    question: '¿A qué equipo, club o grupo juvenil perteneció, aunque no fuera nada oficial?',
    prompt: 'Piense en el punto de reunión, en los colores y en su día de gloria.',
  },
  'parent-as-person': {
    question: '¿Cuándo descubrió, en su adolescencia, que los mayores de su casa tenían su propia historia?',
    prompt: 'Tal vez encontró una fotografía, oyó algo sin querer o le hicieron una confidencia.',
  },
  'first-cooking': {
    question: '¿Qué pasó la primera vez que le encargaron preparar una comida?',
    prompt: 'Diga el menú, cómo quedó la cocina y cuál fue el veredicto.',
  },
  idol: {
    question: '¿A quién intentaba parecerse a los catorce o quince años?',
    prompt: 'Fuera una estrella o alguien de su calle, tenía un andar, un peinado, una forma de hablar.',
  },
  'left-out': {
    question: '¿Cuándo se sintió fuera de lugar en su adolescencia?',
    prompt: 'Si quiere volver a aquello, recuerde también a quien le hizo sitio.',
  },
  'staying-in-touch': {
    question: '¿Cómo le hacía llegar a alguien un mensaje privado en su adolescencia?',
    prompt: 'Las notitas, los intermediarios y el teléfono del pasillo tenían sus riesgos.',
  },
  'out-till-dawn': {
    question: '¿Qué pasó la noche de su adolescencia en que volvió más tarde que nunca?',
    prompt: 'Describa las calles o el cielo, y si había una luz encendida en casa.',
  },
  'going-along': {
    question: '¿Cuándo tuvo que decidir, en su adolescencia, si seguir o no al grupo?',
    prompt: 'Decidiera lo que decidiera, cuente el desafío y qué sintió a la mañana siguiente.',
  },
  rival: {
    question: '¿Quién fue su gran rival en la adolescencia?',
    prompt: 'Diga qué se disputaban y cómo acabaron las cosas entre ustedes.',
  },
  'doing-without': {
    question: '¿Cómo se las ingeniaba en su adolescencia cuando no alcanzaba para lo que otros tenían?',
    prompt: 'Las cosas se piden prestadas, se arreglan o se hacen en una noche con lo que hay.',
  },
  'first-heartache': {
    question: '¿Cómo se repuso de su primer desengaño amoroso?',
    prompt: 'Quizá hubo una canción, una larga caminata o una amistad sensata.',
  },
  'rose-to-it': {
    question: '¿Cuándo se sorprendió de su propio valor en la adolescencia?',
    prompt: 'Piense en una emergencia, en un lugar muy alto o en una vez que alzó la voz.',
  },
  'home-sayings': {
    question: '¿Qué le decían siempre al salir de casa en su adolescencia?',
    prompt: 'Dígalo con aquella voz, y añada lo que usted contestaba.',
  },
};
