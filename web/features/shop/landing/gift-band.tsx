import { Gift } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '#messages';
import { ButtonLink } from '../../../ui/button';
import { rich } from '../../../ui/rich';
import { GiftNote } from '../buying/gift-note';

export function GiftBand(): ReactNode {
  return (
    <section id="gift" className="bg-oxblood-deep py-12 text-page sm:py-20 [&_:focus-visible]:outline-foil">
      <div className="gutter grid max-w-6xl items-center gap-x-16 gap-y-10 md:grid-cols-2">
        <div className="space-y-6">
          <h2 className="text-title tracking-tight">
            {rich(m.gift_band_she_says_she, {
              reply: <em className="text-foil">{m.gift_band_give_her_listener()}</em>,
            })}
          </h2>
          <p>{m.gift_band_write_her_few()}</p>
          <ButtonLink href="/start" size="large" icon={Gift}>
            {m.gift_band_give_this_gift()}
          </ButtonLink>
        </div>
        <div className="md:rotate-2">
          <GiftNote />
        </div>
      </div>
    </section>
  );
}
