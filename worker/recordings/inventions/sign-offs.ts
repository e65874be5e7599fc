// Whisper learned from subtitled videos, and ends a quiet stretch as they end, in any language whatever hers is.
// Each pattern must match a whole sentence, in lower case without accents or punctuation, so that hers are safe.

const any = (list: string): string =>
  `(?:${list
    .trim()
    .split(/\s*,\s*/)
    .join('|')})`;
const words = (most: number): string => `(?: \\S+){0,${most}}`;

const THANKS =
  any(`thanks?(?: you)?(?: all| guys| everyone)?(?: so much| very much)?, (?:muchas )?gracias, merci(?: beaucoup)?,
  (?:vielen |herzlichen )?danke?(?: schon)?, grazie(?: mille)?, (?:muito )?obrigad[oa], bedankt, dank (?:je|u)(?: wel)?, dziekuj\\S+,
  dzieki, d[ei]kuj\\S*, diky, tak, tack, takk, (?:σας )?ευχαριστ\\S+(?: πολυ)?, koszon\\S+, (?:va )?multum\\S+, спасибо(?: большое)?,
  благодарю, дяку\\S+, (?:xin )?cam on`);
const TO_ALL = `(?: ${any('a tous, a todos, a tutti, всем, вам, cac ban')})?`;
const FOR_WATCHING =
  any(`for (?:watching|viewing|tuning in), por (?:ver|mirar|assistir\\S*), d avoir regarde, (?:furs|fur das) zu(?:schauen|sehen),
  per (?:aver guardato|la visione|aver visto), voor het kijken, za (?:ogladanie|obejrzenie|uwage|sledovani|zhlednuti|pozornost),
  fordi (?:du|i) (?:sa|kiggede) med, for att (?:du|ni) (?:har )?titta\\S+, for at du sa pa, που (?:παρακολουθησατε|ειδατε), για την παρακολουθηση,
  (?:hogy|a) (?:megnez|figyelm)\\S+, pentru vizionare, за (?:просмотр|перегляд|внимание|увагу), da (?:xem|theo doi)`);
const THE_VIDEO = `(?:${words(2)} ${any('video, wideo, film, видео, відео, βιντεο')}\\S*)?`;

const CHANNEL = any('channel, canal\\S*, chaine, kanaa?l\\S*, καναλι, csatorna\\S*, канал\\S*, kenh');
const SUBSCRIBE =
  any(`subscribe, suscrib[ei]\\S*, abonne[rz]\\S*, abonnier\\S+, iscriv\\S+, inscrev\\S+, abonneer, (?:za)?subskryb\\S+,
  odeb[ei]r\\S+, prenumerera, εγγρα\\S+, \\S*iratkoz\\S+, abona\\S+, подпи[сш]\\S+, підпи[сш]\\S+, abone ol\\S*, dang k[yi]`);
const URGING =
  any(`please, and, like, share, comment, to, for more(?: videos)?, be sure, make sure, remember, (?:don t|do not) forget,
  por favor, no (?:olvides|olviden|te olvides de), n oubliez pas de(?: vous)?, vous, bitte, vergiss nicht zu, vergeet niet(?: je)? te,
  nao (?:se )?esqueca de(?: se)?, se, non dimenticate di, glom inte att, husk at, не забудь\\S*, не забыва\\S*, unutmay\\S+`);

const SUBTITLES =
  any(`sub ?titl\\S+, (?:closed )?caption\\S+, subs, transcri(?:bed|ption|pt), translat(?:ed|ion), subtitul\\S+,
  sous titr\\S+, untertitel\\S*, sottotitol\\S+, legend(?:as?|ad[oa]), transcricao, ondertitel\\S*, napisy, titulky, (?:danske )?tekster,
  undertekst\\S*, tekstet, (?:svensk|under)text\\S*, textning, υποτιτλ\\S+, felirat\\S*, subtitr\\S+, (?:редактор )?субтитр\\S+, altyaz\\S+, phu de`);
const CREDITED =
  any(`by, por, pel[ao], par, von, durch, im auftrag, des, fur, a cura, di, dalla, door, przez, vytvoril\\S*, af, av, απο,
  keszitette, de catre, сделал\\S*, создавал\\S*, подготовил\\S*, подогнал\\S*, від, корректор, boi, societe`);
/** "The subtitles were by my brother" has a verb or a pronoun that no credit has. */
const HER_OWN = /\b(?:i|we|my|our|me|was|were|mi|eran?|estaban?|mon|ma|etaient|meine?[mnr]?|waren?|mio|mia|erano)\b/;

const SIGN_OFFS = [
  `(?:and |so |ok |okay )?${THANKS}${TO_ALL} ${FOR_WATCHING}${THE_VIDEO}(?: (?:and |y |et |und |e )?(?:please|see you|i ll see|i hope|don t|bye|have a|hasta|nos vemos|a bientot|bis)${words(8)})?`,
  `izlediginiz icin tesekkur\\S*${words(1)}`,
  `(?:${URGING} )*${SUBSCRIBE}(?: ${URGING})*`,
  `(?:\\S+ ){0,8}${SUBSCRIBE}${words(4)} ${CHANNEL}${words(14)}`,
  `(?:\\S+ ){0,3}${CHANNEL}${words(2)} ${SUBSCRIBE}${words(3)}`,
  `(?:\\S+ ){0,4}see you (?:all |guys )?in (?:the|my|our) next (?:video|episode|one)`,
  `(?:\\S+ ){0,5}${any('proximo, prochaine, nachsten, prossimo, volgende, следующем, наступному')} (?:video|видео|відео)`,
  `hen gap lai${words(6)} video${words(3)}`,
  `(?:\\S+ ){0,10}(?:amara org|castingwords|otter ai|dimatorzok)${words(6)}`,
  `(?:www|https?) \\S+${words(3)}`,
  'продолжение следует',
  '.{0,12}(?:ご視聴|チャンネル登録|字幕|谢谢观看|謝謝觀看|感谢观看|感謝觀看|订阅|訂閱|시청해|구독|자막|뉴스).{0,40}',
].map((pattern) => new RegExp(`^${pattern}$`, 'u'));

const CREDIT = new RegExp(`^(?:\\S+ )?${SUBTITLES}${words(3)} ${CREDITED}(?: \\S+){1,7}$`, 'u');
/** A heading and a name: "Altyazı M.K.", "Legendas: Ana Lima". */
const BARE_CREDIT = new RegExp(`^${SUBTITLES}(?: \\S+){1,4}$`, 'u');

const LOOKS_LIKE: Record<string, string> = { ı: 'i', đ: 'd', ł: 'l' };

function bare(sentence: string): string {
  return sentence
    .toLowerCase()
    .replace(/[\p{Script=Latin}\p{Script=Greek}]/gu, (one) => LOOKS_LIKE[one] ?? one.normalize('NFD')[0] ?? '')
    .replace(/\p{M}/gu, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

export function isSignOff(sentence: string): boolean {
  const plain = bare(sentence);
  if (SIGN_OFFS.some((pattern) => pattern.test(plain))) return true;
  if (HER_OWN.test(plain)) return false;
  const onlyNamesFollow = !/ \p{Ll}/u.test(sentence);
  return CREDIT.test(plain) || (onlyNamesFollow && BARE_CREDIT.test(plain));
}
