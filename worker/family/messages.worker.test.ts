import { env } from 'cloudflare:workers';
import { expect, test } from 'vitest';
import { mailTo, tell, Visitor } from '../../test/worker/client';
import { confirmedAuthor, newMember, newSteward } from '../../test/worker/family';
import { Operator } from '../../test/worker/operator';
import { photoForm } from '../../test/worker/photos';

async function circle(plan?) {
  const author = await confirmedAuthor(plan);
  const [story] = await tell(author, 'childhood', 'My sister Rose took me to the coast.');
  const next = async () => (await author.ok('POST', '/api/life-stages/childhood/next-question')).question;
  return { author, story, next, member: await newMember(author), path: `/api/circles/${author.id}` };
}

test('a question near a ruled-out topic says that it waits for her, and she can open it', async () => {
  const { author, member, path, next } = await circle();
  const { id } = await member.ok(
    'POST',
    `${path}/photo-questions`,
    ...(await photoForm({ question: 'Was this in the war?' })),
  );
  await author.ok('POST', '/api/user/avoided-topics', { kind: 'subject', value: 'war' });
  expect((await author.ok('GET', '/api/family')).questions).toMatchObject([
    { id, heldBack: true, photoId: expect.any(String) },
  ]);
  expect((await next()).origin).toBe('bank');
  expect(await author.ok('GET', `/api/questions/${id}`)).toMatchObject({ id, photoId: expect.any(String) });
});

test.each(['withdrawn', 'removed'])(
  'a question is not asked once it or its sender is %s, but what she was saying is kept',
  async (how) => {
    const { author, member, path, next } = await circle();
    const { id } = await member.ok('POST', `${path}/questions`, { question: 'Who taught you to swim?' });
    expect((await next()).id).toBe(id);
    if (how === 'withdrawn') await member.ok('DELETE', `${path}/questions/${id}`);
    else await author.ok('DELETE', `/api/family/members/${member.memberId}`);
    expect([(await next()).origin, (await author.ok('GET', '/api/family')).questions]).toEqual(['bank', []]);
    await author.ok('POST', '/api/responses', { questionId: id, originalTranscript: 'My father did.' });
  },
);

test('a relative hears her reply and each spelling’s fate, and goes by her own name', async () => {
  const { author, member, path, story } = await circle();
  const note = await member.ok('POST', `${path}/stories/${story.id}/notes`, { text: 'Lovely.' });
  await member.ok('POST', `${path}/spellings`, { written: 'Rose', suggested: 'Rosa' });
  const declined = await member.ok('POST', `${path}/spellings`, { written: 'coast', suggested: 'Coast' });
  await member.ok('PATCH', '/api/user/settings', { firstName: 'Clara', lastName: 'Bow' });
  await author.ok('PUT', `/api/family/notes/${note.id}/reply`, { text: 'It was cold.' });
  await author.ok('DELETE', `/api/family/notes/${declined.id}`);
  const places = [{ answerId: story.id, revision: story.revision, at: 10 }];
  await author.ok('POST', '/api/names/corrections', { from: 'Rose', to: 'Rosa', places });

  expect(await author.ok('GET', '/api/family')).toMatchObject({
    members: [{ name: 'Clara Bow' }],
    notes: [{ from: 'Clara Bow' }],
    spellings: [],
  });
  expect(await member.ok('GET', path)).toMatchObject({
    stories: [{ notes: [{ reply: 'It was cold.' }] }],
    spellings: [{ state: 'used' }, { state: 'declined' }],
  });
  expect(mailTo(member.email)[0].subject).toContain('has replied');
  expect(mailTo(member.email)[0].text).not.toContain('cold');
  const found = (query) => new Operator().ok('GET', `/api/admin/authors?q=${member.email}${query}`);
  expect([await found(''), await found('&relatives=true')]).toMatchObject([[], [{ tier: null }]]);
});

test('an invitation says when it has expired', async () => {
  const author = await confirmedAuthor();
  await author.ok('POST', '/api/family/members', { name: 'Jo', email: `${author.id}@example.com` });
  await env.DB.prepare('update members set invited_at = 0 where author_id = ?').bind(author.id).run();
  expect((await author.ok('GET', '/api/family')).members).toMatchObject([{ joined: false, expired: true }]);
});

test('a steward’s order is told truly to both, and the operator can match it and fetch its files', async () => {
  const { author } = await circle('legacy');
  const [steward, operator] = [await newSteward(author), new Operator()];
  const address = { name: 'Jo', street: '4 Quay', city: 'Cork', country: 'Ireland', phone: '555' };
  const { id } = await steward.book('POST', '/api/print/order', {
    ...address,
    proofId: (await steward.book('GET', '/api/print/proof')).id,
  });
  expect(mailTo(steward.email)[0].text).toContain(id);
  expect(mailTo(author.account.email)[0].text).toContain('Clare, your steward, ordered');
  expect(await operator.ok('GET', `/api/admin/authors?q=${author.id}`)).toMatchObject([{ openOrder: id }]);

  await operator.ok('POST', '/api/admin/print-pass');
  const browser = Object.assign(new Visitor(), { cookie: operator.cookie });
  const file = await browser.send('HEAD', `/api/admin/print-orders/${id}/1/paperback`);
  expect(file.headers.get('content-disposition')).toContain(`"${id}-`);
  expect(await browser.refused('PATCH', `/api/admin/print-orders/${id}`, {})).toMatchObject({ status: 401 });
  expect(await browser.refused('GET', '/api/admin/print-orders')).toMatchObject({ status: 401 });
});
