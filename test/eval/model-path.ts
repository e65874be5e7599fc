import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pythonWith } from '../../cli/whisper/python';
import { splitSentences } from '../../schema/words';
import { spokenAnswers } from './speech/readings';

const STORIES = 12;
const here = (file) => join(import.meta.dirname, file);

/** Has real spoken answers written one at a time, so that a slow model is never asked two things at once. */
export async function evaluateModelPath(author) {
  const answers = new Map();
  const isMiddling = (text) => text.length > 200 && text.length < 500;
  for (const originalTranscript of spokenAnswers().jessop.filter(isMiddling).slice(0, STORIES)) {
    const { id } = await author.call('POST', '/api/responses', {
      stageId: 'childhood',
      originalTranscript,
      manner: 'spoken',
    });
    answers.set(id, originalTranscript);
    let status = await author.call('POST', '/api/autobiography/generate?soFar=true');
    for (; status.status === 'writing'; await sleep(500)) status = await author.call('GET', '/api/autobiography');
  }
  const paragraphs = (await author.call('GET', '/api/book')).chapters
    .flatMap(({ stories }) => stories)
    .flatMap((story) => story.paragraphs);
  const countOf = (test) => new Set(paragraphs.filter(test).flatMap(({ sources }) => sources)).size;
  const pairs = paragraphs
    .filter(({ writer }) => writer === 'model')
    .flatMap(({ text, sources }) =>
      splitSentences(text).map((one) => [sources.map((id) => answers.get(id)).join(' '), one]),
    );
  const python = pythonWith('entailment', here('requirements.txt'));
  const scores = JSON.parse(execFileSync(python, [here('entailment.py')], { input: JSON.stringify(pairs) }));
  console.table(
    pairs.map(([, sentence], at) => ({ sentence: sentence.slice(0, 90), entailed: scores[at].toFixed(2) })),
  );
  return {
    answers: answers.size,
    inTheBook: countOf(() => true),
    accepted: countOf(({ writer }) => writer === 'model'),
    failedTheCheck: countOf(({ setAside }) => setAside),
    sentences: scores.length,
    entailed: scores.filter((score) => score > 0.5).length,
  };
}
