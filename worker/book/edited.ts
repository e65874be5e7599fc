import { joinParagraphs, type Paragraph, type Story } from '../../schema/book';
import type { Doubt, Edit } from '../../schema/editing';
import type { AnswerRow } from '../answers/answers';
import { languageOf } from '../answers/language';
import { mannerOf, tidy } from '../language/tidy';
import { newId } from '../platform/tokens';
import { ownParagraphs } from '../writer/built-in';
import { inBook, type Manuscript } from './manuscript';
import { type Merged, merge } from './merge/merge';
import { likest } from './merge/pairing';
import { joinSentences, sentencesOf } from './merge/sentences';
import { toStory } from './stories';
import { givesAway, mayShow, type Told } from './told';
import type { Written } from './written';

/** A story with what only the editing needs to know of it. */
export interface DraftStory extends Story {
  /** Its answers, even one whose every word she has cut. */
  sources: string[];
  edit?: Edit;
  doubts: Doubt[];
}

export const answersOf = (edit: Edit): string[] => Object.keys(edit.told);

/** An answer as the built-in editor tells it, with her names as she spells them. */
export function inHerWords({ author, spellerIn }: Manuscript, answer: AnswerRow): Paragraph[] {
  const language = languageOf(answer, author);
  const tidied = tidy(answer, language);
  return ownParagraphs(answer, language, answer.manner === 'written' ? tidied : tidied.map(spellerIn(language)));
}

/** The same for any text that the answer has had, without a lead-in. */
export function bodyOf(manuscript: Manuscript, id: string, text: string): Paragraph[] {
  const answer = manuscript.everyAnswer.find((one) => one.id === id);
  const paragraphs = answer ? inHerWords(manuscript, { ...answer, text, manner: mannerOf(answer) }) : [];
  return paragraphs.filter(({ kind }) => kind === 'text');
}

/** What the built-in editor stored is not used: it is quick to make again, and her names may have changed since. */
export function isProse({ part }: Written): boolean {
  return !part.voice.startsWith('built-in');
}

export function leadInOf({ author }: Manuscript, answer: Told): Paragraph | undefined {
  return ownParagraphs(answer, languageOf(answer, author), [])[0];
}

/**
 * The part of an edit that is one answer's alone. What the other paragraphs told of it is taken out of `told`, so that
 * it comes back as if she had just added it, in her own words.
 */
export function narrowEdit(manuscript: Manuscript, edit: Edit, answer: Told): Edit {
  const { id } = answer;
  const isItsOwn = (one: Paragraph): boolean => one.sources.every((source) => source === id) && !givesAway(one, answer);
  const paragraphs = edit.paragraphs.filter(isItsOwn);
  const sentences = sentencesOf(edit.paragraphs.filter(({ sources }) => sources.includes(id)));
  const isWhole = sentences.every(({ from }) => isItsOwn(from));
  // A sentence that is nowhere in the story was cut, unless she has cut nothing and the model has only reworded it.
  const hasCuts = manuscript.cuts.some(({ answerId }) => answerId === id);
  const covered = sentencesOf(bodyOf(manuscript, id, edit.told[id] ?? '')).filter((sentence) => {
    const telling = likest(sentence, sentences);
    return telling ? isItsOwn(telling.from) : hasCuts;
  });
  return {
    id: newId(),
    storyId: null,
    told: { [id]: isWhole ? (edit.told[id] ?? '') : joinSentences(covered) },
    paragraphs,
    leadIn: answersOf(edit)[0] === id && paragraphs.length > 0 ? edit.leadIn : null,
    doubts: edit.doubts
      .map((doubt) => ({ ...doubt, shown: doubt.shown.filter(isItsOwn), other: doubt.other.filter(isItsOwn) }))
      .filter(({ shown, other }) => joinParagraphs(shown) !== joinParagraphs(other)),
  };
}

