import { m } from '#messages';
import type { Author } from '../../schema/accounts';
import type { Book } from '../../schema/book';
import { type Proof, printFileName } from '../../schema/print';
import type { CoverSize, FileChoice } from '../../schema/requests/print';
import { readyToSet } from '../book/files';
import { bookSoFar } from '../book/so-far';
import { photoSource } from '../photos/photos';
import { attachment } from '../platform/files';
import { notFound, Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';
import { fingerprintOf } from '../platform/tokens';
import { luluCoverSize, MOST_PAGES, takesSpineText } from './lulu';
import { preflight } from './preflight';
import { counting } from './progress';
import { splitIntoVolumes, type Volume } from './volumes';

// The typesetter is loaded only when needed: it would multiply the worker's start-up time.

async function volumesOf(book: Book): Promise<Volume[]> {
  if (book.chapters.length === 0) return [];
  return splitIntoVolumes(book, (await import('../typeset/pdf/interior')).measureInterior);
}

export async function proofOf(services: Services, given: Book, toCheck = 0): Promise<Proof> {
  const { missingCharacters } = await import('../typeset/pdf/missing-characters');
  const book = await readyToSet(services, given);
  const volumes = await volumesOf(book);
  return {
    id: await fingerprintOf(given, 4),
    volumes: volumes.map(({ pages }, index) => ({ number: index + 1, pages })),
    findings: preflight(book, volumes, missingCharacters(book), toCheck),
  };
}

export function requirePrintable(findings: Proof['findings']): void {
  const fault = findings.find(({ blocks }) => blocks);
  if (fault) throw new Refusal(fault.code === 'no_stories' ? 'no_stories' : 'too_large', fault.message);
}

/** Her book, provided that it is still the one in this proof. */
export async function bookInProof(services: Services, author: Author, proofId: string): Promise<Book> {
  const book = await bookSoFar(services, author);
  if ((await fingerprintOf(book, 4)) === proofId) return book;
  throw new Refusal('edit_conflict', m.refused_proof_changed());
}

export async function printFile(
  services: Services,
  authorId: string,
  book: Book,
  choice: FileChoice,
  { size, prefix = '', watched }: { size?: CoverSize; prefix?: string; watched?: boolean } = {},
): Promise<Response> {
  const volume = (await volumesOf(await readyToSet(services, book)))[choice.volume - 1];
  if (!volume) throw notFound('Volume');
  const { pages, firstChapter } = volume;
  if (pages > MOST_PAGES) throw new Refusal('too_large', m.refused_too_many_pages({ mostPages: MOST_PAGES }));
  const photos = photoSource(services, authorId);
  const send = (body: BodyInit): Response =>
    attachment(body, prefix + printFileName(choice.file, choice.volume), 'application/pdf');
  if (choice.file === 'interior') {
    const { interiorPdf } = await import('../typeset/pdf/interior');
    return send(
      interiorPdf(volume.book, watched ? await counting(services, authorId, photos, volume.photos.length) : photos, {
        firstChapter,
      }),
    );
  }
  const { coverPdf } = await import('../typeset/pdf/cover/cover-pdf');
  return send(await coverPdf(volume.book, photos, size ?? luluCoverSize(choice.file, pages), takesSpineText(pages)));
}
