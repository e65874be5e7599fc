// The server is killed while saves are on their way, and started again.

import { Site } from '../../site.ts';
import { auditAll, registerMany } from './authors.ts';

const AUTHORS = 10;
/** Early, midway and late in the saves that are on their way. */
const KILL_DELAYS_MS = [2, 10, 20, 35, 50];
const SAVES_BETWEEN_KILLS = 35;

async function answerUntilKilled(site, authors, delayMs) {
  let questions = 0;
  let killed;
  // A save leaves as soon as its question arrives. Timed from a save's reply, the kill would fall between saves.
  const onTimed = (name) => {
    if (name === 'next question' && ++questions === SAVES_BETWEEN_KILLS) {
      setTimeout(() => {
        killed = site.stop('SIGKILL');
      }, delayMs);
    }
  };
  const keepAnswering = async (author) => {
    author.onTimed = onTimed;
    try {
      for (;;) await author.answer({ briefly: true });
    } catch (error) {
      if (!killed) throw error;
    }
  };
  await Promise.all(authors.map(keepAnswering));
  await killed;
}

export async function measure(folder) {
  await using site = await new Site(folder).start();
  const authors = await registerMany(site, AUTHORS);
  const audits = [];
  let cutOff = 0;
  for (const delayMs of KILL_DELAYS_MS) {
    await answerUntilKilled(site, authors, delayMs);
    await site.start();
    audits.push(await auditAll(authors));
    // As the app does, each sends again the save that had no reply.
    const waiting = authors.filter((author) => author.unanswered);
    await Promise.all(waiting.map((author) => author.save(author.unanswered)));
    cutOff += waiting.length;
    audits.push(await auditAll(authors));
  }
  if (cutOff === 0) throw new Error('No kill cut a save off, so nothing was shown.');

  const answers = authors.reduce((sum, author) => sum + author.acknowledged.size, 0);
  console.log(`${KILL_DELAYS_MS.length} kills, ${answers} answers, ${cutOff} saves cut off and sent again.`);
  return [
    { name: 'acknowledged answers lost', value: Math.max(...audits.map((audit) => audit.lost)), limit: 0 },
    { name: 'answers doubled or miscounted', value: Math.max(...audits.map((audit) => audit.doubled)), limit: 0 },
  ];
}
