import { expect, test } from 'vitest';
import { splitCommands } from './commands';

test.each([
  [['We had a goat.', 'Next question, please.'], 'question', ['next']],
  [['um say that again'], 'question', ['again']],
  [['That’s enough for today.'], 'question', ['enough']],
  [['It was Tom.', 'Keep that private.', 'Not now.'], 'question', ['private', 'not-now']],
  [["No, that's all."], 'more', ['next']],
  [['Yes.', 'It ate the washing.'], 'more', ['go-on']],
  [['No.'], 'question', []],
  [['It ate the washing.', 'No.'], 'more', []],
  [['And Mother said,', 'not now.'], 'question', []],
  [['Not now, but I did then.'], 'question', []],
  [['Thank you.'], 'more', []],
  [['Next question.'], undefined, []],
])('%j after the cue %s gives %j, and the rest is told', (stretches, cue, commands) => {
  const split = splitCommands(stretches, cue);
  expect(split.commands).toEqual(commands);
  expect(split.told).toHaveLength(stretches.length - commands.length);
});
