import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { namesQuery } from '../features/book/names/api';
import { NameCorrector } from '../features/book/names/name-corrector';
import { Loaded } from '../ui/loading';
import { Page } from '../ui/page';

export default function NamesPage(): ReactNode {
  const names = useQuery(namesQuery);
  return (
    <Page title="People and Places" lead="Fix a name once, and it is right in your responses and your book.">
      <Loaded query={names} loading="Finding your names..." failure="We could not load your names">
        {(list) => <NameCorrector list={list} />}
      </Loaded>
    </Page>
  );
}
