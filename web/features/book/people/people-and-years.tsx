import { Pencil, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type LifePerson, type PeopleAndYears, RELATION_CHOICES } from '../../../../schema/life';
import { Actions, Button } from '../../../ui/button';
import { Card } from '../../../ui/card';
import { Dialog } from '../../../ui/dialog';
import { EventForm, HerselfForm, NEVER_HAD, PersonForm } from './entry-forms';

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
    <li className="flex items-center justify-between gap-3 border-t border-rule py-3">
      <p className="min-w-0 wrap-anywhere">
        <span className="block font-serif text-lead">{title}</span>{' '}
        <span className="text-small text-faded">{notes.filter(Boolean).join(' · ')}</span>
      </p>
      <Button size="small" icon={Pencil} className="flex-none" onPress={onChange}>
        Change<span className="sr-only"> {title}</span>
      </Button>
    </li>
  );
}

/** Nearest kin first, and those who are only a name last. */
function closeness({ relation }: LifePerson): number {
  const place = RELATION_CHOICES.indexOf(relation ?? '');
  return place >= 0 ? place : RELATION_CHOICES.length + Number(!relation);
}

export function PeopleAndYearsCards({ life }: { life: PeopleAndYears }): ReactNode {
  const [open, setOpen] = useState<{ title: string; form: ReactNode }>();
  const onDone = (): void => setOpen(undefined);
  const opens = (title: string, form: ReactNode) => (): void => setOpen({ title, form });
  const { born, never, people, events } = life;
  const birth = [born.year && `in ${born.year}`, born.place && `in ${born.place}`].filter(Boolean).join(', ');
  return (
    <>
      <Card className="space-y-3">
        <h2 className="text-heading">Your people</h2>
        {people.length === 0 && <p>They will appear here as you speak of them.</p>}
        <ul>
          {people
            .toSorted((a, b) => closeness(a) - closeness(b))
            .map((person) => {
              const { id, name, relation, dead, leaveAlone } = person;
              const title = name ?? `Your ${relation}`;
              const notes = [
                name && relation && `Your ${relation}`,
                dead && 'Has died',
                leaveAlone && 'Never brought up',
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
        <Button icon={Plus} onPress={opens('Add someone', <PersonForm onDone={onDone} />)}>
          Add Someone
        </Button>
      </Card>
      <Card className="space-y-3">
        <h2 className="text-heading">Your years</h2>
        <ul>
          <Row
            title={birth ? `Born ${birth}` : 'When and where you were born'}
            notes={never.map((kin) => NEVER_HAD[kin])}
            onChange={opens('About you', <HerselfForm life={life} onDone={onDone} />)}
          />
          {events.map((event) => (
            <Row
              key={event.id}
              title={event.what}
              notes={[event.kind === 'move' ? 'Lived there' : 'Work', event.year !== null && `from ${event.year}`]}
              onChange={opens(event.what, <EventForm kind={event.kind} event={event} onDone={onDone} />)}
            />
          ))}
        </ul>
        <Actions>
          <Button icon={Plus} onPress={opens('Add a place you lived', <EventForm kind="move" onDone={onDone} />)}>
            Add a Place
          </Button>
          <Button icon={Plus} onPress={opens('Add work you did', <EventForm kind="work" onDone={onDone} />)}>
            Add Work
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
