import { Feather } from 'lucide-react';
import { type ReactNode, useDeferredValue, useEffect } from 'react';
import { m } from '#messages';
import { Features } from '../features/shop/landing/features';
import { GiftBand } from '../features/shop/landing/gift-band';
import { Hero } from '../features/shop/landing/hero';
import { HowItWorks } from '../features/shop/landing/how-it-works';
import { Pricing } from '../features/shop/landing/pricing';
import { Questions } from '../features/shop/landing/questions';
import { ButtonLink } from '../ui/button';
import { Ornament } from '../ui/ornament';

export default function LandingPage(): ReactNode {
  // The first screenful is shown before the rest is laid out.
  const whole = useDeferredValue(true, false);
  // The browser looked for the anchor in a link such as /#pricing before this page was drawn.
  useEffect(() => {
    if (whole) document.getElementById(location.hash.slice(1))?.scrollIntoView();
  }, [whole]);

  return (
    <>
      <Hero />
      <HowItWorks />
      {whole && <Particulars />}
    </>
  );
}

function Particulars(): ReactNode {
  return (
    <>
      <Features />
      <Pricing />
      <GiftBand />
      <Questions />
      <section className="gutter max-w-3xl space-y-6 pb-12 text-center sm:pb-16">
        <Ornament />
        <h2 className="text-title tracking-tight">{m.landing_page_someone_will_want()}</h2>
        <ButtonLink href="/purchase" look="primary" size="large" icon={Feather}>
          {m.landing_page_begin_your_legacy()}
        </ButtonLink>
      </section>
    </>
  );
}
