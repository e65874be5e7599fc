import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { canDictate, competesForMicrophone, dictate } from './dictation';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const result = (transcript, isFinal, confidence) => Object.assign([{ transcript, confidence }], { isFinal });
const final = (text) => result(text, true, 0.9);
const interim = (text) => result(text, false, 0.01);
const androidGuess = (text) => result(text, true, 0);

function begin(userAgent = 'Chrome') {
  const engines = [];
  class Engine {
    start = () => engines.push(this);
    stop = vi.fn();
    abort = vi.fn();
  }
  const listener = { listening: vi.fn(), heard: vi.fn(), trouble: vi.fn() };
  const navigator = { userAgent, onLine: true };
  const stop = dictate('en-US', listener, { webkitSpeechRecognition: Engine, navigator });
  const end = (error) => {
    if (error) engines.at(-1).onerror({ error });
    engines.at(-1).onend();
  };
  return {
    engines,
    navigator,
    stop,
    end,
    trouble: listener.trouble,
    text: () => listener.heard.mock.lastCall?.[0],
    send: (results, resultIndex = 0) => engines.at(-1).onresult({ results, resultIndex }),
  };
}

test('Android calls its guesses final and sends finals twice: each word comes once', () => {
  const { send, text } = begin('Android');
  const guess = androidGuess('we had a boat');
  send([guess]);
  expect(text()).toBe('We had a boat');
  send([guess, final('we had a goat'), final('we had a goat')]);
  expect(text()).toBe('We had a goat.');
});

test('cumulative Android finals are not multiplied', () => {
  const { send, text } = begin('Android');
  send(['we', 'we had', 'We had a goat'].map(final));
  expect(text()).toBe('We had a goat.');
});

test.each([
  ['resets resultIndex to 0', () => 0],
  ['gives each repeat a new index', (index) => index],
])('Android %s: nothing is lost or doubled', (_, indexOf) => {
  const { send, text } = begin('Android');
  const results = ['it rained', 'it rained', 'we ran', 'we ran home'].map(final);
  for (const index of results.keys()) send(results.slice(0, index + 1), indexOf(index));
  expect(text()).toBe('It rained. We ran home.');
});

test('Android stops at each pause: it is started again, and words she really repeats stay', () => {
  const { send, end, text } = begin('Android');
  for (const phrase of ['never', 'never', 'never never again']) {
    send([androidGuess(phrase), final(phrase), final(phrase)]);
    end();
  }
  expect(text()).toBe('Never. Never. Never never again.');
});

test('elsewhere every repeat is her own, and a phrase in progress is not cut into sentences', () => {
  const { send, text } = begin();
  send([final('never'), final(' never'), interim(' never'), interim(' again')]);
  expect(text()).toBe('Never. Never. Never again');
});

test('no-speech never ends her turn, however long she thinks', () => {
  const { engines, end, trouble } = begin();
  for (let pause = 0; pause < 50; pause++) {
    engines.at(-1).onstart();
    vi.advanceTimersByTime(10_000);
    end('no-speech');
  }
  expect(engines).toHaveLength(51);
  expect(trouble).not.toHaveBeenCalled();
});

test('an engine that ends unasked is started again, and its interim words are kept', () => {
  const { send, end, text } = begin();
  send([interim('we had a')]);
  send([]);
  end();
  send([final('goat called Bishop')]);
  expect(text()).toBe('We had a goat called Bishop.');
});

test('an engine that keeps ending at once is given up on', () => {
  const { engines, end, trouble } = begin();
  for (let time = 0; time < 20; time++) end();
  expect(engines).toHaveLength(5);
  expect(trouble).toHaveBeenCalledExactlyOnceWith('stopped');
});

test.each([
  ['Mozilla/5.0 (Linux; Android 10; K) Chrome/140', 5, true],
  ['Mozilla/5.0 (X11; Linux x86_64) Chrome/140', 5, true],
  ['Mozilla/5.0 (X11; Linux x86_64) Chrome/140', 0, false],
  ['Mozilla/5.0 (Macintosh) Safari/605', 5, true],
  ['Mozilla/5.0 (iPhone; CPU iPhone OS 17_0) Safari/604', 5, true],
  ['Mozilla/5.0 (Macintosh) Safari/605', 0, false],
])('recording and dictation fight for the microphone on %s with %i touch points: %s', (userAgent, touch, fight) => {
  expect(competesForMicrophone({ navigator: { userAgent, maxTouchPoints: touch } })).toBe(fight);
});

test.each([
  ['never starts', false],
  ['starts and then does nothing', true],
])('an engine that exists but %s is noticed, and is still heard if it wakes', (_, starts) => {
  const { engines, send, text, trouble } = begin();
  if (starts) engines[0].onstart();
  vi.advanceTimersByTime(120_000);
  expect(trouble).toHaveBeenCalledExactlyOnceWith('unresponsive');
  send([final('hello')]);
  expect(text()).toBe('Hello.');
});

test('an engine that has heard her is not doubted during a long pause', () => {
  const { engines, send, trouble } = begin();
  engines[0].onstart();
  send([final('let me think')]);
  vi.advanceTimersByTime(600_000);
  expect(trouble).not.toHaveBeenCalled();
});

test('iOS keeps the microphone open: her last words are taken, then it is made to let go', () => {
  const { engines, send, stop, text } = begin('iPad');
  stop();
  send([interim('that was all')]);
  expect(engines[0].abort).not.toHaveBeenCalled();
  vi.runAllTimers();
  expect(engines[0].abort).toHaveBeenCalledOnce();
  expect(text()).toBe('That was all.');
});

test('an engine that never reaches its server, as in Brave and Edge, is reported after three more tries', () => {
  const { end, trouble, text } = begin();
  for (let time = 0; time < 10; time++) {
    expect(trouble).toHaveBeenCalledTimes(time < 4 ? 0 : 1);
    end('network');
    vi.advanceTimersByTime(2000);
  }
  expect(trouble).toHaveBeenCalledExactlyOnceWith('unresponsive');
  expect(text()).toBeUndefined();
});

test.each([
  [['we had a goat'], 'We had a goat. […] He ate my hat.'],
  [[], '[…] He ate my hat.'],
])('after %j, ten minutes offline leave a marked gap, and dictation goes on', (first, whole) => {
  const { navigator, send, end, trouble, text } = begin();
  send(first.map(final));
  navigator.onLine = false;
  for (let time = 0; time < 300; time++) {
    end('network');
    vi.advanceTimersByTime(2000);
  }
  expect(trouble).toHaveBeenCalledExactlyOnceWith('offline');
  send([final('he ate my hat')]);
  expect(text()).toBe(whole);
});

test('stopping cancels a retry', () => {
  const { engines, end, stop } = begin();
  end('network');
  stop();
  vi.runAllTimers();
  expect(engines).toHaveLength(1);
});

test('a refusal is reported once and not tried again', () => {
  const { engines, end, trouble } = begin();
  end('not-allowed');
  vi.runAllTimers();
  expect(engines).toHaveLength(1);
  expect(trouble).toHaveBeenCalledExactlyOnceWith('refused');
});

test('a browser with no engine says so', () => {
  const trouble = vi.fn();
  dictate('en-US', { trouble }, {});
  expect(trouble).toHaveBeenCalledExactlyOnceWith('unsupported');
  expect([canDictate({}), canDictate({ webkitSpeechRecognition: class {} })]).toEqual([false, true]);
});
