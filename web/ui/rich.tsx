import { Fragment, type ReactNode } from 'react';

/** Made afresh for each page, so that nothing that a person types can be taken for it. */
const MARK = `\u0000${Math.random()}`;

/** A message with elements in it, such as a link. Each language puts them where its own sentence needs them. */
export function rich<Inputs extends object>(
  message: (inputs: Inputs) => string,
  inputs: NoInfer<Inputs> & Record<string, ReactNode>,
): ReactNode {
  const marked = Object.entries(inputs).map(([name, value]) => [
    name,
    typeof value === 'string' || typeof value === 'number' ? value : MARK + name + MARK,
  ]);
  return message(Object.fromEntries(marked))
    .split(MARK)
    .map((part, place) => (place % 2 ? <Fragment key={part}>{inputs[part]}</Fragment> : part));
}
