// She is "usted", and no word assumes her gender or her country: "en su niñez", never "de niña".
import type { Translation } from '../entry';
import { buildingALife } from './building-a-life';
import { childhood } from './childhood';
import { earlyChildhood } from './early-childhood';
import { laterYears } from './later-years';
import { middleYears } from './middle-years';
import { subjects } from './subjects';
import { teenageYears } from './teenage-years';
import { youngAdulthood } from './young-adulthood';

export const SPANISH: Translation = {
  provenance: 'Written by a model, and not yet read by a native speaker.',
  bank: {
    'early-childhood': earlyChildhood,
    childhood,
    'teenage-years': teenageYears,
    'young-adulthood': youngAdulthood,
    'building-a-life': buildingALife,
    'middle-years': middleYears,
    'later-years': laterYears,
  },
  spare: {
    times: {
      'early-childhood': 'sus primeros años',
      childhood: 'su niñez',
      'teenage-years': 'su adolescencia',
      'young-adulthood': 'su juventud',
      'building-a-life': 'sus treinta y tantos años',
      'middle-years': 'sus años de madurez',
      'later-years': 'estos años más recientes',
    },
    moments: [
      'un atardecer de verano',
      'una mañana de invierno',
      'un día de lluvia',
      'una mañana de primavera',
      'una tarde de otoño',
      'una hora tranquila',
      'un día de mucho ajetreo',
      'un día al aire libre',
      'una noche larga',
      'una tarde de calor',
      'un día cualquiera',
    ],
    asks: ['¿Dónde se encuentra?', '¿Qué oye?', '¿Qué está haciendo?', '¿Qué ve a su alrededor?', '¿En qué piensa?'],
    picture: (moment, time, ask) => `Piense en ${time} e imagine ${moment}. ${ask}`,
    lastResort: (time) => `¿Qué más le gustaría contar de ${time}?`,
    prompt: 'Cualquier recuerdo vale, por pequeño que sea.',
  },
  neutral: '¿Qué más le gustaría contar de aquella época?',
  ownStory: {
    question: 'Una historia mía',
    prompt: 'Cuente lo que tenga en mente. Si dice cuándo ocurrió, irá a parar a su capítulo.',
  },
  photo: { question: '¿Quién aparece en esta foto?', prompt: 'Una de sus fotos.' },
  sentBy: (name) => `Una pregunta de ${name}.`,
  cameWithGift: 'Una pregunta que llegó con su regalo.',
  translatedFrom: (original) => `Traducción automática de «${original}»`,
  subjects,
};
