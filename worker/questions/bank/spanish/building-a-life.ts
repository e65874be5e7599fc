// Written by a model, and not yet read by a native speaker.
import type { StageWordings } from '../entry';

export const buildingALife: StageWordings = {
  settling: {
    question: '¿Cómo llegó a vivir en el lugar que fue su hogar a los treinta y tantos años?',
    prompt: 'Diga dónde estaba, cómo lo vio por primera vez y qué había que arreglar.',
  },
  'daily-work': {
    question: '¿Qué trabajo llenaba sus días alrededor de los treinta años?',
    prompt: 'Con sueldo o sin él, cuente dónde lo hacía y qué le exigía.',
  },
  'who-was-home': {
    question: '¿Con quiénes compartía el día a día a los treinta y cinco años?',
    prompt: 'Diga nombres y edades, y qué estaría haciendo cada cual a las seis de la tarde.',
  },
  weekends: {
    question: '¿Qué hacía con un día libre en los años de ajetreo, hacia los treinta?',
    prompt: 'Siga uno bueno desde el desayuno, con quienes se sumaran.',
  },
  partnership: {
    question: '¿Cómo fueron haciendo una vida en común usted y la persona que tenía más cerca, hacia los treinta años?',
    prompt: 'Cuente cómo empezó, quién se ocupaba de qué y de qué se reían.',
  },
  'children-arrive': {
    question: 'Si hubo hijos en su vida, ¿cómo llegó cada uno?',
    prompt: 'Vaya por orden, con el nombre, el año y la primera vez que los vio.',
  },
  'good-neighbors': {
    question: '¿Qué vecinos entraron en su vida cuando estaba echando raíces?',
    prompt: 'Piense en lo que se prestaban, en quién tenía llave y en las charlas en la puerta.',
  },
  'house-specialty': {
    question: '¿Qué plato se volvió su especialidad cuando tuvo cocina propia y bocas que alimentar?',
    prompt: 'Explíquenos cómo se hace, y diga quién pedía más.',
  },
  'big-break': {
    question: '¿Qué oportunidad le cambió las cosas entre los veinticinco y los cuarenta años?',
    prompt: 'Recuerde quién se la ofreció y qué tuvo que dejar atrás.',
  },
  'getting-away': {
    question: '¿De qué viaje de sus treinta y tantos años se sigue hablando todavía?',
    prompt: 'Empiece por el equipaje, y no se salte lo que salió mal.',
  },
  'small-personalities': {
    question: '¿Cómo eran de pequeños los niños que hubo en su vida?',
    prompt: 'Fueran suyos o de otros, busque una anécdota que retrate a cada uno.',
  },
  'kitchen-table-sums': {
    question: '¿Cuál fue el mayor riesgo que corrió con el dinero antes de los cuarenta años?',
    prompt: 'Recuerde la cantidad, la noche anterior y en qué acabó todo.',
  },
  'own-traditions': {
    question: '¿Qué tradición empezó usted cuando tuvo su propio hogar?',
    prompt: 'Cuente la primera vez, y la parte que nadie podía cambiar.',
  },
  'tough-year': {
    question: 'Entre los veinticinco y los cuarenta, ¿qué año le exigió más?',
    prompt: 'Llegue solo hasta donde quiera, y cuente qué le daba fuerzas para levantarse.',
  },
  'morning-rush': {
    question: '¿A qué sonaba una mañana de entre semana en su casa, en los años de más ajetreo?',
    prompt: 'Escuche el despertador, el agua que hierve y la búsqueda de algo perdido.',
  },
  'job-well-done': {
    question: '¿Qué trabajo de sus primeros veinte años de vida adulta le sigue dando orgullo?',
    prompt: 'Describa la dificultad, lo que hizo usted y el día en que quedó terminado.',
  },
  'friend-to-call': {
    question: 'Hacia los treinta años, ¿a quién habría podido acudir a las tres de la madrugada?',
    prompt: 'Cuente cómo se conocieron, y una vez en que se hicieron falta.',
  },
  'changing-times': {
    question: 'A sus treinta y tantos años, ¿cómo se notaban en su casa los cambios del mundo?',
    prompt: 'Fíjese en quién salía a trabajar, cómo se vestía la gente y de qué se discutía.',
  },
  'doing-it-differently': {
    question: 'Al formar su propio hogar, ¿qué se propuso hacer distinto de lo que vio en su crianza?',
    prompt: 'Piense en un día que puso a prueba ese propósito.',
  },
  uprooting: {
    question: '¿Cuál fue su mayor mudanza o nuevo comienzo entre los veinticinco y los cuarenta años?',
    prompt: 'Recuerde el motivo, la última mirada atrás y la primera semana.',
  },
  'something-yours': {
    question: '¿Qué se reservaba solo para usted en los años en que todos le pedían algo?',
    prompt: 'Pudo ser una hora al amanecer, una mesa de trabajo o un paseo cada semana.',
  },
  weathering: {
    question: '¿Cómo atravesaron usted y alguien a quien quería una mala racha de sus primeros años en común?',
    prompt: 'Se arreglara o se acabara, cuente solo lo que quiera que se recuerde.',
  },
  'household-disaster': {
    question: '¿Qué desastre de sus primeros años al frente de una casa acabó siendo una anécdota favorita?',
    prompt: 'Valen las inundaciones, la pintura y las reparaciones demasiado ambiciosas.',
  },
  'own-parents-then': {
    question: '¿Qué papel tuvieron los mayores de la familia mientras usted se iba estableciendo?',
    prompt: 'Piense en las visitas de siempre, en la ayuda y en los consejos que no había pedido.',
  },
  'nearing-forty': {
    question: 'Al acercarse a los cuarenta, ¿qué había salido distinto de sus planes?',
    prompt: 'Vuelva a aquel momento y mire el trabajo, la casa, la compañía.',
  },
  workmates: {
    question: '¿Con quién se le hacía más corta la jornada cuando ya dominaba su trabajo?',
    prompt: 'Recuerde un apodo, la broma de siempre o el descanso del mediodía.',
  },
  'family-pet': {
    question: '¿Qué animal se ganó un lugar en su vida cuando ya tenía casa propia?',
    prompt: 'Cuente cómo llegó, quién se opuso y cuál era su peor costumbre.',
  },
  'long-night': {
    question: 'Hábleme de una noche, a sus treinta y tantos años, que pasó en vela junto a una persona enferma.',
    prompt: 'Si le parece bien, recuerde el cuarto, a quién llamó y el amanecer.',
  },
  'self-taught': {
    question: '¿Qué tuvo que aprender por su cuenta a los treinta y tantos, porque nadie más iba a hacerlo?',
    prompt: 'Reparaciones, contabilidad u otro idioma: empiece por el primer intento.',
  },
  'full-house': {
    question: '¿Cuál fue la mejor reunión que organizó antes de los cuarenta años?',
    prompt: 'Cuente las sillas, ponga la música y vea quién se queda hasta el final.',
  },
  'bedtime-ritual': {
    question: '¿Cómo lograba que se durmieran los pequeños, en los años en que los había cerca?',
    prompt: 'Quizá con un cuento inventado, una canción o un último vaso de agua.',
  },
  'lean-month': {
    question: '¿Qué hacía cuando el dinero no alcanzaba para todo, en los años de salir adelante?',
    prompt: 'Piense en qué se remendó, se vendió o se dejó para después, y en quién ayudó sin decir nada.',
  },
  'pitching-in': {
    question: 'Cuando ya se había asentado en un lugar, ¿en qué echó una mano a su comunidad?',
    prompt: 'Quizá hacía falta gente en una congregación, un sindicato o un parque infantil.',
  },
  'regular-spot': {
    question: '¿A qué lugar volvía una y otra vez a los treinta y tantos, hasta sentirlo suyo?',
    prompt: 'Describa el camino y lo primero que hacía al llegar.',
  },
  'small-gesture': {
    question: 'En sus años de más trajín, ¿con qué pequeño gesto le demostró alguien su cariño?',
    prompt: 'Pudo ser una nota, un plato caliente o un favor que usted no había pedido.',
  },
  'worst-boss': {
    question: '¿Quién fue la persona más difícil con la que trabajó antes de los cuarenta años?',
    prompt: 'Cámbiele el nombre si quiere, y cuente cómo se las arreglaba con ella.',
  },
  'labor-saver': {
    question: '¿Qué aparato nuevo le cambió más los días cuando empezaba a llevar una casa?',
    prompt: 'Recuerde su llegada, el ruido que hacía y cómo se las arreglaba antes.',
  },
  'out-of-mouths': {
    question: 'En los años en que había niños alrededor, ¿qué dijo alguno que usted nunca ha olvidado?',
    prompt: 'Fuera gracioso o sabio, repita las palabras exactas y cómo aguantó la risa.',
  },
  'weekly-shop': {
    question: '¿Cómo llenaba la despensa cuando tenía unos treinta años?',
    prompt: 'Haga el recorrido del mercado, la huerta o la tienda, con algún que otro precio.',
  },
  'what-was-on': {
    question: '¿Qué programa no se perdía por nada cuando tenía unos treinta y cinco años?',
    prompt: 'Piense en el día de la semana, en la música del comienzo y en quién tenía el mejor asiento.',
  },
  'hoped-for': {
    question: '¿Qué esperaba a los treinta años que no llegó a ser?',
    prompt: 'Solo si lo desea, cuente cómo le hizo sitio a otra cosa.',
  },
  juggling: {
    question: 'Hábleme de un día, en sus años más atareados, en que hacía falta en dos lugares a la vez.',
    prompt: '¿Quién esperaba en cada lugar, y qué hizo usted?',
  },
  'piece-of-furniture': {
    question: '¿Qué mueble de sus primeros años con casa propia tiene la mejor historia?',
    prompt: 'Diga de dónde salió, cómo entró por la puerta y qué marcas le quedaron.',
  },
  'fashion-regret': {
    question: '¿Qué se ponía a los treinta y tantos que entonces parecía muy buena idea?',
    prompt: 'Diga la verdad sobre el color, el cuello y el peinado que lo acompañaba.',
  },
  'grown-siblings': {
    question: '¿Cómo siguió cerca de quienes crecieron con usted cuando cada cual hizo su vida?',
    prompt: 'Piense en hermanos o primos, y en una visita que recuerde especialmente.',
  },
  'stroke-of-luck': {
    question: '¿Qué golpe de suerte le llegó justo a tiempo, antes de los cuarenta años?',
    prompt: 'Cuente cómo estaban las cosas la víspera, y a quién se lo dijo primero.',
  },
  'big-storm': {
    question: '¿Qué tormenta, huelga o escasez trastornó la vida diaria a sus treinta y tantos años?',
    prompt: 'Recuerde qué se acabó y cómo se ayudó la gente.',
  },
  'birthday-effort': {
    question: 'Antes de los cuarenta, ¿a quién le preparó un cumpleaños con más esmero?',
    prompt: 'Quizá hubo algo en el horno, un secreto o un regalo armado a medianoche.',
  },
  'out-of-your-depth': {
    question: '¿Para qué se ofreció a los treinta y tantos sin saber dónde se metía?',
    prompt: 'Cuente de quién fue la idea y qué había aprendido al final.',
  },
  'evening-to-keep': {
    question: 'Si pudiera guardar una noche cualquiera de sus treinta y tantos años, ¿cuál sería?',
    prompt: 'Ponga a cada cual en su sitio, y fíjese en la luz y los sonidos.',
  },
};
