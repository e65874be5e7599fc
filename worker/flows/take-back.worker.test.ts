import { expect, test } from 'vitest';
import { beginImport } from '../../test/worker/bring';
import { confirmedAuthor, newHelper } from '../../test/worker/family';
import { recollect } from '../../test/worker/other-voices';
import { jpeg, photoForm } from '../../test/worker/photos';
import { frames } from '../../test/worker/voice';

const HENS = 'We kept hens.';

/** A file that her helper has brought: a story with a picture, a recording with no words, or a photo. */
async function brought(kind) {
  const author = await confirmedAuthor();
  const helper = await newHelper(author);
  const begun = await beginImport(helper, { author, kind });
  const picture = async (fields?) => helper.ok('POST', begun.at('/photos'), ...(await photoForm(fields)));
  if (kind === 'writing') await begun.write(`${HENS}\n\nThey laid well.`);
  if (kind === 'recording') await begun.record(0);
  const photo = kind !== 'recording' && (await picture(kind === 'writing' ? { place: 0, caption: 'Hens' } : {}));
  const [story] = (await begun.finish()).stories;
  return { author, helper, begun, photo, story, id: story?.answerId, ok: author.ok.bind(author) };
}

test.each([
  [
    'rewording',
    'writing',
    ({ ok, id }) => ok('PATCH', `/api/responses/${id}`, { originalTranscript: 'We had geese.' }),
  ],
  [
    'an edit',
    'writing',
    ({ ok, id }) => ok('PATCH', `/api/book/stories/${id}`, { paragraph: 0, text: 'We had geese.' }),
  ],
  ['privacy', 'writing', ({ ok, id }) => ok('PATCH', `/api/responses/${id}/visibility`, { visibility: 'private' })],
  ['a title', 'writing', ({ ok, id }) => ok('PUT', `/api/book/stories/${id}/title`, { title: 'The Coop' })],
  ['a split', 'writing', ({ ok, id }) => ok('POST', `/api/book/stories/${id}/split`, { paragraph: 1 })],
  ['a caption', 'writing', ({ ok, photo }) => ok('PATCH', `/api/photos/${photo.id}`, { caption: 'Our hens' })],
  ['a recollection', 'writing', ({ helper, author, id }) => recollect(helper, author, { text: 'Six!', answerId: id })],
  [
    'a photo of her own',
    'writing',
    async ({ ok, id }) => ok('POST', `/api/responses/${id}/photos`, ...(await photoForm({ full: jpeg({ shade: 2 }) }))),
  ],
  [
    'a typed translation',
    'writing',
    async ({ ok, id }) => {
      await ok('PUT', '/api/translations/language', { language: 'es' });
      const passages = [{ original: HENS, text: 'Teníamos gallinas.' }];
      await ok('POST', '/api/translations/corrections', { story: id, passages });
    },
  ],
  [
    'words typed under a tape',
    'recording',
    ({ ok, id }) => ok('PATCH', `/api/responses/${id}/autosave`, { originalTranscript: HENS }),
  ],
  [
    'more sound',
    'recording',
    async ({ ok, author, story: { questionId } }) => {
      const take = `/api/takes/${crypto.randomUUID()}`;
      await ok('PUT', take, { questionId, startedAt: Date.now(), authorId: author.id });
      await ok('PUT', `${take}/sound/0`, frames(10));
    },
  ],
  ['the album', 'photo', ({ ok, photo }) => ok('PATCH', `/api/tray/${photo.id}`, { inAlbum: true })],
  ['a caption in the tray', 'photo', ({ ok, photo }) => ok('PATCH', `/api/tray/${photo.id}`, { caption: 'Zelda' })],
])('after %s, a file is taken back only at her own word', async (_, kind, work) => {
  const file = await brought(kind);
  const { author, helper, begun } = file;
  await work(file);
  expect((await helper.refused('DELETE', `${begun.at()}&changed=too`)).code).toBe('edit_conflict');
  expect((await author.refused('DELETE', `/api/imports/${begun.id}`)).code).toBe('edit_conflict');
  await author.ok('DELETE', `/api/imports/${begun.id}?changed=too`);
  expect(await author.ok('GET', '/api/imports')).toEqual([]);
  expect(await author.ok('GET', '/api/user/responses')).toEqual([]);
});

test.each(['writing', 'recording', 'photo'])('%s that is as it came goes at one request', async (kind) => {
  const { author, helper, begun } = await brought(kind);
  await helper.ok('DELETE', begun.at());
  expect(await author.ok('GET', '/api/imports')).toEqual([]);
});
