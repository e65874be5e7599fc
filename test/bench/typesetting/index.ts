// The typesetters alone. Photos come from outside the isolate, as they do from R2.
const FORMATS = {
  pdf: async (book, photos) =>
    (await (await import('../../../worker/book/pdf/book-pdf')).bookPdf(book, { photos })).bytes,
  word: async (book, photos) => (await import('../../../worker/book/word/book-word')).bookWord(book, { photos }),
  interior: async (book, photos) => (await import('../../../worker/book/pdf/interior')).interiorPdf(book, photos),
};

export default {
  async fetch(request, { PHOTOS }) {
    const { book, format } = await request.json();
    const photos = async (id, size) => (await PHOTOS.fetch(`http://localhost/${size}/${id}`)).bytes();
    return new Response(await FORMATS[format](book, photos));
  },
};
