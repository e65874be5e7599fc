import { mailTo, newAuthor, Visitor } from './client';

export async function confirmedAuthor(plan?, details?) {
  const author = await newAuthor(plan, details);
  await author.ok('POST', '/api/email/confirm', { token: mailTo(author.account.email)[0].token });
  return author;
}

/** Someone who was invited to an author's circle and has accepted. */
export async function newMember(author, { name = 'Clare', email = `${crypto.randomUUID()}@example.com` } = {}) {
  await author.ok('POST', '/api/family/members', { name, email });
  const member = new Visitor();
  const { account } = await member.ok('POST', `/api/invitations/${mailTo(email)[0].token}`);
  const { members } = await author.ok('GET', '/api/family');
  return Object.assign(member, { id: account.id, email, memberId: members.find((one) => one.email === email).id });
}

/** Her steward, whose `book` calls go to the book's routes on her behalf. */
export async function newSteward(author) {
  const steward = await newMember(author);
  await author.ok('PUT', '/api/family/steward', { memberId: steward.memberId });
  const forHer = (path) => `${path}?story=${author.id}`;
  return Object.assign(steward, { forHer, book: (method, path, body?) => steward.ok(method, forHer(path), body) });
}

/** Her helper, whose `help` calls go to her story. */
export async function newHelper(author, details?) {
  const helper = await newMember(author, details);
  await author.ok('PUT', `/api/family/members/${helper.memberId}/helper`, { helper: true });
  const forHer = (path) => `${path}${path.includes('?') ? '&' : '?'}story=${author.id}`;
  const ask = async (turn = {}) =>
    (await helper.ok('POST', `/api/help/${author.id}/next-question`, { stageId: 'childhood', ...turn })).question;
  return Object.assign(helper, { forHer, ask, help: (method, path, body?) => helper.ok(method, forHer(path), body) });
}
