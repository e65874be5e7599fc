import { Pencil, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { m } from '#messages';
import { type LifePerson, type PeopleAndYears, RELATION_CHOICES } from '../../../../schema/life';
import { Actions, Button } from '../../../ui/button';
import { Card } from '../../../ui/card';
import { Dialog } from '../../../ui/dialog';
import { EventForm, HerselfForm, NEVER_HAD, PersonForm } from './entry-forms';
import { relationName } from './relation-name';

function Row({
  title,
  notes,
  onChange,
}: {
  title: string;
  notes: (string | false | null)[];
  onChange: () => void;
}): ReactNode {
  return (
    <li className="flex flex-wrap items-center justify-between gap-3 border-t border-rule py-3">
      <p className="min-w-0 flex-1 basis-[9.5rem] wrap-anywhere">
        <span className="block font-serif text-lead">{title}</span>{' '}
        <span className="text-small text-faded">{notes.filter(Boolean).join(' · ')}</span>
      </p>
      <Button size="small" icon={Pencil} className="flex-none" onPress={onChange}>
        {m.people_and_years_change()}
        <span className="sr-only"> {title}</span>
      </Button>
    </li>
  );
}

/** Nearest kin first, and those who are only a name last. */
function closeness({ relation }: LifePerson): number {
  const place = RELATION_CHOICES.indexOf(relation ?? '');
  return place >= 0 ? place : RELATION_CHOICES.length + Number(!relation);
}

function birthOf({ year, place }: PeopleAndYears['born']): string {
  if (year && place) return m.people_and_years_born_when_and_where({ year, place });
  if (year) return m.people_and_years_born_when({ year });
  return place ? m.people_and_years_born_where({ place }) : m.people_and_years_when_and_where();
}

export function PeopleAndYearsCards({ life }: { life: PeopleAndYears }): ReactNode {
  const [open, setOpen] = useState<{ title: string; form: ReactNode }>();
  const onDone = (): void => setOpen(undefined);
  const opens = (title: string, form: ReactNode) => (): void => setOpen({ title, form });
  const { born, never, people, events } = life;

  return (
    <>
      <Card className="space-y-3">
        <h2 className="text-heading">{m.people_and_years_your_people()}</h2>
        {people.length === 0 && <p>{m.people_and_years_they_will_appear()}</p>}
        <ul>
          {people
            .toSorted((a, b) => closeness(a) - closeness(b))
            .map((person) => {
              const { id, name, relation, dead, leaveAlone } = person;
              const title = name ?? relationName(relation ?? '');
              const notes = [
                name && relation && relationName(relation),
                dead && m.chapters_has_died(),
                leaveAlone && m.people_and_years_never_brought_up(),
              ];
              return (
                <Row
                  key={id}
                  title={title}
                  notes={notes}
                  onChange={opens(title, <PersonForm person={person} onDone={onDone} />)}
                />
              );
            })}
        </ul>
        <Button icon={Plus} onPress={opens(m.people_and_years_add_someone(), <PersonForm onDone={onDone} />)}>
          {m.people_and_years_add_someone_2()}
        </Button>
      </Card>
      <Card className="space-y-3">
        <h2 className="text-heading">{m.people_and_years_your_years()}</h2>
        <ul>
          <Row
            title={birthOf(born)}
            notes={never.map((kin) => NEVER_HAD[kin])}
            onChange={opens(m.people_and_years_about_you(), <HerselfForm life={life} onDone={onDone} />)}
          />
          {events.map((event) => (
            <Row
              key={event.id}
              title={event.what}
              notes={[
                event.kind === 'move' ? m.people_and_years_lived_there() : m.entry_forms_work(),
                event.year !== null && m.people_and_years_from({ year: event.year }),
              ]}
              onChange={opens(event.what, <EventForm kind={event.kind} event={event} onDone={onDone} />)}
            />
          ))}
        </ul>
        <Actions>
          <Button
            icon={Plus}
            onPress={opens(m.people_and_years_add_place_you(), <EventForm kind="move" onDone={onDone} />)}
          >
            {m.people_and_years_add_place()}
          </Button>
          <Button
            icon={Plus}
            onPress={opens(m.people_and_years_add_work_you(), <EventForm kind="work" onDone={onDone} />)}
          >
            {m.people_and_years_add_work()}
          </Button>
        </Actions>
      </Card>
      {open && (
        <Dialog title={open.title} onClose={onDone}>
          {open.form}
        </Dialog>
      )}
    </>
  );
}
