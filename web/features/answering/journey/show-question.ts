/** Puts a stage's question at the top of the screen, with focus, as soon as it is there. Returns a way to call it off. */
export function showQuestion(stage: HTMLElement): () => void {
  const arrivals = new MutationObserver(show);

  function show(): void {
    const question = stage.querySelector('h4');
    if (!question) return;
    arrivals.disconnect();
    // What stands with it says who is asking.
    (question.parentElement ?? question).scrollIntoView();
    question.focus({ preventScroll: true });
  }

  // Meanwhile she sees that it is loading, or why it could not.
  stage.scrollIntoView();
  arrivals.observe(stage, { childList: true, subtree: true });
  show();
  return () => arrivals.disconnect();
}
