// Small fictional books for the typesetting tests.

export const PROSE =
  'My grandmother kept the accounts for a well-known flour mill, and in the afternoons she let me sit under her ' +
  'desk with a box of envelopes. I remember the extraordinary quiet when the machinery stopped—it was as if the ' +
  'whole building had been listening. “Finish what you begin,” she told me, and I have generally tried to.';

const paragraphOf = (kind, text) => ({ kind, text, sources: [], writer: 'author' });

export const storyOf = (texts, leadIn) => ({
  id: 'story',
  paragraphs: [...(leadIn ? [paragraphOf('lead-in', leadIn)] : []), ...texts.map((text) => paragraphOf('text', text))],
});

export const chapterOf = (title, stories) => ({ stageId: null, title, stories });

export const bookOf = (changes = {}) => ({
  title: 'The Mill Road',
  authorName: 'Ruth Okafor',
  dedication: null,
  language: 'en-US',
  chapters: [chapterOf('Childhood', [storyOf([PROSE])])],
  ...changes,
});

export const bookSaying = (text) => bookOf({ chapters: [chapterOf('Childhood', [storyOf([text])])] });
