import { env } from 'cloudflare:workers';
import { PDFDocument } from 'pdf-lib';
import { expect, test } from 'vitest';
import { mailTo, newAuthor, tell, Visitor } from '../../test/worker/client';
import { photoForm } from '../../test/worker/photos';
import { frames, newTake } from '../../test/worker/voice';

const ADDRESS = {
  name: 'Ada Example',
  street: '4 Harbor Road',
  city: 'Cork',
  region: ' ',
  country: 'Ireland',
  phone: '021 555',
};
const ORDERS = '/api/admin/print-orders';
const TOKEN = { authorization: `Bearer ${env.ADMIN_TOKEN}` };
const operator = new Visitor();
const copies = async (author) => (await env.FILES.list({ prefix: `authors/${author.id}/print/` })).objects;
const pdfOf = async (reply) => PDFDocument.load(await reply.arrayBuffer());
const proofId = async (author) => (await author.ok('GET', '/api/print/proof')).id;
const approve = async (author) => author.ok('POST', '/api/print/order', { ...ADDRESS, proofId: await proofId(author) });
const subjects = (address) => mailTo(address).map(({ subject }) => subject);

async function readyAuthor() {
  const author = await newAuthor('legacy');
  author.env = { ...env, SUPPORT_EMAIL: `support-${author.id}@example.com` };
  const [answer] = await tell(
    author,
    'childhood',
    'We kept hens behind the house.',
    'I walked to school by the canal.',
  );
  return Object.assign(author, { answer });
}

test('printing needs the Legacy plan and a story, and its orders need the operator', async () => {
  expect(await (await newAuthor('storyteller')).refused('GET', '/api/print/proof')).toMatchObject({
    code: 'subscription_required',
  });
  const author = await newAuthor('legacy');
  const body = { ...ADDRESS, proofId: await proofId(author) };
  expect(await author.refused('POST', '/api/print/order', body)).toMatchObject({ code: 'no_stories' });
  expect(await author.refused('POST', '/api/print/order', { ...body, city: ' ' })).toMatchObject({ field: 'city' });
  expect(await (await newAuthor()).refused('POST', '/api/print/order', body)).toMatchObject({
    code: 'subscription_required',
  });
  expect(await author.refused('GET', ORDERS)).toMatchObject({ status: 401 });
});

test('approving three times at once makes one order and one letter to each side', async () => {
  const author = await readyAuthor();
  const [order, ...others] = await Promise.all([approve(author), approve(author), approve(author)]);
  expect(others).toEqual([order, order]);
  expect(subjects(author.account.email).filter((subject) => subject.includes('print'))).toHaveLength(1);
  expect(subjects(author.env.SUPPORT_EMAIL)).toEqual([`Print order ${order.id} approved`]);
  expect(await copies(author)).toHaveLength(1);
});

test('only the proof she saw can be approved, and later edits reach the order only if she approves again', async () => {
  const author = await readyAuthor();
  const stale = await proofId(author);
  await author.ok('PATCH', '/api/book', { title: 'Hens' });
  expect(await author.refused('POST', '/api/print/order', { ...ADDRESS, proofId: stale })).toMatchObject({
    status: 409,
  });
  expect(await author.refused('GET', `/api/print/proof/${stale}/1/interior`)).toMatchObject({ status: 409 });

  const order = await approve(author);
  const title = async () =>
    (await pdfOf(await operator.send('GET', `${ORDERS}/${order.id}/1/interior`, undefined, TOKEN))).getTitle();
  await author.ok('PATCH', '/api/book', { title: 'Canals' });
  expect(await title()).toBe('Hens');
  expect((await approve(author)).id).toBe(order.id);
  expect(await title()).toBe('Canals');
  expect(await copies(author)).toHaveLength(1);
  const printOld = { status: 'printing', proofId: order.proofId };
  expect(await operator.refused('PATCH', `${ORDERS}/${order.id}`, printOld, TOKEN)).toMatchObject({ status: 409 });
});

test('deleting an answer removes the copy and stops the order until she approves again', async () => {
  const author = await readyAuthor();
  const order = await approve(author);
  expect((await author.send('DELETE', `/api/responses/${author.answer.id}`)).ok).toBe(true);
  expect(await copies(author)).toEqual([]);
  expect((await author.ok('GET', '/api/print/order')).order.status).toBe('needs-approval');
  expect(await operator.refused('GET', `${ORDERS}/${order.id}/1/interior`, undefined, TOKEN)).toMatchObject({
    status: 409,
  });
  expect(await approve(author)).toMatchObject({ id: order.id, status: 'approved' });
});

