// The four requests that she waits for, against the health check, and early in a small site against late in a large one.
import { join } from 'node:path';
import { Site } from '../../site.ts';
import { median, round } from '../meters.ts';
import { register, registerMany, WHOLE_LIFE } from './authors.ts';
import { copyAuthor } from './other-authors.ts';

const REQUESTS = ['save', 'autosave', 'progress', 'next question'];
const AUTHORS = 10;
const TURNS = 10;
const WARM_UP_TURNS = 150;
const OTHERS = { authors: 10_000, answers: 10 };

/** Its authors each have 340 answers. */
async function fill(site) {
  const authors = await registerMany(site, AUTHORS);
  await Promise.all(authors.map((author) => author.answerUntil(WHOLE_LIFE - TURNS)));
  const model = await register(site);
  await model.answerUntil(OTHERS.answers, { briefly: false });
  await site.stop();
  const held = copyAuthor(site, model.id, OTHERS.authors);
  console.log(`The large site has ${held.authors} authors and ${held.answers} answers.`);
  await site.start();
  return authors;
}

async function warmedUp(site, authors) {
  await (await register(site, { autoChapterGen: false })).answerUntil(WARM_UP_TURNS, { briefly: false });
  const times = Object.fromEntries(['health', ...REQUESTS].map((name) => [name, []]));
  for (const author of authors) author.onTimed = (name, ms) => times[name].push(ms);
  return { authors, times };
}

export async function measure(folder) {
  await using large = await new Site(join(folder, 'large')).start();
  const veterans = await fill(large);
  await using small = await new Site(join(folder, 'small')).start();
  const sides = [await warmedUp(small, await registerMany(small, AUTHORS)), await warmedUp(large, veterans)];

  // The sites take turns and are told the same words, so that they differ only in what they already hold.
  for (let turn = 0; turn < TURNS; turn++) {
    for (let which = 0; which < AUTHORS; which++) {
      for (const author of sides.map(({ authors }) => authors[which])) {
        // A site's first request after the other's turn is slow, which would flatter every ratio.
        await author.call('GET', '/health');
        await author.call('GET', '/health', undefined, 'health');
        await author.answer({ passage: which * TURNS + turn });
      }
    }
  }

  const [early, late] = sides.map(
    ({ times }) =>
      (name) =>
        median(times[name]),
  );
  const rows = ['health', ...REQUESTS].map((name) => [
    name,
    { 'small, ms': round(early(name)), 'large, ms': round(late(name)) },
  ]);
  console.table(Object.fromEntries(rows));
  return REQUESTS.flatMap((name) => [
    { name: `${name} to health`, value: early(name) / early('health'), limit: 4 },
    { name: `${name}, large site to small`, value: late(name) / early(name), limit: 1.5 },
  ]);
}