/** Her version with all that has changed in its answers since. `own` has the edits made to one of them by itself. */
export function carryEdit(manuscript: Manuscript, edit: Edit, answers: Told[], own = new Map<string, Edit>()): Merged {
  if (answers.every(({ id, text }) => edit.told[id] === text && !own.has(id))) return edit;
  // An edit of one answer has taken over the doubts that are about that alone.
  const isTakenOver = ({ shown, other }: Doubt): boolean =>
    [...shown, ...other].every(
      ({ text, sources }) =>
        own.has(sources.join()) || [shown, other].every((side) => side.some((one) => one.text === text)),
    );
  const doubts = edit.doubts.filter((doubt) => !isTakenOver(doubt));
  const [base, theirs]: [Paragraph[], Paragraph[]] = [[], []];
  for (const answer of answers) {
    const [then, later] = [{ ...answer, text: edit.told[answer.id] ?? '' }, own.get(answer.id)];
    if (later) {
      const now = carryEdit(manuscript, later, [answer]);
      base.push(...carryEdit({ ...manuscript, cuts: [] }, narrowEdit(manuscript, edit, then), [then]).paragraphs);
      theirs.push(...now.paragraphs);
      doubts.push(...now.doubts);
    } else {
      base.push(...bodyOf(manuscript, answer.id, then.text));
      theirs.push(...bodyOf(manuscript, answer.id, answer.text));
    }
  }
  const cuts = manuscript.cuts.filter(({ answerId }) => answerId in edit.told);
  const merged = merge({ base, ours: edit.paragraphs, theirs }, { cuts });
  // With no words and no doubt, there would be no way back to the story.
  const lost: Doubt[] =
    merged.paragraphs.length + merged.doubts.length === 0 ? [{ reason: 'answer', shown: [], other: theirs }] : [];
  const distinct = new Map([...doubts, ...merged.doubts, ...lost].map((doubt) => [JSON.stringify(doubt), doubt]));
  return { paragraphs: merged.paragraphs, doubts: [...distinct.values()] };
}

function openingOf(manuscript: Manuscript, { leadIn }: Edit, answer: Told): Paragraph[] {
  if (leadIn === '') return [];
  if (leadIn && !answer.secrets) return [{ kind: 'lead-in', text: leadIn, sources: [answer.id], writer: 'author' }];
  return [leadInOf(manuscript, answer) ?? []].flat();
}

async function tell(manuscript: Manuscript, edit: Edit, answers: Told[], own?: Map<string, Edit>): Promise<DraftStory> {
  const { paragraphs: body, doubts } = carryEdit(manuscript, edit, answers, own);
  const paragraphs = answers[0] && body.length > 0 ? [...openingOf(manuscript, edit, answers[0]), ...body] : [];
  const unchanged = body === edit.paragraphs && !answers[0]?.secrets;
  const id = (unchanged && edit.storyId) || (await toStory(paragraphs)).id;
  return { id, paragraphs, sources: answersOf(edit), edit, doubts };
}

/**
 * The story of each answer that she has edited. An edit of several answers falls apart while one of them is hidden, and
 * when that is back it takes in whatever she has done to the others meanwhile.
 */
export async function editedStories(manuscript: Manuscript): Promise<Map<string, DraftStory>> {
  const shown = inBook(manuscript);
  const { single = [], joint = [] } = Object.groupBy(manuscript.edits, (edit) =>
    answersOf(edit).length > 1 ? 'joint' : 'single',
  );
  const own = new Map(single.map((edit) => [answersOf(edit).join(), edit]));
  const stories = new Map<string, DraftStory>();
  for (const edit of [...joint, ...single]) {
    const answers = answersOf(edit).flatMap((id) => (stories.has(id) ? [] : (shown.get(id) ?? [])));
    const isJoint = answersOf(edit).length > 1;
    if (answers.length === answersOf(edit).length && mayShow(edit.paragraphs, shown)) {
      const story = await tell(manuscript, edit, answers, isJoint ? own : undefined);
      for (const { id } of answers) stories.set(id, story);
      continue;
    }
    for (const answer of answers.filter(({ id }) => !isJoint || !own.has(id))) {
      stories.set(answer.id, await tell(manuscript, narrowEdit(manuscript, edit, answer), [answer]));
    }
  }
  return stories;
}
