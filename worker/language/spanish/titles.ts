import { capitalized } from '../words';
import { detailsIn } from './interview/details';
import { peopleIn, spelled } from './interview/people';
import { placesIn } from './interview/places';
import { ownSentences } from './sentences';

/** Whom or what a story speaks of, in her own words: "Mi tía Rita", "La hacienda". */
export function titlesFor(text: string): string[] {
  const sentences = ownSentences(text);
  const phrases = [peopleIn, placesIn, detailsIn].flatMap((find) =>
    sentences.flatMap((sentence) => find(sentence).map(({ at, end }) => capitalized(spelled(sentence.slice(at, end))))),
  );
  return [...new Set(phrases)];
}
