// Written by a model, and not yet read by a native speaker.
import type { StageWordings } from '../entry';

export const earlyChildhood: StageWordings = {
  birthplace: {
    question: '¿En qué rincón del mundo empezó su vida?',
    prompt: 'Diga el pueblo o la ciudad, el año y cómo era aquel lugar entonces.',
  },
  'first-home': {
    question: 'Cuando piensa en la primera casa que recuerda, ¿qué ve?',
    prompt: 'Entre por la puerta y mire alrededor: el suelo, los muebles, la luz.',
  },
  'who-was-there': {
    question: '¿Quiénes vivían en su casa en sus primeros años?',
    prompt: 'Diga el nombre de cada persona y algo sobre ella, de mayor a menor.',
  },
  'earliest-memory': {
    question: 'Si va hasta el fondo de su memoria, ¿qué es lo primero que encuentra?',
    prompt: 'Basta con muy poco: un color, una voz, unos brazos.',
  },
  mother: {
    question: '¿Cómo era su madre, o la mujer que cuidó de usted, en sus primeros años?',
    prompt: 'Empiece por su nombre, y siga con sus manos, su voz, su manera de moverse.',
  },
  'household-living': {
    question: '¿De qué vivía su familia cuando usted nació?',
    prompt: 'Piense en quién salía temprano, qué ropa llevaba y con qué cara volvía.',
  },
  'favorite-plaything': {
    question: '¿Con qué le encantaba jugar antes de tener edad para la escuela?',
    prompt: 'Pudo ser algo comprado, hecho a mano o sacado de la cocina.',
  },
  father: {
    question: '¿Cuál es la primera imagen que guarda de su padre, o de un hombre que ayudó en su crianza?',
    prompt: 'Diga su nombre y dónde lo ve, sea recuerdo suyo o algo que le contaron.',
  },
  'world-at-birth': {
    question: '¿Qué pasaba en el mundo cuando usted llegó a él?',
    prompt: 'Guerra o paz, años buenos o de escasez: cuente cómo se notaba en su casa.',
  },
  'your-name': {
    question: '¿Por qué le pusieron el nombre que lleva?',
    prompt: 'Quizá fue por alguien, o hubo discusión, o acabó ganando un apodo.',
  },
  'family-roots': {
    question: '¿De dónde venía su gente, antes de que usted naciera?',
    prompt: 'Remóntese hasta donde sepa: un pueblo, una travesía, una razón para quedarse.',
  },
  'first-tastes': {
    question: '¿Qué sabor le trae de golpe sus primeros años?',
    prompt: 'Recuerde quién lo preparaba, el plato o la taza, y dónde se sentaba usted.',
  },
  'day-of-birth': {
    question: '¿Qué le han contado del día en que nació?',
    prompt: 'En esas historias suelen salir la hora, el tiempo que hacía y quién corrió a buscar ayuda.',
  },
  bedtime: {
    question: '¿Cómo era la hora de dormir en sus primeros años?',
    prompt: 'Piense en dónde dormía, a quién tenía cerca y qué se oía al otro lado de la pared.',
  },
  'first-playmate': {
    question: '¿Con quién recuerda haber compartido sus primeros juegos?',
    prompt: 'Busque un nombre, un pedazo de patio y quién llevaba la voz cantante.',
  },
  'oldest-relatives': {
    question: '¿Qué recuerda de sus abuelos, o de las personas más ancianas de su primera infancia?',
    prompt: 'Empiece por cómo los llamaba, cómo vestían o a qué olía su casa.',
  },
  'story-told-on-you': {
    question: '¿Qué anécdota de sus dos o tres años le encantaba contar a su familia?',
    prompt: 'Tal vez dijo algo, se tragó algo o no quiso dar su brazo a torcer.',
  },
  'first-celebration': {
    question: '¿Cuál es la primera fiesta en la que recuerda haber estado?',
    prompt: 'Mírela desde su estatura de entonces: la mesa, las luces, los zapatos buenos de todos.',
  },
  'how-parents-met': {
    question: '¿Qué sabe de cómo se conocieron sus padres, o quienes hicieron sus veces?',
    prompt: 'Cuéntelo como se lo contaron, con el lugar y quién habló primero.',
  },
  'outside-the-door': {
    question: '¿Qué había al otro lado de la puerta cuando empezó a salir a jugar?',
    prompt: 'Muéstrenos el patio, la calle o el campo, y el punto del que no podía pasar.',
  },
  'early-troubles': {
    question: 'Si hubo dificultades en casa en sus primeros años, ¿qué entendía usted entonces?',
    prompt: 'Cuente solo lo que quiera: una ausencia, voces bajas, algo que le explicaron mucho después.',
  },
  lullaby: {
    question: '¿Qué canción o qué versito le viene a la memoria de sus primerísimos años?',
    prompt: 'Recite o cante un poco, y diga de quién es la voz que oye.',
  },
  'brothers-and-sisters': {
    question: '¿Qué lugar ocupaba usted entre hermanos o primos, si los había, en sus primeros años?',
    prompt: 'Quizá alguien le daba la mano a todas horas, o llegó un bebé y le quitó el puesto.',
  },
  'feeling-safe': {
    question: '¿A quién corría a buscar cuando necesitaba consuelo, en sus primeros años?',
    prompt: 'Recuerde el regazo, la manga a la que se aferraba, las palabras que lo arreglaban todo.',
  },
  'first-big-change': {
    question: '¿Cuál fue el primer gran cambio de su vida, antes de cumplir los seis años?',
    prompt: 'Pudo ser una mudanza, un regreso o una cara nueva en la mesa.',
  },
  'kitchen-morning': {
    question: '¿Qué pasaba en la cocina cuando usted aún no alcanzaba a ver por encima de la mesa?',
    prompt: 'Escuche el fuego, las ollas y a alguien que le pide que se aparte.',
  },
  'baby-photograph': {
    question: 'Hábleme de su fotografía más antigua, o de la que le gustaría que le hubieran hecho.',
    prompt: 'Fíjese en la ropa y en el gesto, y diga de quién son los brazos que aparecen.',
  },
  'next-door': {
    question: '¿Qué vecina o qué vecino era todo un personaje en su primera infancia?',
    prompt: 'Unos tenían golosinas, otros mal genio, y otros la puerta siempre abierta.',
  },
  'first-animal': {
    question: '¿Cuál es el primer animal que recuerda haber conocido de cerca?',
    prompt: 'A esa edad, un gato, una gallina o un caballo pueden parecer enormes.',
  },
  'bath-night': {
    question: '¿Cómo era la hora del baño cuando usted tenía tres o cuatro años?',
    prompt: 'Siga el camino del agua: de dónde venía, cómo se calentaba, a quién le tocaba primero.',
  },
  'first-journey': {
    question: '¿Cuál es el primer viaje del que guarda algún recuerdo?',
    prompt: 'Piense en cómo viajaron, qué iba viendo y quién esperaba al llegar.',
  },
  'small-fears': {
    question: '¿Qué le daba miedo a los cuatro o cinco años y hoy le saca una sonrisa?',
    prompt: 'Mire debajo de la cama, al pie de la escalera y tras la puerta del vecino.',
  },
  'early-stories': {
    question: '¿Qué cuento pedía una y otra vez antes de saber leer?',
    prompt: 'Recuerde quién lo contaba, las voces que ponía y la parte que usted esperaba.',
  },
  'sick-in-bed': {
    question: '¿Qué cuidados le daban en casa cuando tenía fiebre, en sus primeros años?',
    prompt: 'Quizá había un remedio casero, un maletín de médico o alguien en vela toda la noche.',
  },
  'first-clothes': {
    question: '¿De dónde salía la ropa que llevaba en sus primeros años?',
    prompt: 'Elija una prenda, cosida, comprada o heredada, y recuerde cómo era llevarla puesta.',
  },
  'first-prayers': {
    question: '¿Entre qué bendiciones, rezos o costumbres de buena suerte empezó a crecer?',
    prompt: 'Piense en unas palabras antes de comer, algo colgado junto a la puerta o algo que jamás se hacía.',
  },
  'little-helper': {
    question: '¿Cómo intentaba ayudar a los mayores cuando apenas podía?',
    prompt: 'Desgranar, barrer o acarrear: tal vez con su ayuda se tardaba el doble.',
  },
  'welcome-visitor': {
    question: '¿A quién salía corriendo a recibir cuando llegaba de visita, en sus primeros años?',
    prompt: 'Quizá una tía o un tío, con su risa de siempre o algo en el bolsillo.',
  },
  'sounds-of-the-street': {
    question: '¿Qué sonido de todos los días, de su primera infancia, ya no se oye nunca?',
    prompt: 'Cierre los ojos y escuche: un pregón, un silbato, unas ruedas.',
  },
  'nobody-watching': {
    question: '¿Qué hacía usted a los tres o cuatro años en cuanto nadie miraba?',
    prompt: 'Muchas historias empiezan con unas tijeras, harina o una puerta abierta.',
  },
  'first-words': {
    question: '¿Qué maneras de hablar aprendió de quienes rodeaban su cuna?',
    prompt: 'Déjenos oír la lengua, el acento o una palabra que solo se decía en su casa.',
  },
  'do-not-touch': {
    question: '¿Qué objeto de su primera casa se moría de ganas de tocar?',
    prompt: 'Busque en el estante más alto, en un cajón o en la vitrina.',
  },
  'tagging-along': {
    question: '¿Qué recuerda de ir a la tienda o al mercado de la mano de alguien?',
    prompt: 'Fíjese en el mostrador, en los olores y en cómo se pesaba y se pagaba.',
  },
  'weather-wonder': {
    question: '¿Qué espectáculo del cielo miró con asombro cuando el mundo aún era nuevo para usted?',
    prompt: 'Pudo ser la nieve, una gran tormenta o la lluvia tibia en los pies descalzos.',
  },
  'childish-theory': {
    question: '¿Qué creía a pies juntillas en sus primeros años y resultó no ser cierto?',
    prompt: 'Los niños tienen sus ideas sobre la luna, los bebés y quién vive dentro de la radio.',
  },
  'welcoming-a-baby': {
    question: '¿Cómo se recibía a un bebé entre su gente cuando usted nació?',
    prompt: 'Hable de cómo se le ponía nombre, de alguna prenda especial o de lo que traían las visitas.',
  },
  'all-by-myself': {
    question: '¿Qué fue lo primero que le dio orgullo hacer sin ayuda de nadie?',
    prompt: 'Atarse los zapatos, abrocharse un botón, escribir su nombre: ¿a quién se lo mostró?',
  },
  'someone-missed': {
    question: '¿Quién se fue de su vida tan pronto que apenas hubo tiempo de conocerse?',
    prompt: 'Si lo desea, diga su nombre y lo que otros le han contado.',
  },
  'make-believe': {
    question: '¿A qué jugaba a ser en sus primeros años?',
    prompt: 'Recuerde el disfraz, el escondite y algún amigo que solo usted veía.',
  },
  'still-that-child': {
    question: '¿Qué notaban en usted desde el principio que todavía hoy conserva?',
    prompt: 'Busque el momento en que asomó por primera vez la terquedad, la timidez o la curiosidad.',
  },
};
