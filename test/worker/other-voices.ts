/** The body and headers of a recollection. */
export async function voiceForm({ sound, ...fields }) {
  const form = new FormData();
  if (sound) form.set('sound', new Blob([sound]));
  for (const [name, value] of Object.entries(fields)) if (value !== undefined) form.set(name, value);
  const packed = new Response(form);
  const headers = { 'content-type': packed.headers.get('content-type') };
  return [await packed.bytes(), headers];
}

export async function recollect(member, author, given) {
  return (await member.ok('POST', `/api/circles/${author.id}/voices`, ...(await voiceForm(given)))).id;
}
