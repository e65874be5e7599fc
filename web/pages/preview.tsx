import { useQuery } from '@tanstack/react-query';
import { Feather } from 'lucide-react';
import type { ReactNode } from 'react';
import { useState } from 'react';
import { m } from '#messages';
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
      {m.preview_page_continue_answering_questions()}
    </ButtonLink>
  );
  return (
    <Page title={m.preview_page_your_book_so()} lead={m.preview_page_it_grows_with()}>
      {downloadable ? <Downloads before={onward} look="secondary" /> : onward}
      {downloadable && (
        <div className="rounded-2xl border border-rule bg-page print:hidden">
          <h2 className="sr-only">{m.preview_page_more_ways_to()}</h2>
          <Disclosure
            summary={<span className="flex-1 font-semibold">{m.preview_page_large_print_archive()}</span>}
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
      <Loaded query={book} loading={m.preview_page_opening_your_book()} failure={m.preview_page_we_could_not()}>
        {(found) => <BookEditor book={found} />}
      </Loaded>
    </Page>
  );
}
