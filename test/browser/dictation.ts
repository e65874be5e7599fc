/** Chromium's dictation needs Google's servers. This stands in for it, with the events of the Web Speech API. */
export async function standInDictation(page) {
  await page.addInitScript(() => {
    window.SpeechRecognition = class {
      results = [];
      start() {
        setTimeout(() => {
          window.engine = this;
          this.onstart?.();
        });
      }
      stop() {
        window.engine = undefined;
        setTimeout(() => this.onend?.());
      }
      abort() {
        this.stop();
      }
    };
  });
  const withEngine = async (act, value) => {
    await page.waitForFunction(() => window.engine);
    await page.evaluate(act, value);
  };
  return {
    say: (phrase) =>
      withEngine((transcript) => {
        const { results } = window.engine;
        results.push(Object.assign([{ transcript, confidence: 0.9 }], { isFinal: true }));
        window.engine.onresult({ resultIndex: results.length - 1, results });
      }, phrase),
    /** An engine always ends after an error; `no-speech` is how it ends on a long pause. */
    fail: (code) =>
      withEngine((error) => {
        window.engine.onerror({ error });
        window.engine?.stop();
      }, code),
  };
}

export function withoutDictation(page) {
  return page.addInitScript(() => {
    window.SpeechRecognition = undefined;
    window.webkitSpeechRecognition = undefined;
  });
}
