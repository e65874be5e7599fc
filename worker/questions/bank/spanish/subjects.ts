import type { Translation } from '../entry';

export const subjects: Translation['subjects'] = {
  slight: `el la los las lo un una unos unas mi mis su sus nuestro nuestra nuestros nuestras yo me nos le les se al del de
    en con sin por para sobre desde hasta y o ni no que cuando como donde este esta esto ese esa eso aquel aquella
    es era fue hay nada algo todo mas muy favor pregunte pregunten preguntar preguntas hablar quiero tema ano anos dia
    dias tiempo epoca vida primer primero primera ultimo ultima mayor menor mejor difunto difunta ex`,
  kindred: [
    'madre mama mami: madre mama padres mother',
    'padre padres papa papas papi: padre papa father',
    'abuela abuelita abuelos: abuela grandmother',
    'abuelo abuelito abuelos: abuelo grandfather',
    'hermano hermanos: hermano brother',
    'hermana hermanas hermanos: hermana sister',
    `marido esposo esposa mujer pareja matrimonio boda casamiento divorcio separacion exmarido exesposo exesposa exmujer:
      marido esposo esposa pareja matrimonio boda divorcio husband`,
    'novio novia novios noviazgo: novio novia noviazgo sweetheart romance',
    'hijo hija hijos hijas: hijo hija bebe children',
    'nieto nieta nietos nietas: nieto nieta grandchild grandchildren',
    'tio tios: tio uncle',
    'tia tias tios: tia aunt',
    'primo prima primos primas: primo prima cousin',
    'guerra ejercito militar mili soldado: guerra ejercito militar soldado war',
    'muerte muertes muertos fallecimiento entierro funeral luto duelo: muerte murio fallecio entierro luto perdida death loss',
    'religion iglesia fe dios misa: religion iglesia fe dios misa rezo oracion church',
    'enfermedad enfermedades salud hospital cancer: enfermedad enferma enfermo salud hospital illness ill health',
    'escuela colegio estudios: escuela colegio maestra maestro school teacher',
    'dinero deudas pobreza: dinero deuda sueldo money',
    'trabajo empleo: trabajo empleo job',
  ],
};
