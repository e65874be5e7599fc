// What the model-based test knows of one author. Every word that matters is made up and used once, so that where it
// stands, and how often, can be read off any view.

const SYLLABLES = 'ba de fi go ku la me ni po ru sa te vi wo zu'.split(' ');
export const MADE_UP = /\bq(?:[a-z]{2}){3}x\b/gi;
export const wordsIn = (text) => (text.match(MADE_UP) ?? []).map((word) => word.toLowerCase());
export const wordsTold = (stories) =>
  stories.flatMap(({ paragraphs }) => paragraphs.flatMap(({ kind, text }) => (kind === 'text' ? wordsIn(text) : [])));

const SENTENCES = [
  (a, b, c, d) => `We kept the ${a} behind a ${b} and ${c} ${d} all winter.`,
  (a, b, c, d) => `Then Edyth sold her ${a} for some ${b} and ${c} ${d} at market.`,
  (a, b, c, d) => `The ${a} was ${b} and ${c} ${d} too.`,
  (a, b, c, d) => `My sister Q${a.slice(1)} had one ${b} and ${c} ${d} as well.`,
];

export class Life {
  /** By id: `{id, paragraphs, visibility, leftOut, deleted, chapter}`. `chapter` is null when it could be any. */
  answers = new Map();
  /**
   * By word: `{owners, typed, marks, cut, withdrawn, loose}`. One that `marks` its sentence, or was `typed` into the
   * book, must be told once. Nothing is expected of a `loose` one, whose fate she has left to a choice between wordings.
   */
  words = new Map();
  /** `{id, undone}` for each change that the test knows how to take back. */
  changes = [];
  choices = { dedication: null, title: 'My Life Story' };
  name = 'Edyth';
  corrections = 0;
  /** Whether she has split or joined anything. */
  reshaped = false;
  /** Whether she has made one story of two tellings. While the first is hidden, the other is back in its own chapter. */
  merged = false;
  /** What she saw after the last step. */
  book;
  checks = [];

  newWord(owners, facts = {}) {
    const { size } = this.words;
    const word = `q${[size, size / 15, size / 225].map((digit) => SYLLABLES[Math.floor(digit) % 15]).join('')}x`;
    this.words.set(word, { owners, ...facts });
    return word;
  }

  /** `owners` is filled in once the answer has an id. */
  newSentence(owners, kind) {
    const [marker, ...rest] = [{ marks: true }, {}, {}, {}].map((facts) => this.newWord(owners, facts));
    return SENTENCES[kind % SENTENCES.length](marker, ...rest).replace('Edyth', this.name);
  }

  mark(text, facts) {
    for (const word of wordsIn(text)) Object.assign(this.words.get(word), facts, facts.cut && { wasCut: true });
  }

  get standing() {
    return [...this.answers.values()].filter(({ deleted }) => !deleted);
  }

  get stories() {
    return this.book.chapters.flatMap(({ stories }) => stories);
  }

  isHidden = (id) => this.answers.get(id).deleted || this.answers.get(id).visibility === 'private';
  isInBook = (id) => !this.isHidden(id) && !this.answers.get(id).leftOut;
}
