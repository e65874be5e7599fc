/** A model that writes faithfully: it gives each answer back with a linking phrase, and finds no fault in review. */
export function faithfulWriter({ data }) {
  if (data.openings) return { title: 'The early days' };
  if (data.paragraphs) return { unsupported: [] };
  if (data.answers)
    return { paragraphs: data.answers.map(({ id, text }) => ({ text: `${text} So it was.`, sources: [id] })) };
  return new Response(null, { status: 503 });
}
