/** Rewrites the words of an ICU message, and leaves its inputs and cases as they are. */
export function mapWords(message, rewrite, syntax = (piece) => piece) {
  let depth = 0;
  return message.replace(/[{}]|[^{}]+/g, (piece) => {
    depth += { '{': 1, '}': -1 }[piece] ?? 0;
    return depth % 2 === 1 || /[{}]/.test(piece) ? syntax(piece) : rewrite(piece);
  });
}
