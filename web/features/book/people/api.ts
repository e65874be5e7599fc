import { queryOptions } from '@tanstack/react-query';
import { m } from '#messages';
import type { PeopleAndYears } from '../../../../schema/life';
import type { LifeChange } from '../../../../schema/requests/life';
import { api, json } from '../../../lib/api';
import { STORY, showChange } from '../../../lib/query-client';
import { toast } from '../../../ui/toast';

export const lifeQuery = queryOptions({
  queryKey: [STORY, 'people-and-years'],
  queryFn: (): Promise<PeopleAndYears> => json(api['people-and-years'].$get()),
  staleTime: 0,
});

export async function changeEntry(id: string, change: LifeChange): Promise<void> {
  await showChange(
    lifeQuery.queryKey,
    await json(api['people-and-years'][':id'].$put({ param: { id }, json: change })),
  );
}

export async function removeEntry(id: string, label: string): Promise<void> {
  await changeEntry(id, { removed: true });
  const run = (): void =>
    void changeEntry(id, { removed: false }).catch(() =>
      toast({ tone: 'problem', title: m.people_api_we_could_not() }),
    );
  toast({
    title: m.people_api_is_off_this({ label }),
    text: m.people_api_your_stories_are(),
    milliseconds: 15_000,
    action: { label: m.undo(), run },
  });
}

/** So that what she left alone stays tied to the answers that told it. */
export function changedIn<Fields extends object>(before: Partial<Fields> | undefined, after: Fields): Partial<Fields> {
  const changed = Object.entries(after).filter(([name, value]) => value !== before?.[name as keyof Fields]);
  return Object.fromEntries(changed) as Partial<Fields>;
}
