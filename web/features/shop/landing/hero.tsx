import { Feather, Gift } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { m } from '#messages';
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
        <PageHeading title={m.hero_reflect_remember_record()} className="text-display">
          <span className="eyebrow mb-4 block leading-normal">{m.hero_reflect_remember_record()}</span>{' '}
          {m.hero_she_tells_it()} <em className="block text-oxblood">{m.hero_you_keep_it()}</em>
        </PageHeading>
        <p className="max-w-[34rem] font-serif leading-relaxed text-faded sm:text-lead sm:leading-normal">
          {m.hero_your_mother_may()}
        </p>
        <Actions>
          <ButtonLink href="/start" look="primary" size="large" icon={Gift}>
            {m.hero_perfect_gift()}
          </ButtonLink>
          <ButtonLink href="/start" size="large" icon={Feather}>
            {m.hero_start_your_story()}
          </ButtonLink>
        </Actions>
        <div className="text-small text-faded">
          <p>{m.hero_once_no_subscription({ dollars: PLANS.author.dollars })}</p>
          <p className="flex flex-wrap gap-x-7">
            <Link href="/register" className="link flex min-h-12 items-center">
              {m.hero_begin_with_your()}
            </Link>
            <Link href={loginPath()} className="link flex min-h-12 items-center">
              {m.log_in()}
            </Link>
          </p>
        </div>
      </div>
      <figure className="mx-auto w-full max-w-[560px]">
        <div className="relative aspect-[1/0.98]">
          <BookCover
            title={m.hero_book_title()}
            name={m.hero_rose_marino()}
            className="absolute top-[2%] left-[2%] w-[50%] -rotate-6"
          />
          <SamplePage className="absolute right-[2%] bottom-[2%] w-[56%] rotate-3" />
        </div>
        <figcaption className="mt-4 text-center text-fine text-faded">{m.hero_example_author_comes()}</figcaption>
      </figure>
    </div>
  );
}
