import type { Author } from '../../schema/accounts';
import { collapseWhitespace } from '../../schema/answers';
import { tellingWords } from '../../schema/cuts';
import type { StageId } from '../../schema/stages';
import { askModel } from '../platform/ai/model';
import { isBadReply } from '../platform/ai/model-failure';
import { log } from '../platform/log';
import type { Services } from '../platform/services';
import { checkPart, type Draft, type Source } from './check';
import { type Rejected, reviewAsk, titleAsk, writingAsk } from './prompts';

function about(author: Author): Parameters<typeof checkPart>[2] {
  return { language: author.language, authorNames: [author.firstName, author.lastName] };
}

function lengthOf(texts: { text: string }[]): number {
  return texts.reduce((sum, { text }) => sum + text.length, 0);
}

/** Paragraphs belong to one story for as long as any of their answers is still being told. */
export function intoStories<Told extends Draft>(paragraphs: Told[]): Told[][] {
  const lastUse = new Map(paragraphs.flatMap(({ sources }, index) => sources.map((id) => [id, index])));
  const stories: Told[][] = [];
  let end = -1;
  for (const [index, paragraph] of paragraphs.entries()) {
    if (index > end) stories.push([]);
    stories.at(-1)?.push(paragraph);
    end = Math.max(end, ...paragraph.sources.map((id) => lastUse.get(id) ?? index));
  }
  return stories;
}

const citedIn = (story: Draft[], sources: Source[]): Source[] =>
  sources.filter(({ id }) => story.some((paragraph) => paragraph.sources.includes(id)));

function faultsOf(story: Draft[], sources: Source[], author: Author): string[] {
  const cited = citedIn(story, sources);
  const faults = checkPart(story, cited, about(author)).map((objection) => objection.reason);
  // Padding need hold no name or number. A short answer is given room to take in its question.
  if (lengthOf(story) > 1.5 * lengthOf(cited) + 150 * cited.length) {
    faults.push('The passage is much longer than the answers, so it says more than they do.');
  }
  return faults;
}

/** The stories that pass both the check and the model's second reading, and what is wrong with the others. */
async function judge(
  services: Services,
  author: Author,
  sources: Source[],
  paragraphs: Draft[],
): Promise<{ passed: Draft[][]; faults: string[] }> {
  const review = async (story: Draft[]): Promise<string[]> =>
    (await askModel(services, author.id, reviewAsk(author, citedIn(story, sources), story))).unsupported;
  const checked = intoStories(paragraphs).map((story) => ({ story, faults: faultsOf(story, sources, author) }));
  const clean = checked.filter(({ faults }) => faults.length === 0);
  // One reading serves them all, unless it finds something: then each is read alone, to learn which.
  const found = clean.length > 0 ? await review(clean.flatMap(({ story }) => story)) : [];
  for (const one of found.length > 0 ? clean : []) one.faults = clean.length > 1 ? await review(one.story) : found;
  const unused = sources.filter((source) => !citedIn(paragraphs, sources).includes(source));
  return {
    passed: clean.filter(({ faults }) => faults.length === 0).map(({ story }) => story),
    faults: [...checked.flatMap(({ faults }) => faults), ...unused.map(({ id }) => `No paragraph tells answer ${id}.`)],
  };
}

/**
 * The model's prose for some answers, checked story by story. Those that fail go back once with the reasons, and an
 * answer that fails again is in none of the paragraphs.
 */
export async function writePassage(
  services: Services,
  author: Author,
  stageId: StageId,
  answers: Source[],
): Promise<Draft[]> {
  // Models copy short ids more faithfully than random ones.
  let sources = answers.map((answer, index) => ({ ...answer, id: `a${index + 1}` }));
  const realIds = new Map(sources.map(({ id }, index) => [id, answers[index]?.id]));
  const accepted: Draft[] = [];
  let rejected: Rejected | undefined;
  for (const attempt of [1, 2]) {
    try {
      const reply = await askModel(services, author.id, writingAsk(author, stageId, sources, rejected));
      const paragraphs = reply.paragraphs.flatMap(({ text, sources: cited }) =>
        collapseWhitespace(text.toWellFormed())
          .split('\n\n')
          .flatMap((one) => (one ? { text: one, sources: [...new Set(cited)] } : [])),
      );
      const { passed, faults } = await judge(services, author, sources, paragraphs);
      accepted.push(...passed.flat());
      const told = citedIn(accepted, sources);
      sources = sources.filter((source) => !told.includes(source));
      if (sources.length === 0) break;
      rejected = { paragraphs: paragraphs.filter((one) => !accepted.includes(one)), faults: faults.slice(0, 30) };
    } catch (error) {
      if (!isBadReply(error)) throw error;
      rejected = { paragraphs: [], faults: [`The reply could not be used: ${error.reason}.`] };
    }
    log('passage_rejected', { authorId: author.id, attempt, faults: rejected.faults.length });
  }
  return accepted.map((one) => ({ ...one, sources: one.sources.flatMap((id) => realIds.get(id) ?? []) }));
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
