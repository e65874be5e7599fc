import { useState } from 'react';
import { keyOf, type Story } from '../../../../schema/book';
import { DeviceStore } from '../../../lib/device';
import { useBookOwner } from '../../../lib/session';

/** What she has typed for one paragraph. */
export interface Reworded {
  paragraph: number;
  /** The paragraph as it read when she began. */
  was: string;
  text: string;
}

export interface Rewording {
  typed: Reworded[];
  type: (paragraph: number, text: string | null) => void;
  forget: () => void;
}

/** Each goes with the paragraph that it began from, wherever that is now, or else with the one in its old place. */
function placed({ paragraphs }: Story, typed: Reworded[]): Reworded[] {
  return typed.map((one) => {
    const found = [one.paragraph, ...paragraphs.keys()].find((index) => paragraphs[index]?.text === one.was);
    return { ...one, paragraph: found ?? Math.min(one.paragraph, paragraphs.length - 1) };
  });
}

/** Her unsaved changes to a story, in all its paragraphs. They are kept on the device, so closing it loses nothing. */
export function useRewording(story: Story): Rewording {
  const authorId = useBookOwner().id;
  const store = new DeviceStore<Reworded[]>(authorId, 'rewording');
  // The first release kept one text for each paragraph, under the story's id.
  const older = new DeviceStore<string>(authorId, 'paragraph');
  const name = keyOf(story);
  const [kept, setKept] = useState(
    () =>
      store.get(name) ??
      story.paragraphs.flatMap(({ text: was }, paragraph) => {
        const text = older.get(`${story.id} ${paragraph}`);
        return text === null ? [] : { paragraph, was, text };
      }),
  );
  const typed = placed(story, kept);

  function keep(next: Reworded[]): void {
    setKept(next);
    if (next.length > 0) store.set(name, next);
    else store.remove(name);
    for (const paragraph of story.paragraphs.keys()) older.remove(`${story.id} ${paragraph}`);
  }

  function type(paragraph: number, text: string | null): void {
    const begun = typed.find((one) => one.paragraph === paragraph);
    const was = begun?.was ?? story.paragraphs[paragraph]?.text ?? '';
    keep([...(text === null ? [] : [{ paragraph, was, text }]), ...typed.filter((one) => one !== begun)]);
  }

  return { typed, type, forget: () => keep([]) };
}
