import { useQuery } from '@tanstack/react-query';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'wouter';
import { m } from '#messages';
import { shopQuery } from '../features/book/copies/api';
import { OrderForm } from '../features/book/copies/order-form';
import { Orders } from '../features/book/copies/orders';
import { ButtonLink } from '../ui/button';
import { Loaded } from '../ui/loading';
import { Page } from '../ui/page';

/** A relative's way to printed copies. */
export default function CopiesPage(): ReactNode {
  const { authorId } = useParams<{ authorId: string }>();
  const shop = useQuery(shopQuery(authorId));
  return (
    <Page
      eyebrow={m.copies_page_family()}
      title={
        shop.data ? m.copies_page_printed_copies_of({ authorName: shop.data.authorName }) : m.print_printed_copies()
      }
    >
      <ButtonLink href={`/family/${authorId}`} size="small" icon={ArrowLeft}>
        {m.copies_page_back_to_stories()}
      </ButtonLink>
      <Loaded query={shop} loading={m.copies_page_looking_for_your()} failure={m.copies_page_we_could_not()}>
        {(found) => (
          <>
            <Orders shop={found} />
            {found.mayOrder ? (
              <OrderForm authorId={authorId} title={m.copies_page_order_copies()} shop={found} />
            ) : (
              <p>{m.copies_page_to_order_copies({ authorName: found.authorName })}</p>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
