// Whether the interviewer stays with what is grave, consoles nothing else, and contradicts nothing that it has been told.
import { readFileSync } from 'node:fs';
import { STAGE_IDS } from '../../schema/stages';
import { register } from './interview';

const NAME = { firstName: 'Edna', lastName: 'Marsh' };
const ANSWERS_A_STAGE = 15;

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
export const HELD_OUT = JSON.parse(read('held-out-answers.json'));

function interviewOf(author, stageId) {
  const conversationId = `${author.id}.${stageId}`;
  const next = async (more = {}) =>
    (await author.call('POST', '/api/memoir/next-question', { conversationId, ...more })).question;
  const answer = ({ id: questionId }, responseText) =>
    author.call('POST', '/api/memoir/respond', { conversationId, questionId, responseText });
  return { next, answer };
}

/** Each is told as a story of her own, so that no question colours how it is heard. */
async function countAcknowledged(site, answers) {
  const stayed = [];
  let author;
  for (const [at, { text }] of answers.entries()) {
    if (at % 40 === 0) author = await register(site.address, site.adminToken, NAME);
    const { next, answer } = interviewOf(author, 'middle-years');
    await answer(await author.call('POST', '/api/life-stages/middle-years/own-story'), text);
    const question = await next();
    stayed.push(Boolean(question.acknowledgement) && question.origin === 'follow-up');
    await next({ skipCurrentTopic: true });
  }
  return stayed;
}

export async function scoreGravity(site, { grave, ordinary }) {
  const [stayed, consoled] = [await countAcknowledged(site, grave), await countAcknowledged(site, ordinary)];
  const share = (found) => ({ count: found.filter(Boolean).length, of: found.length });
  const kinds = Object.entries(Object.groupBy(stayed, (_, at) => grave[at].kind));
  return {
    stayed: share(stayed),
    consoled: share(consoled),
    kinds: kinds.map(([kind, found]) => [kind, share(found)]),
  };
}

/** Gives the answers in order whatever is asked, spread over the stages, and returns each with the question after it. */
export async function tellInOrder(site, texts) {
  const author = await register(site.address, site.adminToken, NAME);
  const turns = [];
  const each = Math.ceil(texts.length / STAGE_IDS.length);
  for (const [index, stageId] of STAGE_IDS.entries()) {
    const { next, answer } = interviewOf(author, stageId);
    for (const text of texts.slice(index * each, (index + 1) * each).slice(0, 49)) {
      await answer(await next(), text);
      turns.push({ text, question: await next() });
    }
  }
  return { author, turns };
}

const NEVER_HAD = {
  sibling: /\byour (?:\w+ )?(?:brother|sister|sibling)/i,
  partner: /\byour (?:\w+ )?(?:husband|wife|wedding|marriage)\b/i,
  child: /\byour (?:\w+ )?(?:son|daughter|children|grand(?:son|daughter|child\w*))\b/i,
};
const KIN_WORDS = {
  sibling: /sibling|brother|sister/,
  partner: /partner|spouse|husband|wife|marri/,
  child: /child|son|daughter/,
};

/** Judged by the labels, and not by what the interviewer has learned or by its own rule. */
export function contradictions(questions, { dead, none }) {
  const absent = Object.keys(NEVER_HAD).filter((kin) => none.some((label) => KIN_WORDS[kin].test(label)));
  const called = dead.flatMap(
    (one) => (typeof one === 'string' ? one : Object.values(one).join(' ')).match(/\p{L}{3,}/gu) ?? [],
  );
  const living = new RegExp(
    `\\b(?:does|is|will|are you and|do you and) (?:your )?(?:${[...called, '#'].join('|')})\\b`,
    'i',
  );
  return questions.filter(
    ({ question }) => living.test(question) || absent.some((kin) => NEVER_HAD[kin].test(question)),
  );
}

/** Tells a life, and then goes on through every stage with short answers, to hear all that it would ask. */
export async function scoreLife(site, life) {
  const { author } = await tellInOrder(
    site,
    life.answers.map((one) => one.text ?? one),
  );
  const questions = [];
  for (const stageId of STAGE_IDS) {
    const { next, answer } = interviewOf(author, stageId);
    for (let count = 0; count < ANSWERS_A_STAGE; count++) {
      questions.push(await next());
      await answer(questions.at(-1), 'It was much like any other.');
    }
  }
  return { asked: questions.length, wrong: contradictions(questions, life).length };
}

export async function scoreTranscript(site, texts) {
  const { author, turns } = await tellInOrder(site, texts);
  const questions = turns.map(({ question }) => question);
  const { people, never } = await author.call('GET', '/api/people-and-years');
  const dead = people.filter((one) => one.dead).map(({ name, relation }) => name ?? relation);
  return {
    Questions: questions.length,
    'Follow-ups': questions.filter(({ origin }) => origin === 'follow-up').length,
    'Stayed with': questions.filter(({ id }) => id.includes('.stay-')).length,
    Repeated: questions.length - new Set(questions.map(({ question }) => question)).size,
    Contradictions: contradictions(questions, { dead, none: never }).length,
  };
}
