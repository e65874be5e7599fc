import { lifeAsBook, withTitlesAndIndex } from '../../lives.ts';
import { buildWorker } from '../../peers/typesetting/build.ts';
import { ensurePeers } from '../../programs.ts';
import { cpuOf, median, round, timed } from '../meters.ts';
import { inNewIsolate } from './isolates.ts';
import { preparePeers } from './peers.ts';

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 3);
const FIRST = 'Reminis, first request';
const SECOND = 'Reminis, second request';
const TENFOLD = 'Reminis, ten times the words';
const RATIOS = [
  [FIRST, 'Typst', 0.6],
  [FIRST, 'Chromium', 0.5],
  // Against the second request, so that the cost of starting does not flatter the ratio.
  [TENFOLD, SECOND, 12],
];

export async function measure(folder) {
  if (!Number.isInteger(ROUNDS) || ROUNDS < 1) throw new Error('BENCH_ROUNDS must be a whole number, 1 or more.');
  ensurePeers();
  const book = withTitlesAndIndex(lifeAsBook('garland'));
  const tenfold = { ...book, chapters: Array(10).fill(book.chapters).flat() };
  const worker = await buildWorker(folder);
  const peers = preparePeers(folder, book);

  // Each round runs everyone, so that a busy minute slows all alike.
  const runs = [];
  const record = (run) => {
    runs.push(run);
    console.log(`${run.name}: ${round(run.wall)} s, ${round(run.cpu)} s of CPU`);
  };
  for (let count = 0; count < ROUNDS; count++) {
    await inNewIsolate(worker, async ({ make, pid }) => {
      for (const [name, text] of Object.entries({ [FIRST]: book, [SECOND]: book, [TENFOLD]: tenfold })) {
        record({ name, ...(await timed(cpuOf(pid), () => make('pdf', text))) });
      }
    });
    for (const [name, set] of Object.entries(peers)) record({ name, ...(await set()) });
  }

  const medians = {};
  for (const [name, own] of Map.groupBy(runs, ({ name }) => name)) {
    const walls = own.map(({ wall }) => round(wall));
    const range = `${Math.min(...walls)} to ${Math.max(...walls)}`;
    medians[name] = { wall: median(walls), range, cpu: round(median(own.map(({ cpu }) => cpu))) };
    if (own[0].pages) medians[name].pages = own[0].pages;
  }
  console.table(medians);
  return RATIOS.flatMap(([ours, other, limit]) =>
    ['wall', 'cpu'].map((clock) => ({
      name: `${ours} / ${other}, ${clock}`,
      value: medians[ours][clock] / medians[other][clock],
      limit,
    })),
  );
}
