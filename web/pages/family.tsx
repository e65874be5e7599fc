import { useQuery } from '@tanstack/react-query';
import { type ReactNode, use } from 'react';
import { familyQuery } from '../features/family/api';
import { circlesQuery } from '../features/family/circle-api';
import { CircleList } from '../features/family/circle-list';
import { InviteForm } from '../features/family/invite-form';
import { Members, StewardActions } from '../features/family/members';
import { News } from '../features/family/news';
import { AuthorContext } from '../lib/session';
import { Loaded } from '../ui/loading';
import { Page } from '../ui/page';

function OwnCircle(): ReactNode {
  return (
    <Loaded query={useQuery(familyQuery)} loading="Finding your family..." failure="We could not open your circle">
      {(family) => (
        <>
          <News family={family} />
          <Members members={family.members} />
          <InviteForm givers={family.givers} />
          <StewardActions stewardActions={family.stewardActions} />
        </>
      )}
    </Loaded>
  );
}

export default function FamilyPage(): ReactNode {
  const author = use(AuthorContext);
  const circles = useQuery(circlesQuery);
  return (
    <Page title="Family" lead={author && 'Nothing is shared until you invite someone, and you stay in charge.'}>
      <Loaded query={circles} loading="Finding shared stories..." failure="We could not find the shared stories">
        {(found) => (!author || found.length > 0) && <CircleList circles={found} />}
      </Loaded>
      {author && <OwnCircle />}
    </Page>
  );
}
