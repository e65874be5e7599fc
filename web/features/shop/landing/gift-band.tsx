import { Gift } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../../ui/button';
import { GiftNote } from '../buying/gift-note';

export function GiftBand(): ReactNode {
  return (
    <section id="gift" className="bg-oxblood-deep py-12 text-page sm:py-20 [&_:focus-visible]:outline-foil">
      <div className="gutter grid max-w-6xl items-center gap-x-16 gap-y-10 md:grid-cols-2">
        <div className="space-y-6">
          <h2 className="text-title tracking-tight">
            She says she doesn’t need anything. <em className="text-foil">Give her a listener.</em>
          </h2>
          <p>
            Write her a few lines, then print the certificate to tuck into a card. If you live far away, choose the day
            and we will email it to her. You can see when she has used it.
          </p>
          <ButtonLink href="/start" size="large" icon={Gift}>
            Give This Gift Today
          </ButtonLink>
        </div>
        <div className="md:rotate-2">
          <GiftNote />
        </div>
      </div>
    </section>
  );
}
