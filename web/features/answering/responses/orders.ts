import { m } from '#messages';
import type { Answer } from '../../../../schema/answers';

export type Sorted = Pick<Answer, 'createdAt' | 'questionOrder' | 'questionOrigin'>;

const oldestFirst = <One extends Sorted>(answers: One[]): One[] =>
  answers.toSorted((a, b) => a.createdAt.localeCompare(b.createdAt));

/** Only the bank's questions have an order. Any other stays after the one that it followed. */
function byQuestion<One extends Sorted>(answers: One[]): One[] {
  let order = 0;
  const ranked = oldestFirst(answers).map((answer) => {
    if (answer.questionOrigin === 'bank') order = answer.questionOrder;
    return { answer, order };
  });
  return ranked.sort((a, b) => a.order - b.order).map(({ answer }) => answer);
}

export const ORDERS = [
  {
    value: 'newest',
    label: m.responses_orders_newest_first(),
    sort: <One extends Sorted>(answers: One[]): One[] => oldestFirst(answers).reverse(),
  },
  { value: 'oldest', label: m.responses_orders_oldest_first(), sort: oldestFirst },
  { value: 'question', label: m.responses_orders_by_question_order(), sort: byQuestion },
] as const;
