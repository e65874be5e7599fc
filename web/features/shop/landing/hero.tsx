import { Feather, Gift } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { PLANS } from '../../../../schema/plans';
import { loginPath } from '../../../lib/login-path';
import { BookCover } from '../../../ui/book-cover';
import { Actions, ButtonLink } from '../../../ui/button';
import { PageHeading } from '../../../ui/page';
import { SamplePage } from './sample-page';

export function Hero(): ReactNode {
  return (
    <div className="gutter grid max-w-6xl items-center gap-x-10 gap-y-12 py-9 sm:py-16 lg:grid-cols-2">
      <div className="space-y-6">
        <PageHeading title="Reflect, Remember, Record" className="text-display">
          <span className="eyebrow mb-4 block leading-normal">Reflect, Remember, Record</span> She tells it.{' '}
          <em className="block text-oxblood">You keep it.</em>
        </PageHeading>
        <p className="max-w-[34rem] font-serif leading-relaxed text-faded sm:text-lead sm:leading-normal">
          Your mother may never sit down to write her memoirs. But ask her about the kitchen she grew up in. Reminis
          asks, listens, and makes a book of what she says.
        </p>
        <Actions>
          <ButtonLink href="/start" look="primary" size="large" icon={Gift}>
            Perfect Gift
          </ButtonLink>
          <ButtonLink href="/start" size="large" icon={Feather}>
            Start Your Story
          </ButtonLink>
        </Actions>
        <div className="text-small text-faded">
          <p>${PLANS.author.dollars}, once. No subscription, no app to install.</p>
          <p className="flex flex-wrap gap-x-7">
            <Link href="/register" className="link flex min-h-12 items-center">
              Begin with Your Code
            </Link>
            <Link href={loginPath()} className="link flex min-h-12 items-center">
              Log In
            </Link>
          </p>
        </div>
      </div>
      <figure className="mx-auto w-full max-w-[560px]">
        <div className="relative aspect-[1/0.98]">
          <BookCover name="Rose Marino" className="absolute top-[2%] left-[2%] w-[50%] -rotate-6" />
          <SamplePage className="absolute right-[2%] bottom-[2%] w-[56%] rotate-3" />
        </div>
        <figcaption className="mt-4 text-center text-fine text-faded">
          An example. Author comes as PDF and Word; Legacy is printed.
        </figcaption>
      </figure>
    </div>
  );
}
