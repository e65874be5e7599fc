import { useQuery } from '@tanstack/react-query';
import { Feather } from 'lucide-react';
import type { ReactNode } from 'react';
import { useState } from 'react';
import { may } from '../../schema/plans';
import { bookQuery } from '../features/book/api';
import { Downloads } from '../features/book/downloads';
import { ListeningCard } from '../features/book/listening/listening-card';
import { BookEditor } from '../features/book/reader/book-editor';
import { Keepsakes } from '../features/book/reader/keepsakes';
import { useAuthor } from '../lib/session';
import { ButtonLink } from '../ui/button';
import { Disclosure } from '../ui/disclosure';
import { Loaded } from '../ui/loading';
import { Page } from '../ui/page';

export default function PreviewPage(): ReactNode {
  const author = useAuthor();
  const book = useQuery(bookQuery);
  const [more, setMore] = useState(false);
  const downloadable = Boolean(book.data?.chapters.length) && may(author, 'book');
  const onward = (
    <ButtonLink href="/" look="primary" icon={Feather}>
      Continue Answering Questions
    </ButtonLink>
  );
  return (
    <Page
      title="Your Book So Far"
      lead="It grows with every answer you give. Touch any paragraph to see where it came from, or to change it."
    >
      {downloadable ? <Downloads before={onward} look="secondary" /> : onward}
      {downloadable && (
        <div className="rounded-2xl border border-rule bg-page print:hidden">
          <h2 className="sr-only">More ways to keep it</h2>
          <Disclosure
            summary={<span className="flex-1 font-semibold">Large print, archive, printed copies and QR codes</span>}
            open={more}
            onToggle={() => setMore(!more)}
          >
            <div className="space-y-4 p-2 sm:p-4">
              <Keepsakes />
              <ListeningCard />
            </div>
          </Disclosure>
        </div>
      )}
      <Loaded query={book} loading="Opening your book..." failure="We could not open your book">
        {(found) => <BookEditor book={found} />}
      </Loaded>
    </Page>
  );
}
