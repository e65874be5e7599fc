import type { Paragraph, Story } from '../../schema/book';
import type { AnswerRow } from '../answers/answers';
import { needsLeadIn, tidy } from '../answers/tidy';
import { toStory } from './stories';

/** The built-in editor: one answer becomes one story, in her own tidied words. */
export function ownWords(answer: AnswerRow, language: string): Promise<Story> {
  const paragraph = (kind: Paragraph['kind'], text: string): Paragraph => ({
    kind,
    text,
    sources: [answer.id],
    writer: 'built-in',
  });
  return toStory([
    ...(needsLeadIn(answer.text, language) ? [paragraph('lead-in', answer.questionText)] : []),
    ...tidy(answer.text, language).map((text) => paragraph('text', text)),
  ]);
}
