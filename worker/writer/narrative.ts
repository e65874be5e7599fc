import type { Author } from '../../schema/accounts';
import type { Paragraph } from '../../schema/book';
import type { AnswerRow } from '../answers/answers';
import { tidy } from '../language/tidy';
import type { Services } from '../platform/services';
import { ownParagraphs } from './built-in';
import { writePassage } from './passage';
import { portionsOf } from './portions';

/** Paragraphs belong to one story for as long as any of their answers is still being told. */
function intoStories(paragraphs: Paragraph[]): Paragraph[][] {
  const lastUse = new Map(paragraphs.flatMap(({ sources }, index) => sources.map((id) => [id, index])));
  const stories: Paragraph[][] = [];
  let end = -1;
  for (const [index, paragraph] of paragraphs.entries()) {
    if (index > end) stories.push([]);
    stories.at(-1)?.push(paragraph);
    end = Math.max(end, ...paragraph.sources.map((id) => lastUse.get(id) ?? index));
  }
  return stories;
}

/** A part in the model's prose, with her own words wherever that failed the check. `onProgress` follows each passage. */
export async function narrate(
  services: Services,
  author: Author,
  told: AnswerRow[],
  onProgress: () => Promise<unknown>,
): Promise<Paragraph[][]> {
  const tidied = told.map((answer) => ({ answer, paragraphs: tidy(answer, author.language) }));
  const written: Paragraph[] = [];
  for (const portion of portionsOf(tidied)) {
    const sources = portion.map(({ answer, paragraphs }) => ({
      id: answer.id,
      question: answer.questionText,
      text: paragraphs.join('\n\n'),
    }));
    const drafts = portion[0] && (await writePassage(services, author, portion[0].answer.stageId, sources));
    for (const draft of drafts ?? []) written.push({ kind: 'text', ...draft, writer: 'model' });
    for (const { answer, paragraphs } of drafts ? [] : portion) {
      const begun = written.some((paragraph) => paragraph.sources.includes(answer.id));
      const own = ownParagraphs(answer, author.language, paragraphs).filter(({ kind }) => !begun || kind === 'text');
      written.push(...own.map((paragraph) => ({ ...paragraph, setAside: true })));
    }
    await onProgress();
  }
  return intoStories(written);
}
