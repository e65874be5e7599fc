import { type ReactNode, useState } from 'react';
import { m } from '#messages';
import type { Family, HelperAction } from '../../../../schema/family';
import { api, json } from '../../../lib/api';
import { dayOf } from '../../../lib/figures';
import { refreshStory } from '../../../lib/query-client';
import { ActionButton } from '../../../ui/action-button';
import { Badge } from '../../../ui/badge';
import { Actions, Button, ButtonLink } from '../../../ui/button';
import { setVisibility } from '../../answering/responses/api';
import { undoCorrection } from '../../book/names/api';
import { undoTranslation } from '../../translations/api';
import { refreshFamily } from '../api';
import { CarefulButton } from '../careful-button';
import { Rows, Section } from '../section';

const AT_ONCE = 5;

function Undo({ deed: { kind, subjectId: id, about } }: { deed: HelperAction }): ReactNode {
  if (kind === 'files') {
    return (
      <ButtonLink href="/bring" size="small">
        {m.helper_actions_see_it_or()}
      </ButtonLink>
    );
  }
  if (kind === 'phone') {
    return (
      <ButtonLink href="/phone" size="small">
        {m.helper_actions_see_or_change()}
      </ButtonLink>
    );
  }
  if (!id) return <Badge>{m.recent_changes_undone()}</Badge>;
  if (kind === 'spelling') {
    return (
      <ActionButton
        about={about ?? ''}
        act={() => undoCorrection(id).then(refreshFamily)}
        done={m.helper_actions_old_spelling_is()}
      >
        {m.undo()}
      </ActionButton>
    );
  }
  if (kind === 'translation') {
    return (
      <CarefulButton
        label={m.undo()}
        about={about ?? ''}
        title={m.translations_undo_this_translation()}
        keepLabel={m.helper_actions_leave_it_as()}
        confirmLabel={m.recent_changes_undo_it()}
        change={() => undoTranslation(id)}
      >
        {m.translations_what_was_typed()}
      </CarefulButton>
    );
  }
  if (kind === 'private') {
    return (
      <CarefulButton
        label={m.helper_actions_share_it_again()}
        about={about ?? ''}
        title={m.helper_actions_share_this_story()}
        keepLabel={m.helper_actions_keep_it_private()}
        confirmLabel={m.helper_actions_share_it_again()}
        change={() => setVisibility(id, 'family')}
      >
        {m.helper_actions_it_will_be()}
      </CarefulButton>
    );
  }
  return (
    <CarefulButton
      label={m.helper_actions_remove_this_story()}
      about={about ?? ''}
      title={m.helper_actions_remove_question()}
      keepLabel={m.helper_actions_keep_my_story()}
      confirmLabel={m.helper_actions_remove_this_story()}
      change={() => json(api.responses[':id'].$delete({ param: { id } })).then(refreshStory)}
    >
      {m.helper_actions_its_words_its()}
    </CarefulButton>
  );
}

export function HelperActions({ helperActions }: Pick<Family, 'helperActions'>): ReactNode {
  const [shown, setShown] = useState(AT_ONCE);
  if (helperActions.length === 0) return null;
  return (
    <Section title={m.helper_actions_what_your_helpers()}>
      <Rows>
        {helperActions.slice(0, shown).map((deed) => (
          <li key={`${deed.at} ${deed.action}`}>
            <div>
              <p className="font-semibold">{deed.action}</p>
              <p className="text-small text-faded">
                {deed.by} · {dayOf(deed.at)}
              </p>
            </div>
            {deed.about && <p>{deed.about}</p>}
            {['story', 'translation'].includes(deed.kind) && deed.opening && (
              <p className="font-serif text-faded">{deed.opening}</p>
            )}
            <Actions>
              <Undo deed={deed} />
            </Actions>
          </li>
        ))}
      </Rows>
      {helperActions.length > shown && (
        <Button onPress={() => setShown(shown * 4)}>{m.helper_actions_show_earlier()}</Button>
      )}
    </Section>
  );
}
