import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { m } from '#messages';
import {
  countOf,
  type Delivery,
  deliveryLines,
  describeCopies,
  HOURS_TO_CANCEL,
  money,
  type Quote,
} from '../../../../schema/copies';
import { listIn } from '../../../../schema/locales';
import type { QuoteRequest } from '../../../../schema/requests/copies';
import { Button } from '../../../ui/button';
import { Choices } from '../../../ui/choices';
import { FailureNotice } from '../../../ui/failure-notice';
import { Notice } from '../../../ui/notice';
import { orderCopies } from './api';

export interface Priced {
  wanted: QuoteRequest;
  quote: Quote;
}

/** By the printer's names for them. One that it adds is shown as it comes. */
const LEVELS = new Map([
  ['MAIL', m.price_card_level_mail()],
  ['PRIORITY_MAIL', m.price_card_level_priority_mail()],
  ['GROUND', m.price_card_level_ground()],
  ['GROUND_HD', m.price_card_level_ground_home()],
  ['GROUND_BUS', m.price_card_level_ground_business()],
  ['EXPEDITED', m.price_card_level_expedited()],
  ['EXPRESS', m.price_card_level_express()],
]);

function optionOf({ level, days, price }: Delivery): { value: string; label: string; hint: string } {
  const name =
    LEVELS.get(level) ??
    level
      .toLowerCase()
      .replaceAll('_', ' ')
      .replace(/^./, (first) => first.toUpperCase());
  return {
    value: level,
    label:
      price.total === 0
        ? m.price_card_nothing_to_pay({ name })
        : m.price_card_in_all({ name, price: money(price.total, price.currency) }),
    hint: days ? m.price_card_arrives_in_about({ fewest: days[0], most: days[1] }) : m.price_card_printer_gives_no(),
  };
}

export function PriceCard({ wanted, quote, onOrdered }: Priced & { onOrdered: () => void }): ReactNode {
  const { deliveries, included, pages, proofId, suggestedAddress } = quote;
  const [level, setLevel] = useState(deliveries[0]?.level ?? '');
  const price = deliveries.find((one) => one.level === level)?.price;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const order = useMutation({
    mutationFn: (total: number) => orderCopies({ ...wanted, proofId, level, total }),
    onSuccess: ({ checkoutUrl }) => (checkoutUrl ? location.assign(checkoutUrl) : onOrdered()),
  });
  if (!price) return null;
  const { hardback, paperback, color } = wanted;
  return (
    <div className="max-w-prose space-y-5 border-t border-rule pt-5">
      <h3 ref={heading} tabIndex={-1} className="scroll-mt-4 text-lead">
        {m.price_card_your_price()}
      </h3>
      <p>
        {m.price_card_summary({
          copies: describeCopies({ hardback, paperback }),
          ink: color ? 'color' : 'black',
          pages: listIn(pages.map(String)),
          volumes: pages.length,
          address: deliveryLines(wanted).join(', '),
        })}
        {countOf(included) > 0 && ` ${m.price_card_plan_pays_for({ copies: describeCopies(included) })}`}
      </p>
      {suggestedAddress && (
        <Notice title={m.price_card_check_address()}>
          <p>{m.price_card_printer_would_write({ suggestedAddress })}</p>
        </Notice>
      )}
      <Choices legend={m.price_card_delivery()} options={deliveries.map(optionOf)} value={level} onChange={setLevel} />
      <p className="text-small text-faded">
        {price.total > 0 &&
          `${m.price_card_that_is_for({ books: money(price.books, price.currency), shipping: money(price.shipping, price.currency) })} `}
        {m.price_card_you_can_cancel({ hoursToCancel: HOURS_TO_CANCEL })}
      </p>
      {order.isError && <FailureNotice title={m.print_order_not_placed()} error={order.error} />}
      <Button
        look="primary"
        size="large"
        busy={(order.isPending || order.isSuccess) && m.one_moment()}
        onPress={() => order.mutate(price.total)}
      >
        {price.total === 0
          ? m.price_card_order_these_copies()
          : m.price_card_pay({ money: money(price.total, price.currency) })}
      </Button>
    </div>
  );
}
