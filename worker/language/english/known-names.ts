import { type Word, wordSet } from '../../../schema/words';
import { phraseAt, runsOn } from '../words';

// Dictation gives no capitals, so these lists hold only names that are not also everyday words: no Bill, Rose or Turkey.

export const GIVEN_NAMES = wordSet(`
  agnes alan albert alfred alice andrew angela ann anna anne annie anthony antonio arthur barbara ben bernard beth betty
  beverly billy bobby brenda brian bruce carl carlos carmen carolyn catherine charles charlie christine clara clarence
  cynthia daniel dave david deborah dennis diane donald donna doris dorothy douglas eddie edith edna edward eileen elaine
  eleanor elizabeth ellen elsie emily emma eric ernest esther ethel eugene evelyn frances fred gary george gerald gladys
  gloria harold harriet harry helen henry howard irene jacob james jane janet janice jean jennifer jerry jessie jim jimmy
  joan joe john johnny jose joseph joyce juan judith judy julia julie karen kate katherine kathleen keith kenneth kevin
  larry laura lawrence leonard lillian linda lisa lois louis louise lucy luis mabel margaret maria marie marilyn marjorie
  martha mary michael mildred miriam nancy nora norma norman pamela patricia patrick paul pauline peggy peter philip
  phyllis rachel ralph raymond rebecca richard rita robert roger ronald rosa roy ruth sam samuel sandra sarah sharon
  shirley stanley stephen steve steven susan sylvia ted teresa thelma thomas tom tommy tony vera vincent walter wayne
  william`);

const PLACES = wordSet(
  `alabama alaska arizona arkansas california colorado connecticut dakota delaware florida georgia hawaii idaho illinois
  indiana iowa kansas kentucky louisiana maine maryland massachusetts michigan minnesota mississippi missouri montana
  nebraska nevada ohio oklahoma oregon pennsylvania tennessee texas utah vermont virginia washington wisconsin wyoming
  new_hampshire new_jersey new_mexico new_york new_york_city north_carolina south_carolina north_dakota south_dakota
  rhode_island west_virginia puerto_rico new_england united_states
  africa america asia europe argentina australia austria belgium brazil canada china colombia cuba denmark egypt england
  finland france germany greece haiti holland hungary india indonesia iran ireland israel italy jamaica japan kenya korea
  lebanon mexico new_zealand nigeria norway pakistan peru poland portugal romania russia scotland south_africa spain
  sweden switzerland taiwan thailand ukraine vietnam wales
  amsterdam athens atlanta baltimore beijing belfast berlin birmingham boston brooklyn chicago cincinnati cleveland dallas
  delhi denver detroit dublin duluth edinburgh glasgow havana hong_kong honolulu houston kansas_city las_vegas liverpool
  london los_angeles madrid manchester manhattan melbourne memphis mexico_city miami milwaukee minneapolis montreal moscow
  naples nashville new_orleans oakland omaha paris philadelphia pittsburgh portland rome san_antonio san_diego
  san_francisco seattle shanghai singapore sydney tokyo toledo toronto vancouver vienna warsaw`,
);

const PLACE_OPENINGS = new Set([...PLACES].map((place) => place.split('_')[0]));

/** Days, feasts and the months that are nothing else. */
export const CALENDAR =
  wordSet(`monday tuesday wednesday thursday friday saturday sunday mondays fridays saturdays sundays
  january february april june july september october november december christmas easter thanksgiving halloween hanukkah
  passover ramadan diwali`);

export const PEOPLES = wordSet(`african american british canadian chinese dutch english european french german greek
  indian irish italian japanese jewish korean mexican norwegian russian scottish spanish swedish vietnamese americans
  germans russians siberian baptist catholic lutheran methodist muslim protestant`);

/** How many words from `start` spell a well-known place, or 0. */
export function knownPlaceAt(words: Word[], start: number): number {
  if (!PLACE_OPENINGS.has(words[start]?.key ?? '')) return 0;
  const spells = (length: number): boolean =>
    start + length <= words.length &&
    words.slice(start, start + length - 1).every(runsOn) &&
    PLACES.has(phraseAt(words, start, length).replaceAll(' ', '_'));
  return [3, 2, 1].find(spells) ?? 0;
}
