/** Headless Chromium has no voices. This one takes a moment to speak, and notes what it says while she is being listened to. */
export async function standInVoice(page) {
  await page.addInitScript(() => {
    const log = { said: [], overheard: [] };
    window.voiceLog = log;
    speechSynthesis.speak = (utterance) => {
      log.said.push(utterance.text);
      const isListening = () => window.engine || document.body.textContent.includes('Listening.');
      setTimeout(() => {
        if (isListening()) log.overheard.push(utterance.text);
        utterance.onend?.();
      }, 500);
    };
  });
  return { log: () => page.evaluate(() => window.voiceLog) };
}
