import { Buffer } from 'node:buffer';
import { streamed } from '../../../worker/typeset/chunks';

// The typesetter alone, so that tests can give it any book. `options.jpegs` holds one picture, in base64, for each size.
// With a PHOTOS binding they come from outside the isolate instead, as they do from R2.
export default {
  async fetch(request, { PHOTOS }) {
    const { book, format, options: { jpegs, ...choices } = {} } = await request.json();
    const photos = async (id, size) => {
      if (PHOTOS) return (await PHOTOS.fetch(`http://localhost/${size}/${id}`)).bytes();
      return jpegs ? new Uint8Array(Buffer.from(jpegs[size], 'base64')) : null;
    };
    if (format === 'word') {
      const { bookWord } = await import('../../../worker/typeset/word/book-word');
      return new Response(streamed(bookWord(book, { photos })));
    }
    if (format === 'epub') {
      const { bookEpub } = await import('../../../worker/typeset/epub/book-epub');
      return new Response(streamed(bookEpub(book, { photos, identifier: 'urn:reminis:test', modified: new Date() })));
    }
    if (format === 'interior') {
      const { interiorPdf } = await import('../../../worker/typeset/pdf/interior');
      return new Response(interiorPdf(book, photos, choices));
    }
    const { bookPdf } = await import('../../../worker/typeset/pdf/book-pdf');
    return new Response(streamed((await bookPdf(book, { ...choices, photos })).file));
  },
};
