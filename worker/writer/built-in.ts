import type { Paragraph, Story } from '../../schema/book';
import type { AnswerRow } from '../answers/answers';
import { toStory } from '../book/stories';
import { needsLeadIn, tidy } from '../language/tidy';

export function ownParagraphs(
  answer: Pick<AnswerRow, 'id' | 'questionText' | 'text'>,
  language: string,
  tidied = tidy(answer.text, language),
): Paragraph[] {
  const paragraph = (kind: Paragraph['kind'], text: string): Paragraph => ({
    kind,
    text,
    sources: [answer.id],
    writer: 'built-in',
  });
  return [
    ...(needsLeadIn(answer.text, language) ? [paragraph('lead-in', answer.questionText)] : []),
    ...tidied.map((text) => paragraph('text', text)),
  ];
}

/** The built-in editor: one answer becomes one story, in her own tidied words. */
export function ownWords(answer: AnswerRow, language: string): Promise<Story> {
  return toStory(ownParagraphs(answer, language));
}
