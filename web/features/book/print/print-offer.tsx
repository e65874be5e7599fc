import type { ReactNode } from 'react';
import { type Book, COVER_DESIGNS } from '../../../../schema/book';
import { PLANS } from '../../../../schema/plans';
import { COPIES } from '../../../../schema/print';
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
        The {PLANS.legacy.name} plan, from ${PLANS.legacy.dollars}, includes {COPIES}, with a cover you choose and a
        photo of your own. You read and approve a proof before anything is printed.
      </p>
      <ButtonLink href="/support" look="primary">
        Ask About {PLANS.legacy.name}
      </ButtonLink>
    </Card>
  );
}
