// Five hundred authors answer without a pause for a minute.

import { Site } from '../../site.ts';
import { median, round } from '../meters.ts';
import { auditAll, registerMany, WHOLE_LIFE } from './authors.ts';

const AUTHORS = 500;
const LASTS_MS = 60_000;

export async function measure(folder) {
  await using site = await new Site(folder).start();
  const authors = await registerMany(site, AUTHORS);
  const times = [];
  const failures = [];
  const end = Date.now() + LASTS_MS;
  const keepAnswering = async (author) => {
    author.onTimed = (_name, ms) => times.push(ms);
    while (Date.now() < end && author.turn < WHOLE_LIFE) await author.answer();
  };
  await Promise.all(authors.map((author) => keepAnswering(author).catch((error) => failures.push(error))));
  for (const failure of failures) console.error(failure);

  const { lost, doubled } = await auditAll(authors);
  const slow = times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.99)];
  const answers = authors.reduce((sum, author) => sum + author.acknowledged.size, 0);
  console.log(
    `${answers} answers. Requests took ${round(median(times))} ms, and ${round(slow)} at the 99th percentile.`,
  );
  return [
    { name: 'requests without a 2xx', value: failures.length, limit: 0 },
    { name: 'acknowledged answers lost', value: lost, limit: 0 },
    { name: 'answers doubled or miscounted', value: doubled, limit: 0 },
  ];
}
