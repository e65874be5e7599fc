import { randomBytes } from 'node:crypto';
import { frames } from './voice';

/** One file on its way in, as the browser sends it. A helper gives the author whose story it is for. */
export async function beginImport(
  bringer,
  { author = bringer, id = randomBytes(12).toString('hex'), content = 'The file itself.', ...file } = {},
) {
  const original = new TextEncoder().encode(content);
  const at = (rest = '') => `/api/imports/${id}${rest}${author === bringer ? '' : `?story=${author.id}`}`;
  const described = { name: 'Memoir.docx', kind: 'writing', bytes: original.length, batch: id, ...file };
  await bringer.ok('PUT', at(), described);
  const story = (one, place) => ({ place, title: '', stageId: 'childhood', ...(one.text ? one : { text: one }) });
  return {
    id,
    at,
    described,
    write: (...stories) => bringer.ok('POST', at('/stories'), { stories: stories.map(story) }),
    async record(place, sound = frames(100), stageId = null) {
      await bringer.ok('PUT', at(`/stories/${place}`), { title: '', stageId });
      await bringer.ok('PUT', at(`/stories/${place}/sound/0`), sound);
      await bringer.ok('POST', at(`/stories/${place}/end`));
    },
    async finish() {
      await bringer.ok('PUT', at('/original/0'), original);
      await bringer.ok('POST', at('/finish'));
      return (await author.ok('GET', '/api/imports')).find((one) => one.id === id);
    },
  };
}

export async function bringWriting(bringer, stories, file?) {
  const begun = await beginImport(bringer, file);
  await begun.write(...stories);
  return { ...begun, ...(await begun.finish()), at: begun.at };
}
