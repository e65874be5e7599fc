// The typesetter alone, so that tests can give it any book.
export default {
  async fetch(request) {
    const { book, format, options } = await request.json();
    if (format === 'word') {
      const { bookWord } = await import('../../../worker/book/word/book-word');
      return new Response(await bookWord(book));
    }
    const { bookPdf } = await import('../../../worker/book/pdf/book-pdf');
    return new Response((await bookPdf(book, options)).bytes);
  },
};
