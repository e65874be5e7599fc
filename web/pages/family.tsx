import { useQuery } from '@tanstack/react-query';
import { type ReactNode, use } from 'react';
import { m } from '#messages';
import { familyQuery } from '../features/family/api';
import { circlesQuery } from '../features/family/circle-api';
import { CircleList } from '../features/family/circle-list';
import { HelperActions } from '../features/family/helper/helper-actions';
import { InviteForm } from '../features/family/invite-form';
import { Members, StewardActions } from '../features/family/members';
import { News } from '../features/family/news';
import { VoicesLeftBehind } from '../features/family/voices/own-voices';
import { VoicesToAccept } from '../features/family/voices/voices-to-accept';
import { AuthorContext } from '../lib/session';
import { Loaded } from '../ui/loading';
import { Page } from '../ui/page';

function OwnCircle(): ReactNode {
  return (
    <Loaded
      query={useQuery(familyQuery)}
      loading={m.family_page_finding_your_family()}
      failure={m.family_page_we_could_not()}
    >
      {(family) => (
        <>
          <News family={family} />
          <VoicesToAccept />
          <HelperActions helperActions={family.helperActions} />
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
    <Page title={m.family_page_title()} lead={author && m.family_page_nothing_is_shared()}>
      <Loaded
        query={circles}
        loading={m.family_page_finding_shared_stories()}
        failure={m.family_page_we_could_not_find()}
      >
        {(found) => (!author || found.length > 0) && <CircleList circles={found} />}
      </Loaded>
      {circles.data && <VoicesLeftBehind circles={circles.data} />}
      {author && <OwnCircle />}
    </Page>
  );
}
