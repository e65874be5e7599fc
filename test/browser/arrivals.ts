/** Runs in the page, because the encoder is fetched straight after the question. Lists addresses in `window.arrived`. */
export function noteArrivalsAtQuestion() {
  new MutationObserver(() => {
    if (document.querySelector('h4'))
      window.arrived ??= performance.getEntriesByType('resource').map(({ name }) => name);
  }).observe(document, { childList: true, subtree: true });
}
