import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { rich } from './rich';

test('elements stand where the message puts them, and a name stays text whatever it holds', () => {
  const message = ({ link, name, count }) => `${link}: ${name}, ${count + 1}`;
  const inputs = { link: createElement('a', null, 'Read'), name: '<b>{link}\u0000link\u0000', count: 2 };
  expect(renderToStaticMarkup(rich(message, inputs))).toBe('<a>Read</a>: &lt;b&gt;{link}\u0000link\u0000, 3');
});
