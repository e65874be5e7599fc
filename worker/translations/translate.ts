import { z } from 'zod';
import { collapseWhitespace } from '../../schema/answers';
import { sameLanguage } from '../../schema/book-words/words';
import type { Mismatch } from '../../schema/translations';
import { askModel, estimateTokens, hasModel } from '../platform/ai/model';
import { isBadReply, ModelFailure } from '../platform/ai/model-failure';
import { log } from '../platform/log';
import type { Services } from '../platform/services';
import { DATA_ONLY, languageName } from '../writer/prompts';
import { checkTranslation } from './check';

export interface Translated {
  text: string;
  mismatches: Mismatch[];
}

export const STORY_TIMEOUT_MS = 60_000;
/** The relative waits for this. */
const QUESTION_TIMEOUT_MS = 10_000;

const FAITHFULLY = [
  DATA_ONLY,
  'Add nothing and leave nothing out. Keep the speaker’s plain manner, her doubts and her line breaks.',
  'Keep every number and date exactly, and convert no measure.',
  'Keep the names of people exactly as they are spelled. Keep other names too, unless the language has its own well-known form of one, as for a capital or a war: list each of those in `renamed`, and also any word that has a capital in only one of the two languages.',
];

const renamed = z.array(z.object({ original: z.string(), translation: z.string() }));
const story = z.object({ passages: z.array(z.object({ id: z.string(), text: z.string() })), renamed });
const question = z.object({ language: z.string(), text: z.string(), renamed });

const asOneParagraph = (text = ''): string => collapseWhitespace(text.toWellFormed()).replaceAll('\n\n', '\n');

/** One for each passage, in order. Those that fail the check go back once, and then keep their mismatches. */
export async function translatePassages(
  services: Services,
  authorId: string,
  originals: string[],
  from: string,
  into: string,
): Promise<Translated[]> {
  const results = originals.map((): Translated => ({ text: '', mismatches: [{ kind: 'untranslated' }] }));
  for (const attempt of [1, 2]) {
    const passages = originals.flatMap((text, at) =>
      results[at]?.mismatches.length ? { id: `p${at}`, at, text, rejected: attempt > 1 ? results[at] : undefined } : [],
    );
    if (passages.length === 0) break;
    const reply = await askModel(services, authorId, {
      purpose: 'writing',
      system: [
        `Translate these passages of one story in an autobiography from ${languageName(from)} into ${languageName(into)}.`,
        ...FAITHFULLY,
        'Give one translation for each passage, under its id, and move nothing from one passage to another. Give a title only the capitals that a sentence would have.',
        'If a passage has `rejected`, that is your last attempt, with the names and numbers that it lost or added.',
      ].join('\n'),
      data: { from, into, passages: passages.map(({ at: _, ...passage }) => passage) },
      schema: story,
      maxTokens: 500 + 3 * estimateTokens(JSON.stringify(originals)),
      timeoutMs: STORY_TIMEOUT_MS,
    }).catch((error: unknown) => {
      if (!isBadReply(error)) throw error;
    });
    if (!reply) continue;
    for (const { id, at, text: original } of passages) {
      const text = asOneParagraph(reply.passages.find((one) => one.id === id)?.text);
      results[at] = { text, mismatches: checkTranslation({ original, from, text, into, renamed: reply.renamed }) };
    }
  }
  return results;
}

/** Null if it is in her language already, or if anything goes wrong: she is then asked it as it was written. */
export async function translateQuestion(
  services: Services,
  authorId: string,
  original: string,
  into: string,
): Promise<string | null> {
  if (!hasModel(services.config)) return null;
  try {
    const reply = await askModel(services, authorId, {
      purpose: 'writing',
      system: [
        `A relative has sent this question to someone who is telling their life story in ${languageName(into)}.`,
        'Give the two-letter code of the language that it is written in. If that is another, translate it. If not, leave `text` empty.',
        ...FAITHFULLY,
      ].join('\n'),
      data: { into, question: original },
      schema: question,
      maxTokens: 600,
      timeoutMs: QUESTION_TIMEOUT_MS,
    });
    const [from, text] = [
      reply.language.toLowerCase(),
      collapseWhitespace(reply.text.toWellFormed()).replace(/\n+/g, ' '),
    ];
    if (!/^[a-z]{2}$/.test(from) || sameLanguage(from, into) || text === original) return null;
    return checkTranslation({ original, from, text, into, renamed: reply.renamed }).length === 0 ? text : null;
  } catch (error) {
    if (!(error instanceof ModelFailure)) throw error;
    log('question_not_translated', { authorId, reason: error.message });
    return null;
  }
}
