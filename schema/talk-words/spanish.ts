// Written by a model, and not yet read by a native speaker.
import type { TalkWords } from './table';

export const SPANISH: TalkWords = {
  lines: {
    begin: 'Empecemos. Tómese todo el tiempo que quiera.',
    more: '¿Hay algo más?',
    'go-on': 'Continúe, por favor.',
    private: 'Eso quedará en privado.',
    'not-private-yet': 'No pude marcarlo en este momento, así que nadie lo verá hasta que usted lo diga.',
    offline: 'Se cortó la conexión. Lo que me ha contado está a salvo. Esperaré a que vuelva.',
    goodbye: 'Gracias. Eso es todo por hoy. Hasta pronto.',
  },
  examples: {
    next: 'Siguiente pregunta',
    again: 'Repita la pregunta',
    'not-now': 'Ahora no',
    private: 'Que quede en privado',
    enough: 'Es suficiente por hoy',
  },
  // "Otra vez" and "la siguiente" are left out: alone between two pauses, they are as likely to be part of a story.
  requests: {
    next: /^(?:no )?(?:(?:(?:pase|pasa|pasemos) a )?(?:(?:la )?(?:siguiente|proxima)|otra) pregunta|(?:pase|pasa|pasemos) a la siguiente|salt(?:e|a|ar|emos) (?:la|esta|esa) pregunta)$/,
    again:
      /^(?:(?:me )?(?:repit[ae](?:me)?|(?:puedes?|podrias?) repetir(?:me)?) la pregunta|repit[ae](?:me)?l[ao]|(?:me )?(?:l[ao] )?(?:puedes?|podrias?) repetir(?:l[ao])?)$/,
    'not-now': /^(?:no )?(?:mejor )?(?:ahora|ahorita|por ahora) no$/,
    private:
      /^(?:no )?(?:(?:quiero )?que (?:est?o )?(?:se )?quede|(?:guard|dej)[ae](?:lo| est?o)|manten(?:ga)?(?:lo| est?o)) (?:en )?privado$/,
    enough: /^(?:no )?(?:creo que )?(?:ya )?(?:(?:con )?eso )?(?:(?:es )?suficiente|basta|es todo) por (?:hoy|ahora)$/,
  },
  replies: {
    next: /^(?=.)(?:no)? ?(?:creo que )?(?:(?:eso )?(?:es|seria) todo|nada mas|no hay (?:nada )?mas|ya esta)?$/,
    'go-on': /^si(?: hay(?: algo)? mas| hay)?$/,
  },
  padding: /\b(?:por favor|(?:muchas )?gracias|bueno|pues|e+h+|e+m+|m{2,}|a+h+|ay|ok|vale)\b/g,
  reporting: /\b(?:dij[eo]|dijeron|di[gc][eo]n?|decian?|pregunt(?:[eo]|aba)|contest[eo]|respondio?|grito)\W*$/,
};
