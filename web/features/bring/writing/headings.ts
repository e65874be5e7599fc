// Where a story begins, in a document whose writer may never have heard of heading styles.
import { MAX_TITLE_LENGTH } from '../../../../schema/book';
import type { Block } from './blocks';

const MAX_QUESTION_LENGTH = 300;
const MAX_PLAIN_HEADING_LENGTH = 60;
/** A paragraph this long is prose, and no line of verse or of an address. */
const PROSE_LENGTH = 80;

// "A. J. Smith" begins with an initial, and not with a label.
export const ASKED = /^(?:Q|Question|QUESTION|Pregunta|PREGUNTA|P(?= ?\d* ?:)) ?\d* ?(?::|[.)](?= )(?! \p{Lu}\.))\s*/u;
export const ANSWERED = /^(?:A|Answer|ANSWER|Respuesta|RESPUESTA|R(?= ?\d* ?:)) ?\d* ?(?::|[.)](?= )(?! [B-Z]\.))\s*/;
const SPANISH_NUMBER = String.raw`uno|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|once|doce|trece|catorce|quince|(?:dieci|veint)\p{L}+|(?:primer|tercer)[oa]|(?:segund|cuart|quint|sext|séptim|octav|noven|décim)[oa]`;
const NUMBER = String.raw`(?:\d+|[ivxlc]+|(?:twen|thir|for|fif)ty(?:[- ]\p{L}+)?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\p{L}+teen|${SPANISH_NUMBER})`;
const CHAPTER = `^(?:chapter|parte?|cap[ií]tulo|chapitre|kapitel) ${NUMBER}`;
export const BARE_CHAPTER = new RegExp(`${CHAPTER}[.:]?$`, 'iu');
const NAMED_CHAPTER = new RegExp(`${CHAPTER}(?:(?: ?[:–—-]|\\.) ?.+| .*[^.,!?])$`, 'iu');
const SPOKEN = /^["'“‘„«—–•-]/;
const TO_HER = /(?:^|\P{L})(?:you|your|yours|yourself|usted|sus?|t[uú]|tus|te|ti|contigo)(?!\p{L})/iu;
/** Its verb alone says that it is put to her. */
const SPANISH_PROMPT = /^(?:\d+[.)] )?(?:Cuént[ae]|Hábl[ae])(?:me|nos) /;
const OF_HERSELF = /(?:^|\P{L})(?:I|[Ww]e|[Mm]y|[Oo]ur|me|us|[Yy]o|[Mm][ií]|[Mm]is|[Nn]os|[Nn]uestr[oa]s?)(?!\p{L})/u;

const isOneLine = (text: string, most: number): boolean => text.length <= most && !text.includes('\n');

export const isChapterLine = (text: string): boolean =>
  isOneLine(text, MAX_TITLE_LENGTH) && /^\p{Lu}/u.test(text) && (BARE_CHAPTER.test(text) || NAMED_CHAPTER.test(text));

/** A shout ends with its mark, and a telegram with a full stop. */
export const isInCapitals = (text: string): boolean =>
  isOneLine(text, MAX_TITLE_LENGTH) && /\p{Lu}{3}/u.test(text) && !/\p{Ll}|[!,;.]$/u.test(text) && !SPOKEN.test(text);

export const isQuestion = (text: string): boolean =>
  isOneLine(text, MAX_QUESTION_LENGTH) &&
  !SPOKEN.test(text) &&
  !/^\p{Ll}/u.test(text) &&
  (/[?？]$/.test(text) ||
    SPANISH_PROMPT.test(text) ||
    (/^(?:\d+[.)] )?(?:Tell (?:me|us) about|Describe) /.test(text) && TO_HER.test(text)));

/** Like "The Farm": short, and not a sentence. */
export const isLikeTitle = (text: string): boolean =>
  isOneLine(text, MAX_PLAIN_HEADING_LENGTH) && /^[\p{Lu}\d]/u.test(text) && /[\p{L}\d)]$/u.test(text);

