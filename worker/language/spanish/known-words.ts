// All without accents, as tokens' keys are.
import { wordSet } from '../../../schema/words';

/** Given names that are no other word. */
export const GIVEN_NAMES =
  wordSet(`adela adolfo agustin alberto alejandro alfonso alfredo alicia alvaro amalia ana andres
  antonia antonio arturo beatriz benito bernarda bernardo carlos carmen carolina catalina cecilia cristina daniel david
  diego eduardo elena elisa elvira emilia emilio enrique ernesto esteban eugenio eva federico felipe felix fernando
  francisca francisco gabriel gabriela gonzalo graciela gregorio guadalupe guillermo gustavo hector hugo ignacio ines
  irene isabel jaime javier jesus joaquin jorge jose josefa josefina juan juana julia julian laura leonor leopoldo lola
  lorenzo luis luisa lupe manuel manuela maria mariano mario marta martin matilde miguel nicolas oscar pablo paco
  patricia pedro pepe rafael rafaela ramon ramona raquel raul ricardo roberto rodolfo rodrigo ruben sara sergio silvia
  sofia susana teresa vicente victor`);

/** Everyday words that are, with a capital, likelier to be somebody. */
export const ALSO_NAMES =
  wordSet(`alba amparo angel aurora blanca clara concepcion concha consuelo cruz dolores esperanza
  flor gloria julio lucia luz marcos margarita mercedes milagros nieves paloma pancho paz pilar remedios rocio rosa rosario
  salvador socorro sol soledad tomas victoria`);

export const CALENDAR =
  wordSet(`enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
  lunes martes miercoles jueves viernes sabado domingo`);

export const TITLES = wordSet(`don dona senor senora senorita sr sra srta d dna doctor doctora dr dra lic licenciado
  general coronel capitan presidente fray sor usted ud`);

export const PARTICLES = wordSet('de del la las los');

/** What a sentence commonly opens with, other than a name or a verb that its ending gives away. */
export const COMMON_WORDS =
  wordSet(`a acaso ademas ah ahi ahora al algo alguien algun alguna algunas alguno algunos alla
  alli ambos ante antes anos apenas aquel aquella aquellas aquello aquellos aqui asi aun aunque ay ayer bajo bastante bien
  bueno cada casi cerca cierta cierto claro como con conmigo contra creo cual cuando cuanto da de debo dejo del dentro
  desde despues dias dice digo dijo dio donde durante e el ella ellas ello ellos en encima entonces entre era eran es esa
  esas ese eso esos esta estaba estan estas este esto estos estoy estuve estuvo fue fuera fui gracias ha habia hace hacia
  han hasta hay he hice hizo hoy hubo iba igual incluso jamas junto juntos la las le lejos les lo los luego mal mas me
  mejor menos meses mi mientras mire mis mucha muchas mucho muchos muy nada nadie ni ningun ninguna ninguno no nos
  nosotras nosotros nuestra nuestras nuestro nuestros nunca o oh ojala otra otras otro otros para parece pero pienso poco
  pocos por porque primero pronto pude pudo puede pues que quien quise quiso quiza quizas recien recuerdo se segun si
  siempre sin sino sobre solo somos son soy su sus tal tambien tampoco tan tanto tarde te tengo tenia tiene toda todas
  todavia todo todos total tras tu tuve tuvo un una unas uno unos va varias varios vi vino vivia voy y ya yo`);
