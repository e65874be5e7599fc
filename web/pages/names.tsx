import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { namesQuery } from '../features/book/names/api';
import { NameCorrector } from '../features/book/names/name-corrector';
import { lifeQuery } from '../features/book/people/api';
import { PeopleAndYearsCards } from '../features/book/people/people-and-years';
import { Loaded } from '../ui/loading';
import { Page } from '../ui/page';

export default function NamesPage(): ReactNode {
  const [life, names] = [useQuery(lifeQuery), useQuery(namesQuery)];
  const spelling = (
    <Loaded query={names} loading="Finding your names..." failure="We could not load your names">
      {(list) => <NameCorrector list={list} />}
    </Loaded>
  );
  // A relative's suggested spelling is what she came for.
  const spellingFirst = location.search.includes('from=');
  return (
    <Page
      title="People and Years"
      lead="What I have learned from your stories, so that I ask the right things. Change whatever is wrong."
    >
      {spellingFirst && spelling}
      <Loaded query={life} loading="Finding your people..." failure="We could not load your people and years">
        {(found) => <PeopleAndYearsCards life={found} />}
      </Loaded>
      {!spellingFirst && spelling}
    </Page>
  );
}
