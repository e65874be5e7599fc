import { eq } from 'drizzle-orm';
import { m } from '#messages';
import type { Author } from '../../../schema/accounts';
import { avoidedTopics } from '../../../schema/tables/interview';
import { asHerself } from '../../accounts/actor';
import { choicesIn, withChoices } from '../../book/decisions';
import { choiceName } from '../../book/editing/history';
import { readManuscript } from '../../book/manuscript';
import { mapStoryTitles, mapWording } from '../../book/respelled';
import { selectPhotos } from '../../photos/photos';
import type { Services } from '../../platform/services';

/** A text in which a name can stand. Its key is the same before and after a correction. */
export interface Passage {
  key: string;
  text: string;
  /** The answers that it was made from. */
  sources: string[];
  /** Set if she typed it herself, and says where. She then rules on its places, unless its answers have them too. */
  within?: string;
  /** The language of a translation, in which a name may also be an everyday word. */
  translatedInto?: string;
}

export type TextOf = (passage: Passage) => string;

export async function readLabels(services: Services, author: Author) {
  const { db } = services;
  const [manuscript, [pictured, avoided]] = await Promise.all([
    readManuscript(services, author),
    db.batch([
      selectPhotos(db, asHerself(author.id)),
      db.select().from(avoidedTopics).where(eq(avoidedTopics.authorId, author.id)),
    ]),
  ]);
  return { manuscript, known: manuscript.known, photos: pictured, avoided };
}

/** What she has typed outside her answers. */
export type Labels = Awaited<ReturnType<typeof readLabels>>;

export function mapLabels({ manuscript, known, photos: pictured, avoided }: Labels, textOf: TextOf): Labels {
  const label = (within: string, id: string, text: string): string =>
    textOf({ key: `label ${id}`, text, sources: [], within });
  const wording = mapWording(choicesIn(manuscript.arrangement), (text, name) =>
    label(choiceName(name) ?? m.within_chapter_title(), name, text),
  );
  const edits = manuscript.edits.map((edit) => {
    const sources = Object.keys(edit.told);
    const passage = (part: string | number, text: string, hers: boolean): string =>
      textOf({
        key: `edit ${sources[0]} ${sources.length} ${part}`,
        text,
        sources,
        within: hers ? m.within_edit() : undefined,
      });
    return {
      ...edit,
      leadIn: edit.leadIn && passage('lead-in', edit.leadIn, true),
      paragraphs: edit.paragraphs.map((one, at) => ({ ...one, text: passage(at, one.text, one.writer === 'author') })),
    };
  });
  const stories = mapStoryTitles(manuscript.arrangement.stories, (text, name) =>
    label(m.within_story_title(), name, text),
  );
  const entries = known.entries.map(({ id, entry }) => {
    const typed = (['name', 'what', 'place'] as const).flatMap((field) => {
      const text = entry[field];
      return text ? [[field, label(m.within_people(), `${id} ${field}`, text)]] : [];
    });
    return { id, entry: { ...entry, ...Object.fromEntries(typed) } };
  });
  return {
    known: { ...known, entries },
    manuscript: { ...manuscript, edits, arrangement: withChoices({ ...manuscript.arrangement, stories }, wording) },
    photos: pictured.map((photo) => ({ ...photo, caption: label(m.within_caption(), photo.id, photo.caption) })),
    avoided: avoided.map((topic) => {
      const value = topic.kind === 'subject' && label(m.within_avoided(), topic.id, topic.value);
      return value ? { ...topic, value, label: value } : topic;
    }),
  };
}
