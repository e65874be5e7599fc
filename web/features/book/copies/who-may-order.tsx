import type { ReactNode } from 'react';
import { m } from '#messages';
import type { Shop } from '../../../../schema/copies';
import { ActionButton } from '../../../ui/action-button';
import { Rows, Section } from '../../family/section';
import { allowOrdering } from './api';

export function WhoMayOrder({ relatives }: Pick<Shop, 'relatives'>): ReactNode {
  if (relatives.length === 0) return null;
  return (
    <Section title={m.who_may_order_who_else_may()} lead={m.who_may_order_they_pay_for()}>
      <Rows>
        {relatives.map(({ id, name, mayOrder }) => (
          <li key={id}>
            <p aria-live="polite">{mayOrder ? m.who_may_order_may({ name }) : m.who_may_order_may_not({ name })}</p>
            <ActionButton act={() => allowOrdering(id, !mayOrder)} about={name} repeatable>
              {mayOrder ? m.who_may_order_stop_allowing_it() : m.who_may_order_allow_it()}
            </ActionButton>
          </li>
        ))}
      </Rows>
    </Section>
  );
}
