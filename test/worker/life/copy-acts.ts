// Ordering printed copies, from the practice printer.
import { env } from 'cloudflare:workers';
import { expect } from 'vitest';
import { placeOrder } from '../copies';
import { wordsIn } from './life';

export const COPY_ACTS = {
  async orderCopies({ life, author }) {
    if (life.stories.length === 0) return;
    await env.DB.prepare('delete from throttles').run();
    life.order = await placeOrder(author, { paperback: 1 });
  },

  async cancelCopies({ life, call }) {
    if (life.order) await call('DELETE', `/api/print/copies/${life.order.id}`);
  },
};

/** No book that waits for the printer holds what she has since hidden or deleted. */
export async function checkOrders(life, { author }) {
  if (!life.order) return;
  const { objects } = await env.FILES.list({ prefix: `authors/${author.id}/print/copies/` });
  for (const { key } of objects.filter((one) => one.key.includes(life.order.id))) {
    const told = wordsIn(await (await env.FILES.get(key)).text());
    const owned = told.map((word) => life.words.get(word).owners);
    expect(
      owned.filter((owners) => owners.length > 0 && owners.every(life.isHidden)),
      'hidden, and in an order',
    ).toEqual([]);
  }
}
