// Makes gravity-weights.json by logistic regression: `npm run eval:train`. The examples are model-written and
// model-labelled, by writers who had seen neither the rules nor the answers that the evaluation reports on. Stretches of
// Garland's memoir in which the rules find nothing stand for ordinary telling at length.
import { readFileSync, writeFileSync } from 'node:fs';
import { runnerImport } from 'vite';

const RULES = '../../../worker/language/english/';
const [EPOCHS, RATE, DECAY, FOLDS] = [40, 0.05, 0.003, 5];
const FEWEST_USES = 4;
const LEAST_WEIGHT = 0.05;

const pathOf = (path) => new URL(path, import.meta.url).pathname;
const load = async (name) => (await runnerImport(pathOf(`${RULES}${name}.ts`))).module;
const { gravityFeatures, GRAVE_ENOUGH, PLAINLY_LIGHT } = await load('interview/gravity');
const { englishWords } = await load('edit');
const exampleOf = (kind, text) => ({ kind, features: [...gravityFeatures(englishWords(text).map(({ key }) => key))] });

const written = readFileSync(pathOf('examples.tsv'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => exampleOf(...line.split('\t')));
const memoir = JSON.parse(readFileSync(pathOf('../../../../shared/data/lives/garland.json'), 'utf8'))
  .answers.flatMap(({ text }) => text.match(/(?:\S+\s+){50}/g).slice(0, 2))
  .map((text) => exampleOf('ordinary', text))
  .filter(({ features }) => !features.includes('#plain'));

const scoreOf = (weights, { features }) => features.reduce((sum, one) => sum + (weights.get(one) ?? 0), 0);

function train(examples, isOne) {
  const uses = Map.groupBy(
    examples.flatMap(({ features }) => features),
    String,
  );
  const weights = new Map([...uses].flatMap(([feature, { length }]) => (length < FEWEST_USES ? [] : [[feature, 0]])));
  for (let step = 0; step < EPOCHS * examples.length; step++) {
    // A prime stride shuffles them, the same on every run.
    const example = examples[(step * 7919) % examples.length];
    const error = Number(isOne(example)) - 1 / (1 + Math.exp(-scoreOf(weights, example)));
    const rate = RATE * (1 - step / (EPOCHS * examples.length));
    for (const feature of example.features.filter((one) => weights.has(one))) {
      weights.set(feature, weights.get(feature) + rate * (error - DECAY * weights.get(feature)));
    }
  }
  return weights;
}

const isGrave = ({ kind }) => kind !== 'ordinary';
const tried = Array.from({ length: FOLDS }, (_, fold) => {
  const isHeld = (_, at) => Math.floor((at * FOLDS) / written.length) === fold;
  const weights = train([...written.filter((one, at) => !isHeld(one, at)), ...memoir], isGrave);
  return written.filter(isHeld).map((one) => ({ ...one, score: scoreOf(weights, one) }));
}).flat();
for (const [name, group] of Map.groupBy(tried, (one) => (isGrave(one) ? 'Grave' : 'Ordinary'))) {
  const stayed = group.filter(
    ({ score, features }) => score > (features.includes('#plain') ? PLAINLY_LIGHT : GRAVE_ENOUGH),
  );
  console.log(`${name} examples that score as grave, by cross-validation: ${stayed.length} of ${group.length}`);
}

const kept = (weights) =>
  Object.fromEntries(
    [...weights].flatMap(([feature, weight]) =>
      Math.abs(weight) < LEAST_WEIGHT ? [] : [[feature, Number(weight.toFixed(2))]],
    ),
  );
const ofKind = (wanted) => kept(train(written.filter(isGrave), ({ kind }) => kind === wanted));
const scales = {
  grave: kept(train([...written, ...memoir], isGrave)),
  violence: ofKind('violence'),
  shame: ofKind('shame'),
};
writeFileSync(pathOf(`${RULES}interview/gravity-weights.json`), `${JSON.stringify(scales)}\n`);
