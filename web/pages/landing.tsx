import { Feather } from 'lucide-react';
import type { ReactNode } from 'react';
import { loginPath } from '../lib/login-path';
import { BookCover } from '../ui/book-cover';
import { Actions, ButtonLink } from '../ui/button';
import { PageHeading } from '../ui/page';

export default function LandingPage(): ReactNode {
  return (
    <div className="gutter grid max-w-6xl items-center gap-14 py-10 sm:py-20 md:grid-cols-[3fr_2fr]">
      <div className="space-y-7">
        <PageHeading title="Reflect, Remember, Record" className="text-display">
          Reflect, <br />
          Remember, <br />
          <em className="text-oxblood">Record</em>
        </PageHeading>
        <p className="max-w-[32rem] font-serif text-lead leading-normal text-faded">
          Tell your life story aloud, one question at a time. Reminis gathers your words into a book for the people you
          love.
        </p>
        <Actions>
          <ButtonLink href="/register" look="primary" size="large" icon={Feather}>
            Begin with Your Code
          </ButtonLink>
          <ButtonLink href={loginPath()} size="large">
            Log In
          </ButtonLink>
        </Actions>
      </div>
      <BookCover name="in my own words" className="mx-auto w-[76%] max-w-[330px] rotate-2 md:w-[90%]" />
    </div>
  );
}
