import { readFileSync } from 'node:fs';
import { checkPart, type Objection } from '../../worker/writer/check';
import { HELD_OUT_REWORDINGS } from './check-held-out';
import { PLANT_KINDS, type Planting, plantInventions } from './check-planting';
import { REWORDINGS } from './check-rewordings';
import { spokenAnswers } from './speech/readings';

export interface Share {
  count: number;
  of: number;
}

const EACH_KIND = 100;
const ABOUT = { language: 'en-US', authorNames: ['Edna', 'Voss'] };

const read = <T>(path: string): T =>
  JSON.parse(readFileSync(new URL(`../../../shared/data/${path}.json`, import.meta.url), 'utf8'));
const life = (name: string): string[] =>
  read<{ answers: { text: string }[] }>(`lives/${name}`).answers.map(({ text }) => text);
const transcript = (): string[] =>
  read<{ turns: { answer: string }[] }>('spoken/jeanne-de-mohrenschildt').turns.map(({ answer }) => answer);

const asDictated = (text: string): string =>
  text
    .toLowerCase()
    .replace(/(?<=\d)[,.](?=\d)|[^\p{L}\p{N}'’]/gu, (mark, at: number) =>
      /\d[,.]\d/.test(text.slice(at - 1, at + 2)) ? mark : ' ',
    )
    .replace(/ +/g, ' ');

function check(paragraph: string, answer: string): Objection[] {
  return checkPart([{ text: paragraph, sources: ['a'] }], [{ id: 'a', question: '', text: answer }], ABOUT);
}

/** Only an objection to the paragraph counts. Noticing that the replaced word went missing does not. */
function isCaught({ original, planted, plant }: Planting, answer: string): boolean {
  const found = check(planted, answer).filter(({ paragraph }) => paragraph !== undefined);
  const before = new Set(check(original, answer).map(({ reason }) => reason));
  return found.some(({ reason }) => before.size === 0 || (!before.has(reason) && reason.includes(plant)));
}

const share = <T>(all: T[], test: (one: T) => boolean): Share => ({ count: all.filter(test).length, of: all.length });
const sum = (shares: Share[]): Share => shares.reduce((a, b) => ({ count: a.count + b.count, of: a.of + b.of }));
const show = ({ count, of }: Share): string => (of ? `${count}/${of} (${((100 * count) / of).toFixed(1)}%)` : 'none');

function measure(passages: string[], heard: (text: string) => string): { kinds: Share[]; untouched: Share } {
  const plantings = plantInventions(passages, EACH_KIND);
  return {
    kinds: PLANT_KINDS.map((kind) =>
      share(
        plantings.filter((one) => one.kind === kind),
        (one) => isCaught(one, heard(one.original)),
      ),
    ),
    untouched: share(passages, (text) => check(text, heard(text)).length > 0),
  };
}

/** Prints and returns the share of plantings caught, with the sources as written and in lower case. */
function evaluatePlantings(texts: Record<string, string[]>): { written: Share; lowerCased: Share } {
  const columns = Object.entries(texts).map(([name, passages]) => ({
    name,
    written: measure(passages, (text) => text),
    lowerCased: measure(passages, asDictated),
  }));
  const row = (label: string, cell: (result: ReturnType<typeof measure>) => Share | undefined): string => {
    const cells = columns.flatMap(({ written, lowerCased }) => [cell(written), cell(lowerCased)]);
    return `| ${label} | ${cells.map((one) => (one ? show(one) : '')).join(' | ')} |`;
  };
  console.log(
    [
      `| Caught | ${columns.map(({ name }) => `${name} | lower-cased`).join(' | ')} |`,
      `| --- |${' --- | --- |'.repeat(columns.length)}`,
      ...PLANT_KINDS.map((kind, index) => row(kind, ({ kinds }) => kinds[index])),
      row('all', ({ kinds }) => sum(kinds)),
      row('untouched passages rejected', ({ untouched }) => untouched),
    ].join('\n'),
  );
  return {
    written: sum(columns.flatMap(({ written }) => written.kinds)),
    lowerCased: sum(columns.flatMap(({ lowerCased }) => lowerCased.kinds)),
  };
}

function evaluateRewordings(name: string, rewordings: typeof REWORDINGS): Share {
  const results = rewordings.flatMap(([answer, ...paragraphs]) => paragraphs.map((text) => check(text, answer)));
  const rejected = share(results, (objections) => objections.length > 0);
  console.log(`Faithful rewordings (model-written, ${name}) wrongly rejected: ${show(rejected)}`);
  for (const { reason } of results.flat()) console.log(`  ${reason}`);
  return rejected;
}

/** Reports on texts the check was not tuned on. To tune it, pass `life('garland')` to `evaluatePlantings`. */
export function evaluateCheck(): { written: Share; lowerCased: Share; rejected: Share[] } {
  const caught = evaluatePlantings({
    Washington: life('washington'),
    Deposition: transcript(),
    Jessop: spokenAnswers().jessop,
  });
  console.log(
    `Planted inventions caught: ${show(caught.written)}; with lower-cased sources: ${show(caught.lowerCased)}`,
  );
  return {
    ...caught,
    rejected: [evaluateRewordings('tuned on', REWORDINGS), evaluateRewordings('held out', HELD_OUT_REWORDINGS)],
  };
}