test('the operator sizes a cover, prints and ships, and then the order is closed to change', async () => {
  const author = await readyAuthor();
  const { id, proofId: approved } = await approve(author);
  expect(await operator.ok('GET', `${ORDERS}?status=approved`, undefined, TOKEN)).toContainEqual(
    expect.objectContaining({ id, volumes: [{ number: 1, pages: 32 }] }),
  );
  const path = `${ORDERS}/${id}/1/hardback`;
  const cover = await pdfOf(await operator.send('GET', `${path}?width=14.5&height=10.5&spine=0.5`, undefined, TOKEN));
  expect(cover.getPages().map((page) => page.getSize())).toEqual([{ width: 1044, height: 756 }]);
  for (const size of ['width=14', 'width=355&height=270&spine=12', 'width=12.2&height=9&spine=1']) {
    expect(await operator.refused('GET', `${path}?${size}`, undefined, TOKEN)).toMatchObject({ status: 400 });
  }

  const set = async (status) =>
    (await operator.send('PATCH', `${ORDERS}/${id}`, { status, proofId: approved }, TOKEN)).status;
  expect([await set('shipped'), await set('printing'), await set('shipped'), await set('shipped')]).toEqual([
    409, 200, 200, 200,
  ]);
  expect(subjects(author.account.email).filter((subject) => subject.includes('on their way'))).toHaveLength(1);
  const moved = { ...ADDRESS, city: 'Galway', proofId: approved };
  expect(await author.refused('POST', '/api/print/order', moved)).toMatchObject({ code: 'already_done' });
});

test('a QR code that she stops after approving is not printed', async () => {
  const author = await readyAuthor();
  await (await newTake(author)).sound(0, frames(1));
  await author.ok('PUT', '/api/listening');
  const file = `${ORDERS}/${(await approve(author)).id}/1/paperback`;
  expect((await operator.send('GET', file, undefined, TOKEN)).status).toBe(200);
  await author.ok('DELETE', `/api/listening/${author.answer.id}`);
  expect(await operator.refused('GET', file, undefined, TOKEN)).toMatchObject({ status: 409 });
  expect((await author.ok('GET', '/api/print/order')).order.status).toBe('needs-approval');
});

const TAKING_BACK = {
  'removes a photo': ({ author, photo }) => author.ok('DELETE', `/api/photos/${photo.id}`),
  'stops a code': ({ author }) => author.ok('DELETE', `/api/listening/${author.answer.id}`),
  'makes a story private': ({ author }) =>
    author.ok('PATCH', `/api/responses/${author.answer.id}/visibility`, { visibility: 'private' }),
  'leaves a story out': ({ author }) => author.ok('POST', `/api/book/stories/${author.answer.id}/leave-out`),
  'cuts some words': ({ author }) =>
    author.ok('PATCH', `/api/book/stories/${author.answer.id}`, {
      paragraph: 0,
      text: 'We kept hens.',
      keepCode: true,
    }),
};

test.each(Object.keys(TAKING_BACK))(
  'if she %s during printing, both sides are told and she can approve again',
  async (act) => {
    const author = await readyAuthor();
    await (await newTake(author)).sound(0, frames(1));
    await author.ok('PUT', '/api/listening');
    const photo = await author.ok('POST', `/api/responses/${author.answer.id}/photos`, ...(await photoForm()));
    const { id, proofId } = await approve(author);
    await operator.ok('PATCH', `${ORDERS}/${id}`, { status: 'printing', proofId }, TOKEN);
    expect((await author.ok('GET', '/api/print/order')).frozen).toMatchObject({
      photoIds: [photo.id],
      codeIds: [author.answer.id],
    });

    await TAKING_BACK[act]({ author, photo });
    expect(subjects(author.env.SUPPORT_EMAIL)[0]).toBe(`Print order ${id} interrupted`);
    expect(subjects(author.account.email)[0]).toBe('Please approve the book again');
    expect(await copies(author)).toEqual([]);
    expect(await approve(author)).toMatchObject({ id, status: 'approved', interrupted: false });
  },
);

test('a story left out takes its photo off the cover, and an order that could not be stopped can still be shipped', async () => {
  const author = await readyAuthor();
  const photo = await author.ok('POST', `/api/responses/${author.answer.id}/photos`, ...(await photoForm()));
  await author.ok('PATCH', '/api/book', { cover: { photoId: photo.id } });
  const { id, proofId } = await approve(author);
  await operator.ok('PATCH', `${ORDERS}/${id}`, { status: 'printing', proofId }, TOKEN);
  await author.ok('POST', `/api/book/stories/${author.answer.id}/leave-out`);
  expect((await author.ok('GET', '/api/book')).cover.photo).toBeNull();
  await author.ok('DELETE', `/api/book/left-out/${author.answer.id}`);
  expect((await author.ok('GET', '/api/book')).cover.photo.id).toBe(photo.id);
  expect(await operator.ok('PATCH', `${ORDERS}/${id}`, { status: 'shipped', proofId }, TOKEN)).toMatchObject({
    status: 'shipped',
  });
});
