import { expect, test, vi } from 'vitest';
import { dictate } from './dictation';

function begin(userAgent = 'Chrome') {
  const engines = [];
  class Engine {
    start() {
      engines.push(this);
    }
    stop() {
      this.onend();
    }
  }
  const listener = { listening: vi.fn(), heard: vi.fn(), trouble: vi.fn() };
  const stop = dictate('en-US', listener, { webkitSpeechRecognition: Engine, navigator: { userAgent } });
  const results = (...phrases) => engines.at(-1).onresult({ results: phrases.map((transcript) => [{ transcript }]) });
  return { engines, listener, stop, results };
}

test('an engine that ends by itself is started again, and its words are kept', () => {
  const { engines, listener, stop, results } = begin();
  results('we had a');
  engines[0].onend();
  results('boat');
  results('goat', ' called Bishop');
  expect(listener.heard).toHaveBeenLastCalledWith('we had a goat called Bishop');
  stop();
  expect(engines).toHaveLength(2);
});

test.each([
  ['Android', 'never again'],
  ['Macintosh', 'never never never again'],
])('on %s, results that repeat become "%s"', (userAgent, text) => {
  const { listener, results } = begin(userAgent);
  results('never', 'never', 'never again');
  expect(listener.heard).toHaveBeenLastCalledWith(text);
});

test('an engine that keeps ending at once is given up on', () => {
  vi.useFakeTimers();
  const { engines, listener } = begin();
  for (let pause = 0; pause < 20; pause++) {
    vi.advanceTimersByTime(10_000);
    engines.at(-1).onend();
  }
  expect(listener.trouble).not.toHaveBeenCalled();
  for (let end = 0; end < 20; end++) engines.at(-1).onend();
  expect(listener.trouble).toHaveBeenCalledExactlyOnceWith('stopped');
  vi.useRealTimers();
});
