import { expect, test } from 'vitest';
import { splitCommands } from './commands';
import { TALK_WORDS } from './talk-words/words';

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
  [['Teníamos una cabra.', 'Siguiente pregunta, por favor.'], 'question', ['next']],
  [['eh ¿me puede repetir la pregunta?'], 'question', ['again']],
  [['Fue Tomás.', 'Que esto quede en privado.', 'Ya basta por hoy, gracias.'], 'question', ['private', 'enough']],
  [['No, eso es todo.'], 'more', ['next']],
  [['Sí.', 'Se comió la ropa.'], 'more', ['go-on']],
  [['Sí.'], 'question', []],
  [['Y mi madre dijo:', 'ahora no.'], 'question', []],
  [['Y le contesté,', 'ahora no.'], 'question', []],
  [['«Ahora no».'], 'question', []],
  [['Ahora no, pero entonces sí.'], 'question', []],
  [['Se cayó.', 'Otra vez.'], 'question', []],
  [['Bueno, gracias.'], 'more', []],
])('%j after the cue %s gives %j, and the rest is told', (stretches, cue, commands) => {
  const split = splitCommands(stretches, cue);
  expect(split.commands).toEqual(commands);
  expect(split.told).toHaveLength(stretches.length - commands.length);
});

test.each([...TALK_WORDS])('each command that she is shown in %s is obeyed', (_, { examples }) => {
  expect(splitCommands(Object.values(examples), 'question').commands).toEqual(Object.keys(examples));
});
