import { type ReactNode, useState } from 'react';
import {
  HERSELF,
  KIN,
  type Kin,
  type LifePerson,
  type PeopleAndYears,
  RELATION_CHOICES,
} from '../../../../schema/life';
import { ActionButton } from '../../../ui/action-button';
import { Actions, Button } from '../../../ui/button';
import type { Fault } from '../../../ui/error-summary';
import { TextField } from '../../../ui/field';
import { Form } from '../../../ui/form';
import { Select } from '../../../ui/select';
import { Toggle } from '../../../ui/toggle';
import { required, useForm } from '../../../ui/use-form';
import { changedIn, changeEntry, removeEntry } from './api';

type Event = PeopleAndYears['events'][number];

export const NEVER_HAD: Record<Kin, string> = {
  sibling: 'I had no brothers or sisters',
  partner: 'I never had a husband, wife or partner',
  child: 'I had no children',
};

const FAILED = 'We could not save that';

function notAYear(year: string): Fault | false {
  const message = 'Please give the year in four figures, such as 1958.';
  return !/^\s*(?:\d{4})?\s*$/.test(year) && { field: 'year', title: 'Check the year', message };
}

function Save({ sending, remove }: { sending: boolean; remove?: () => Promise<void> }): ReactNode {
  return (
    <Actions>
      <Button type="submit" look="primary" busy={sending && 'Saving...'}>
        Save
      </Button>
      {remove && (
        <ActionButton look="quiet" act={remove} repeatable>
          Remove From This Page
        </ActionButton>
      )}
    </Actions>
  );
}

export function PersonForm({ person, onDone }: { person?: LifePerson; onDone: () => void }): ReactNode {
  const [id] = useState(() => person?.id ?? crypto.randomUUID());
  const form = useForm({
    keepAs: `person ${person?.id ?? 'new'}`,
    fields: ['name', 'relation', 'dead', 'leaveAlone'],
    failureTitle: FAILED,
    check: ({ name, relation }) => [required('name', name + relation, 'a name, or choose who this is')],
    submit: async ({ name, relation, dead, leaveAlone }) => {
      const given = {
        name: name.trim() || null,
        relation: relation || null,
        dead: dead !== '',
        leaveAlone: leaveAlone !== '',
      };
      await changeEntry(id, changedIn(person, given)).then(onDone);
    },
  });
  const relations = [...new Set([person?.relation ?? [], ...RELATION_CHOICES].flat())];
  const options = [
    { value: '', label: 'Someone else' },
    ...relations.map((value) => ({ value, label: `My ${value}` })),
  ];
  return (
    <Form form={form}>
      <TextField {...form.field('name')} label="Name" defaultValue={person?.name ?? ''} autoComplete="off" />
      <Select {...form.field('relation')} label="Who this is" options={options} defaultValue={person?.relation ?? ''} />
      <Toggle name="dead" label="Has died" defaultChecked={person?.dead} />
      <Toggle
        name="leaveAlone"
        label="Never bring this person up"
        hint="You can still speak of them yourself."
        defaultChecked={person?.leaveAlone}
      />
      <Save
        sending={form.sending}
        remove={person && (() => removeEntry(id, person.name ?? `Your ${person.relation}`).then(onDone))}
      />
    </Form>
  );
}

export function EventForm({
  kind,
  event,
  onDone,
}: {
  kind: Event['kind'];
  event?: Event;
  onDone: () => void;
}): ReactNode {
  const [id] = useState(() => event?.id ?? crypto.randomUUID());
  const label = kind === 'move' ? 'Place' : 'Work';
  const form = useForm({
    keepAs: `${kind} ${event?.id ?? 'new'}`,
    fields: ['what', 'year'],
    failureTitle: FAILED,
    check: ({ what, year }) => [required('what', what, `the ${label.toLowerCase()}`), notAYear(year)],
    submit: ({ what, year }) =>
      changeEntry(id, changedIn(event, { kind, what, year: Number(year) || null })).then(onDone),
  });
  return (
    <Form form={form}>
      <TextField {...form.field('what')} label={label} defaultValue={event?.what} autoComplete="off" />
      <TextField
        {...form.field('year')}
        label="From what year"
        hint="If you know it."
        inputMode="numeric"
        defaultValue={event?.year ?? ''}
      />
      <Save sending={form.sending} remove={event && (() => removeEntry(id, event.what).then(onDone))} />
    </Form>
  );
}

export function HerselfForm({
  life: { born, never },
  onDone,
}: {
  life: PeopleAndYears;
  onDone: () => void;
}): ReactNode {
  const form = useForm({
    keepAs: 'born',
    fields: ['year', 'place', ...KIN],
    failureTitle: FAILED,
    check: ({ year }) => [notAYear(year)],
    submit: async (values) => {
      const none = KIN.filter((kin) => values[kin] !== '');
      const birth = changedIn(born, { year: Number(values.year) || null, place: values.place.trim() || null });
      await changeEntry(HERSELF, {
        ...birth,
        ...(none.join() !== KIN.filter((kin) => never.includes(kin)).join() && { never: none }),
      });
      onDone();
    },
  });
  return (
    <Form form={form}>
      <TextField {...form.field('year')} label="Year of birth" inputMode="numeric" defaultValue={born.year ?? ''} />
      <TextField {...form.field('place')} label="Place of birth" defaultValue={born.place ?? ''} autoComplete="off" />
      {KIN.map((kin) => (
        <Toggle key={kin} name={kin} label={NEVER_HAD[kin]} defaultChecked={never.includes(kin)} />
      ))}
      <Save sending={form.sending} />
    </Form>
  );
}
