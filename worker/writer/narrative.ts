import type { Author } from '../../schema/accounts';
import { OWN_STORY } from '../../schema/answers';
import type { Paragraph } from '../../schema/book';
import type { AnswerRow } from '../answers/answers';
import { tidy } from '../language/tidy';
import type { Services } from '../platform/services';
import { ownParagraphs } from './built-in';
import { intoStories, writePassage } from './passage';
import { portionsOf } from './portions';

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
      question: answer.questionText === OWN_STORY ? '' : answer.questionText,
      text: paragraphs.join('\n\n'),
    }));
    const drafts = portion[0] ? await writePassage(services, author, portion[0].answer.stageId, sources) : [];
    const stories = intoStories(drafts.map((draft): Paragraph => ({ kind: 'text', ...draft, writer: 'model' })));
    for (const [at, { answer, paragraphs }] of portion.entries()) {
      if (drafts.some((draft) => draft.sources.includes(answer.id))) continue;
      const begun = [...written, ...stories.flat()].some((paragraph) => paragraph.sources.includes(answer.id));
      const own = ownParagraphs(answer, author.language, paragraphs).filter(({ kind }) => !begun || kind === 'text');
      stories.splice(
        at,
        0,
        own.map((paragraph) => ({ ...paragraph, setAside: true })),
      );
    }
    written.push(...stories.flat());
    await onProgress();
  }
  return intoStories(written);
}
