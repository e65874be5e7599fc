import type { ReactNode } from 'react';
import { m } from '#messages';
import { type Book, COVER_DESIGNS } from '../../../../schema/book';
import { PLANS } from '../../../../schema/plans';
import { ButtonLink } from '../../../ui/button';
import { Card } from '../../../ui/card';
import { CoverPreview } from './cover-preview';

/** For plans without printed copies. */
export function PrintOffer({ book: { title, authorName } }: { book: Book }): ReactNode {
  return (
    <Card className="space-y-6">
      <div className="grid grid-cols-2 gap-4 sm:grid-cols-4">
        {COVER_DESIGNS.map((design) => (
          <CoverPreview key={design} title={title} authorName={authorName} cover={{ design, photo: null }} />
        ))}
      </div>
      <p className="max-w-prose">
        {m.print_offer_plan_from_includes({
          legacy: PLANS.legacy.name(),
          dollars: PLANS.legacy.dollars,
        })}
      </p>
      <ButtonLink href="/support" look="primary">
        {m.print_offer_ask_about({ legacy: PLANS.legacy.name() })}
      </ButtonLink>
    </Card>
  );
}
