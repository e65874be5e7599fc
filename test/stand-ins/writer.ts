const retold = ({ text }) => text.split('\n\n');

/** Two answers in one paragraph, as a good writer would: the last of the first with the first of the second. */
function together(first, second) {
  const [before, after] = [retold(first), retold(second)];
  return [
    ...before.slice(0, -1).map((text) => ({ text, sources: [first.id] })),
    { text: `${before.at(-1)} ${after[0]} So it was.`, sources: [first.id, second.id] },
    ...after.slice(1).map((text) => ({ text, sources: [second.id] })),
  ];
}

/**
 * A model that writes faithfully: it gives the answers back with a linking phrase, tells the first two of every three
 * together, and finds no fault in review.
 */
export function faithfulWriter({ data }) {
  if (data.openings) return { title: 'The early days' };
  if (data.paragraphs) return { unsupported: [] };
  if (!data.answers) return new Response(null, { status: 503 });
  const paragraphs = data.answers.flatMap((answer, index) => {
    const next = data.answers[index + 1];
    if (index % 3 === 0 && next) return together(answer, next);
    return index % 3 === 1 ? [] : { text: `${answer.text} So it was.`, sources: [answer.id] };
  });
  return { paragraphs };
}

/** A model that translates by a glossary of whole passages. Any other it gives back after "Así:", names and all. */
export function translatorWith(glossary = {}) {
  return ({ data }) => {
    if (data.question) return { language: 'en', text: glossary[data.question] ?? '', renamed: [] };
    if (!data.passages) return faithfulWriter({ data });
    return {
      passages: data.passages.map(({ id, text }) => ({ id, text: glossary[text] ?? `Así: ${text}` })),
      renamed: [],
    };
  };
}
