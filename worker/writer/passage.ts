import type { Author } from '../../schema/accounts';
import { collapseWhitespace } from '../../schema/answers';
import { tellingWords } from '../../schema/cuts';
import type { StageId } from '../../schema/stages';
import { askModel } from '../platform/ai/model';
import { ModelFailure } from '../platform/ai/model-failure';
import { log } from '../platform/log';
import type { Services } from '../platform/services';
import { checkPart, type Draft, type Source } from './check';
import { type Rejected, reviewAsk, titleAsk, writingAsk } from './prompts';

/** A bad reply is the model's own doing, and it gets another chance. Any other failure is not about this passage. */
function isBadReply(error: unknown): error is ModelFailure {
  return error instanceof ModelFailure && ['refused', 'cut-off', 'malformed'].includes(error.reason);
}

function about(author: Author): Parameters<typeof checkPart>[2] {
  return { language: author.language, authorNames: [author.firstName, author.lastName] };
}

function lengthOf(texts: { text: string }[]): number {
  return texts.reduce((sum, { text }) => sum + text.length, 0);
}

async function faultsOf(services: Services, author: Author, sources: Source[], paragraphs: Draft[]): Promise<string[]> {
  const faults = checkPart(paragraphs, sources, about(author)).map((objection) => objection.reason);
  // Padding need hold no name or number. A short answer is given room to take in its question.
  if (lengthOf(paragraphs) > 1.5 * lengthOf(sources) + 150 * sources.length) {
    faults.push('The passage is much longer than the answers, so it says more than they do.');
  }
  if (faults.length > 0) return faults;
  return (await askModel(services, author.id, reviewAsk(author, sources, paragraphs))).unsupported;
}

/** The model's prose for some answers, checked. It goes back once with the reasons; null if it fails again. */
export async function writePassage(
  services: Services,
  author: Author,
  stageId: StageId,
  answers: Source[],
): Promise<Draft[] | null> {
  // Models copy short ids more faithfully than random ones.
  const sources = answers.map((answer, index) => ({ ...answer, id: `a${index + 1}` }));
  const realIds = new Map(sources.map(({ id }, index) => [id, answers[index]?.id]));
  let rejected: Rejected | undefined;
  for (const attempt of [1, 2]) {
    try {
      const reply = await askModel(services, author.id, writingAsk(author, stageId, sources, rejected));
      const paragraphs = reply.paragraphs.flatMap(({ text, sources: cited }) =>
        collapseWhitespace(text.toWellFormed())
          .split('\n\n')
          .flatMap((one) => (one ? { text: one, sources: [...new Set(cited)] } : [])),
      );
      const faults = await faultsOf(services, author, sources, paragraphs);
      if (faults.length === 0) {
        return paragraphs.map((one) => ({ ...one, sources: one.sources.flatMap((id) => realIds.get(id) ?? []) }));
      }
      rejected = { paragraphs, faults: faults.slice(0, 30) };
    } catch (error) {
      if (!isBadReply(error)) throw error;
      rejected = { paragraphs: [], faults: [`The reply could not be used: ${error.reason}.`] };
    }
    log('passage_rejected', { authorId: author.id, attempt, faults: rejected.faults.length });
  }
  return null;
}

const OPENING_CHARACTERS = 200;
const LONGEST_TITLE = 60;

/** Null unless it passes the check: the stage's name then serves. It cites the answers whose words it uses, or else all. */
export async function writeTitle(
  services: Services,
  author: Author,
  stageId: StageId,
  answers: Source[],
): Promise<Draft | null> {
  const sources = answers.map((answer) => ({ ...answer, text: answer.text.slice(0, OPENING_CHARACTERS) }));
  try {
    const reply = await askModel(
      services,
      author.id,
      titleAsk(
        author,
        stageId,
        sources.map(({ text }) => text),
      ),
    );
    const text = collapseWhitespace(reply.title.toWellFormed()).replace(/\.$/, '');
    if (text === '' || text.length > LONGEST_TITLE || text.includes('\n')) return null;
    const draft = [{ text, sources: sources.map(({ id }) => id) }];
    const quoted = sources.filter((one) => !tellingWords(one.text).isDisjointFrom(tellingWords(text)));
    // A title is not asked to use the answers, only to add nothing to them.
    const adds = checkPart(draft, sources, about(author)).some(({ paragraph }) => paragraph !== undefined);
    return adds ||
      (await askModel(services, author.id, reviewAsk(author, sources, draft, 'title'))).unsupported.length > 0
      ? null
      : { text, sources: (quoted.length > 0 ? quoted : sources).map(({ id }) => id) };
  } catch (error) {
    if (isBadReply(error)) return null;
    throw error;
  }
}