const isProse = (block: Block | undefined, least = 0): boolean =>
  !!block && (block.text.length >= PROSE_LENGTH || (block.text.length >= least && /[.!?”"\]]$/.test(block.text)));

function labelledQuestions(blocks: Block[]): Block[] {
  let isAwaited = false;
  return blocks.map((block) => {
    const label = ASKED.test(block.text) ? ASKED : isAwaited && ANSWERED.test(block.text) ? ANSWERED : null;
    const text = label && block.text.replace(label, '');
    if (label) isAwaited = label === ASKED;
    return text === null ? block : { ...block, text, kind: label === ASKED ? 'heading' : 'paragraph' };
  });
}

/** The questions of an export. One that she asks herself in passing is part of her story. */
function askedOfHer(blocks: Block[]): Block[] {
  const questions = blocks.filter(({ kind, text }, at) => {
    const next = blocks[at + 1];
    const isAnswered = next && next.kind !== 'heading' && (kind === 'paragraph' || next.kind === 'paragraph');
    return kind !== 'heading' && isAnswered && isQuestion(text) && (TO_HER.test(text) || !OF_HERSELF.test(text));
  });
  const toHer = questions.filter(({ text }) => TO_HER.test(text));
  const opensWithOne = questions[0] === blocks[0];
  // A long memoir has a few such lines by chance. An export has one every few pages at the least.
  const isExport = toHer.length >= 2 && toHer.length * 40 >= blocks.length;
  return opensWithOne || isExport ? questions : [];
}

function typedHeadings(blocks: Block[]): Block[] {
  const paragraphs = blocks.filter(({ kind }) => kind === 'paragraph');
  // Some people type everything in bold or in capitals, to see it better.
  const ifRare = (test: (block: Block) => boolean | undefined): ((block: Block) => boolean) => {
    const length = (some: Block[]): number => some.reduce((sum, { text }) => sum + text.length, 0);
    const all = paragraphs.filter(test);
    const isRare =
      all.length < paragraphs.length && (all.length * 2 <= paragraphs.length || length(all) * 2 < length(paragraphs));
    return (block) => isRare && !!test(block);
  };
  const isBold = ifRare((block) => block.isBold);
  const isUpper = ifRare(({ text }) => !/\p{Ll}/u.test(text));
  const marked = paragraphs.filter(
    (block) =>
      isChapterLine(block.text) ||
      (isUpper(block) && isInCapitals(block.text)) ||
      (isBold(block) &&
        /\p{L}|\d/u.test(block.text) &&
        (isOneLine(block.text, MAX_TITLE_LENGTH) || isQuestion(block.text))),
  );
  const isMarked = new Set(marked);
  const plain = blocks.filter(({ kind, text }, at) => {
    const before = blocks[at - 1];
    if (kind !== 'paragraph' || !isLikeTitle(text)) return false;
    if (before && BARE_CHAPTER.test(before.text)) return true;
    const standsAlone = before?.kind !== 'paragraph' || isMarked.has(before) || isProse(before);
    return marked.length < 2 && standsAlone && isProse(blocks[at + 1], PROSE_LENGTH / 2);
  });
  return plain.length >= 2 || plain[0] === blocks[0] || marked.length > 0 ? [...marked, ...plain] : marked;
}

/** Marks as headings the lines that serve as such. Where she used heading styles, bold and capitals are only emphasis. */
export function withHeadings(blocks: Block[]): Block[] {
  const asked = blocks.filter(({ text }) => ASKED.test(text));
  if (asked.length >= 2 || (asked[0] && blocks.indexOf(asked[0]) < 2)) return labelledQuestions(blocks);
  // One alone is the title of the whole.
  const hasStyles = blocks.filter(({ kind }) => kind === 'heading').length >= 2;
  const questions = askedOfHer(blocks);
  const found = new Set([...questions, ...(hasStyles ? [] : typedHeadings(blocks))]);
  return blocks.map((block) => (found.has(block) ? { ...block, kind: 'heading' } : block));
}
