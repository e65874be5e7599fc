import { joinParagraphs, type Paragraph, sourcesOf } from '../../../schema/book';
import { type Cut, echoesCut, findCuts, holdsCut, tellingWords } from '../../../schema/cuts';
import type { Doubt, Edit } from '../../../schema/editing';
import { newId } from '../../platform/tokens';
import type { Decisions } from '../decisions';
import { answersOf, type DraftStory, inHerWords, isProse, leadInOf, narrowEdit } from '../edited';
import type { Manuscript } from '../manuscript';
import { differingParagraphs, differingWords } from '../merge/difference';
import type { CutRow } from '../told';
import type { Outcome } from './change';

/** How a story is to read. */
export type Wording = Pick<DraftStory, 'sources' | 'paragraphs' | 'doubts'>;

export const withoutLeadIn = (paragraphs: Paragraph[]): Paragraph[] => paragraphs.filter(({ kind }) => kind === 'text');

/** As the story would read had she never touched it. */
export function unedited(manuscript: Manuscript, sources: string[]): Paragraph[] {
  const { told, written } = manuscript;
  const tellings = sources.flatMap((id) => {
    const [story, answer] = [written.get(id), told.get(id)];
    if (story && isProse(story) && sourcesOf(story).every((one) => sources.includes(one))) return story.paragraphs;
    return answer ? inHerWords(manuscript, answer) : [];
  });
  return [...new Set(tellings)];
}

/** The cuts that a new wording makes, each tied to the answers that hold its words. */
export function cutsMade({ told }: Manuscript, story: Wording, paragraphs: Paragraph[], now: Date): CutRow[] {
  const [before = '', after = ''] = [story.paragraphs, paragraphs].map(withoutLeadIn).map(joinParagraphs);
  const reworded = story.paragraphs.some(({ writer }) => writer === 'model');
  return findCuts(before, after).flatMap((cut) => {
    const holders = story.sources.filter((id) => echoesCut(told.get(id)?.text ?? '', cut));
    // Words that she had only typed into the book are in no recording.
    const made = { ...cut, pausesCode: holders.length > 0 || reworded, createdAt: now };
    return (holders.length > 0 ? holders : story.sources).map((answerId) => ({ ...made, id: newId(), answerId }));
  });
}

function isBack(text: string, cut: Cut): boolean {
  return holdsCut(text, cut) || (cut.gone !== '' && tellingWords(cut.gone).isSubsetOf(tellingWords(text)));
}

/** She has since settled it by typing. */
function isMoot(text: string, doubt: Doubt): boolean {
  const [shown, other] = differingWords(doubt.shown, doubt.other);
  return text.includes(other) && (shown === '' || other.includes(shown) || !text.includes(shown));
}

function leadInFor(manuscript: Manuscript, { sources: [id = ''], paragraphs: [first] }: Wording): Edit['leadIn'] {
  const answer = manuscript.told.get(id);
  if (first?.kind !== 'lead-in') return first && answer && leadInOf(manuscript, answer) ? '' : null;
  if (first.writer === 'author') return first.text;
  // Hers is only out of sight while the question is withheld.
  return (answer?.secrets && manuscript.edits.find((edit) => answersOf(edit).join() === id)?.leadIn) || null;
}

/** Her decisions once a story reads this way. One that is just as the writer left it is the writer's again. */
export function reword(
  manuscript: Manuscript,
  wording: Wording,
  newCuts: CutRow[] = [],
): Pick<Decisions, 'edits' | 'cuts'> {
  const { sources, paragraphs } = wording;
  const text = joinParagraphs(withoutLeadIn(paragraphs));
  const cuts = [...manuscript.cuts.filter((cut) => !(sources.includes(cut.answerId) && isBack(text, cut))), ...newCuts];
  const others = manuscript.edits.filter((edit) => !answersOf(edit).every((id) => sources.includes(id)));
  const edit: Edit = {
    id: newId(),
    storyId: null,
    told: Object.fromEntries(sources.map((id) => [id, manuscript.told.get(id)?.text ?? ''])),
    paragraphs: withoutLeadIn(paragraphs),
    leadIn: leadInFor(manuscript, wording),
    doubts: wording.doubts.filter((doubt) => !isMoot(text, doubt)),
  };
  const involved = [...cuts.map(({ answerId }) => answerId), ...others.flatMap(answersOf)];
  const isNeeded =
    edit.leadIn ||
    edit.doubts.length > 0 ||
    sources.some((id) => involved.includes(id)) ||
    joinParagraphs(paragraphs) !== joinParagraphs(unedited(manuscript, sources));
  return { edits: isNeeded ? [...others, edit] : others, cuts };
}

export function editAct({ sources, paragraphs }: Wording, changed: Paragraph[]): Outcome {
  if (joinParagraphs(paragraphs) === joinParagraphs(changed)) return {};
  const [before, after] = differingParagraphs(paragraphs, changed);
  return { act: { kind: 'edit', before, after }, sources };
}

/** Her edits but for those of some answers. An answer that was edited together with one of them keeps its own part. */
export function editsWithout(manuscript: Manuscript, ids: string[]): Edit[] {
  const { kept = [], ended = [] } = Object.groupBy(manuscript.edits, (edit) =>
    ids.some((id) => id in edit.told) ? 'ended' : 'kept',
  );
  const settled = new Set([...ids, ...kept.flatMap(answersOf)]);
  const parts = ended.flatMap((edit) =>
    manuscript.everyAnswer
      .filter(({ id }) => id in edit.told && !settled.has(id))
      .map((answer) => narrowEdit(manuscript, edit, answer)),
  );
  return [...kept, ...parts.filter((edit) => isHers(manuscript, edit))];
}

/** Whether anything in it is her doing. */
export function isHers({ cuts }: Manuscript, { told, paragraphs, leadIn, doubts }: Edit): boolean {
  const typed = leadIn !== null || paragraphs.some(({ writer }) => writer === 'author');
  return typed || doubts.length > 0 || cuts.some(({ answerId }) => answerId in told);
}

/** Changes each telling of a story on top of the last, as one act. */
export function inTurn<Telling>(
  manuscript: Manuscript,
  tellings: Telling[],
  change: (sofar: Manuscript, telling: Telling) => Outcome,
): Outcome {
  let { edits, cuts } = manuscript;
  const [before, after, sources]: [Paragraph[], Paragraph[], string[]] = [[], [], []];
  for (const telling of tellings) {
    const outcome = change({ ...manuscript, edits, cuts }, telling);
    ({ edits = edits, cuts = cuts } = outcome);
    if (outcome.act?.kind !== 'edit') continue;
    before.push(...outcome.act.before);
    after.push(...outcome.act.after);
    sources.push(...(outcome.sources ?? []));
  }
  return { edits, cuts, ...(sources.length > 0 && { act: { kind: 'edit', before, after }, sources }) };
}
