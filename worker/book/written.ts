import { joinParagraphs, type Story, sourcesOf } from '../../schema/book';
import { holdsCut, tellingWords } from '../../schema/cuts';
import type { StageId } from '../../schema/stages';
import type { parts } from '../../schema/tables/book';
import type { Services } from '../platform/services';
import { type Decisions, fitTogether, placesIn } from './decisions';
import { readStories } from './stories';
import { mayShow, type Told } from './told';

export type Part = typeof parts.$inferSelect;

/** A stored story that still tells its answers truly, with the part that it was written in. */
export interface Written extends Story {
  part: Part;
}

export interface Writing {
  /** By answer. The newest wins. */
  written: Map<string, Written>;
  /** The titles that the model gave, each a story of one line. */
  titles: Map<StageId, Story>;
}

interface Stock extends Decisions {
  authorId: string;
  told: Map<string, Told>;
  /** Newest first. */
  parts: Part[];
  /** Each stored story's answers, by its id. */
  cited: Map<string, string[]>;
  titleVoice: string;
}

/** A title is drawn from a whole chapter, and must not speak of what she has since taken out of it. */
function recallsRemoved(title: Story, { told, cuts, arrangement }: Stock): boolean {
  const [text, sources] = [joinParagraphs(title.paragraphs), sourcesOf(title)];
  const sharesWords = (other = ''): boolean => !tellingWords(text).isDisjointFrom(tellingWords(other));
  const { out = [], kept = [] } = Object.groupBy(sources, (id) => (arrangement.leftOut.includes(id) ? 'out' : 'kept'));
  const shares = (id: string): boolean => sharesWords(told.get(id)?.text);
  return (
    (out.some(shares) && !kept.some(shares)) ||
    cuts.some((cut) => sources.includes(cut.answerId) && (holdsCut(text, cut) || sharesWords(cut.gone)))
  );
}

/** What of the cache can be used. Each story is judged by its own answers, so a change to one costs no other its prose. */
export async function readWriting(services: Services, stock: Stock): Promise<Writing> {
  const { told, cited } = stock;
  const placed = placesIn(stock.arrangement);
  const chosen = new Map<string, Part>();
  const claimed = new Set<string>();
  const titleIds = new Map<StageId, string>();
  for (const part of stock.parts) {
    for (const id of part.storyIds) {
      const sources = cited.get(id) ?? [];
      const answers = sources.flatMap((source) => told.get(source) ?? []);
      const [first] = answers;
      if (!first || answers.length < sources.length) continue;
      const isCurrent = ({ id, revision }: Told): boolean => part.revisions?.[id] === revision && !claimed.has(id);
      if (part.voice.startsWith('title ')) {
        if (part.voice === stock.titleVoice && !titleIds.has(first.stageId)) titleIds.set(first.stageId, id);
      } else if (answers.every(isCurrent) && fitTogether(answers, placed)) {
        chosen.set(id, part);
        for (const source of sources) claimed.add(source);
      }
    }
  }

  const stories = await readStories(services, stock.authorId, [...chosen.keys(), ...titleIds.values()]);
  const writing: Writing = { written: new Map(), titles: new Map() };
  for (const [id, part] of chosen) {
    const story = stories.get(id);
    const written = story && standsFor(story, told) && { ...story, part };
    if (written) for (const source of sourcesOf(written)) writing.written.set(source, written);
  }
  for (const [stageId, id] of titleIds) {
    const title = stories.get(id);
    if (title && !recallsRemoved(title, stock)) writing.titles.set(stageId, title);
  }
  return writing;
}

/** Whether it agrees with its questions as they may be shown now. */
export function standsFor({ paragraphs }: Story, told: Map<string, Told>): boolean {
  return (
    mayShow(paragraphs, told) &&
    paragraphs.every(
      ({ kind, text, sources }) => kind !== 'lead-in' || text === told.get(sources[0] ?? '')?.questionText,
    )
  );
}
