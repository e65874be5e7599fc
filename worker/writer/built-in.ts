import { isUnasked } from '../../schema/answers';
import type { Paragraph } from '../../schema/book';
import type { AnswerRow } from '../answers/answers';
import { rulesFor } from '../language/rules';
import { tidy } from '../language/tidy';

/** The built-in editor: one answer in her own tidied words. */
export function ownParagraphs(answer: AnswerRow, language: string, tidied = tidy(answer, language)): Paragraph[] {
  const paragraph = (kind: Paragraph['kind'], text: string): Paragraph => ({
    kind,
    text,
    sources: [answer.id],
    writer: 'built-in',
  });
  const leans = !isUnasked(answer) && rulesFor(language).needsLeadIn(answer.text.slice(0, 1000));
  return [
    ...(leans ? [paragraph('lead-in', answer.questionText)] : []),
    ...tidied.map((text) => paragraph('text', text)),
  ];
}
