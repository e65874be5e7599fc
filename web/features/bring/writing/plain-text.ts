// The paragraphs of a text file, of Markdown, or of what was pasted.
import { unwrapped } from '../../../../schema/lines';
import { type Block, evenlySpaced } from './blocks';
import { ANSWERED, ASKED, isChapterLine, isInCapitals, isLikeTitle, isQuestion } from './headings';

/** Nothing is wrapped narrower than the first, or wider than the second: such a line is a whole paragraph. */
const WRAPPED_WIDTH = { least: 50, most: 135 };
const HASHES = /^#{1,6} (.*?)(?: #+)?$/;
const UNDERLINE = /^(?:={3,}|-{3,})$/;
const STARRED = /^(\*\*|__)([^*_]+)\1$/;
const INDENTED = /^(?:\t| {2})/;

/** A heading typed straight above its text, with no blank line between. */
function standsApart(line: string, next: string, isFirst: boolean): boolean {
  if (/^\p{Ll}/u.test(next)) return false;
  if (isChapterLine(line) || STARRED.test(line)) return true;
  if (next.length > WRAPPED_WIDTH.most) return isQuestion(line) || isLikeTitle(line);
  return isFirst && ((isInCapitals(line) && /\p{Ll}/u.test(next)) || (isQuestion(line) && /^¿|\byour?\b/i.test(line)));
}

function paragraphOf(lines: string[], mayBeWrapped: boolean): Block {
  const isWrapped = mayBeWrapped && lines.slice(0, -1).some((line) => line.length >= WRAPPED_WIDTH.least);
  const text = (isWrapped ? unwrapped(lines) : lines).join('\n');
  const starred = STARRED.exec(text)?.[2];
  return starred ? { kind: 'paragraph', text: starred, isBold: true } : { kind: 'paragraph', text };
}

export function plainBlocks(text: string, { isMarkdown = false } = {}): Block[] {
  const typed = text.replace(/\f|\u2029/g, '\n\n').split(/\r\n|[\n\r\v\u0085\u2028]/);
  const lines = typed.map(evenlySpaced).map((line) => (isMarkdown ? line.replace(/^[-*+] (?![-*] )/, '• ') : line));
  const isInterview = lines.some((line) => ASKED.test(line));
  const mayBeWrapped = lines.filter((line) => line.length > 2 * WRAPPED_WIDTH.most).length * 20 <= lines.length;
  const isRunOn = (line: string): boolean => mayBeWrapped && /^\p{Ll}/u.test(line);
  const blocks: Block[] = [];
  let held: string[] = [];
  const close = (): void => {
    if (held.length > 0) blocks.push(paragraphOf(held, mayBeWrapped));
    held = [];
  };
  for (let at = 0; at < lines.length; at++) {
    const [before = '', line = '', next = ''] = [lines[at - 1], lines[at], lines[at + 1]];
    const isUnderlined = line !== '' && held.length === 0 && UNDERLINE.test(next);
    const heading = HASHES.exec(line)?.[1] ?? (isUnderlined ? line : '');
    if (heading || !line) {
      close();
      if (heading) blocks.push({ kind: 'heading', text: heading });
      if (isUnderlined) at++;
      continue;
    }
    const isWhole = line.length > WRAPPED_WIDTH.most && !isRunOn(next) && !/^(?:•|\d+[.)]) /.test(line);
    const isApart = standsApart(line, next, held.length === 0);
    const isIndented = INDENTED.test(typed[at] ?? '') && !INDENTED.test(typed[at - 1] ?? '') && /[.!?”"]$/.test(before);
    const isLabelled = isInterview && (ASKED.test(line) || ANSWERED.test(line));
    if (isApart || isLabelled || (isIndented && /^[\p{Lu}"“]/u.test(line)) || (isWhole && !isRunOn(line))) close();
    held.push(line);
    if (isApart || isWhole || (ASKED.test(held[0] ?? '') && line.endsWith('?') && !next.endsWith('?'))) close();
  }
  close();
  return blocks;
}
