import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { m } from '#messages';
import { namesQuery } from '../features/book/names/api';
import { NameCorrector } from '../features/book/names/name-corrector';
import { lifeQuery } from '../features/book/people/api';
import { PeopleAndYearsCards } from '../features/book/people/people-and-years';
import { Loaded } from '../ui/loading';
import { Page } from '../ui/page';

export default function NamesPage(): ReactNode {
  const [life, names] = [useQuery(lifeQuery), useQuery(namesQuery)];
  const spelling = (
    <Loaded query={names} loading={m.names_page_finding_your_names()} failure={m.names_page_we_could_not()}>
      {(list) => <NameCorrector list={list} />}
    </Loaded>
  );
  // A relative's suggested spelling is what she came for.
  const spellingFirst = location.search.includes('from=');
  return (
    <Page title={m.names_page_people_and_years()} lead={m.names_page_what_i_have()}>
      {spellingFirst && spelling}
      <Loaded query={life} loading={m.names_page_finding_your_people()} failure={m.names_page_we_could_not_load()}>
        {(found) => <PeopleAndYearsCards life={found} />}
      </Loaded>
      {!spellingFirst && spelling}
    </Page>
  );
}
