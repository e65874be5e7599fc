import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { ListedOrder } from '../../../schema/admin';
import { ordersQuery } from './api';
import { CodeCard } from './code-card';
import { RecordList } from './records';
import { SearchForm } from './search-form';

function paid({ amount, currency, live }: ListedOrder): string | null {
  if (amount === null || currency === null) return live ? null : 'Test order';
  const money = new Intl.NumberFormat('en-US', { style: 'currency', currency });
  const { maximumFractionDigits = 2 } = money.resolvedOptions();
  return `${money.format(amount / 10 ** maximumFractionDigits)}${live ? '' : ' (test order)'}`;
}

export function Orders(): ReactNode {
  const [sought, setSought] = useState('');
  const orders = useQuery(ordersQuery(sought));
  return (
    <>
      <SearchForm label="Code, email or Stripe’s id" onSearch={setSought} />
      <RecordList query={orders} name="orders">
        {(order) => (
          <CodeCard
            key={order.id}
            listed={order}
            facts={{ Paid: paid(order), Order: order.id, Payment: order.paymentIntent }}
          />
        )}
      </RecordList>
    </>
  );
}
