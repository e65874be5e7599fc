import { type ReactNode, useState } from 'react';
import { m } from '#messages';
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
import { relationName } from './relation-name';

type Event = PeopleAndYears['events'][number];

export const NEVER_HAD: Record<Kin, string> = {
  sibling: m.entry_forms_i_had_no(),
  partner: m.entry_forms_i_never_had(),
  child: m.entry_forms_i_had_no_children(),
};

const FAILED = m.could_not_save();

function notAYear(year: string): Fault | false {
  const message = m.entry_forms_give_year_in();
  return !/^\s*(?:\d{4})?\s*$/.test(year) && { field: 'year', title: m.entry_forms_check_year(), message };
}

function Save({ sending, remove }: { sending: boolean; remove?: () => Promise<void> }): ReactNode {
  return (
    <Actions>
      <Button type="submit" look="primary" busy={sending && m.saving()}>
        {m.save()}
      </Button>
      {remove && (
        <ActionButton look="quiet" act={remove} repeatable>
          {m.entry_forms_remove_from_this()}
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
    check: ({ name, relation }) => [required('name', name + relation, m.entry_forms_name_or_choose())],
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
    { value: '', label: m.entry_forms_someone_else() },
    ...relations.map((value) => ({ value, label: relationName(value, m.relation_mine) })),
  ];
  return (
    <Form form={form}>
      <TextField
        {...form.field('name')}
        label={m.entry_forms_name()}
        defaultValue={person?.name ?? ''}
        autoComplete="off"
      />
      <Select
        {...form.field('relation')}
        label={m.entry_forms_who_this_is()}
        options={options}
        defaultValue={person?.relation ?? ''}
      />
      <Toggle name="dead" label={m.chapters_has_died()} defaultChecked={person?.dead} />
      <Toggle
        name="leaveAlone"
        label={m.entry_forms_never_bring_this()}
        hint={m.entry_forms_you_can_still()}
        defaultChecked={person?.leaveAlone}
      />
      <Save
        sending={form.sending}
        remove={person && (() => removeEntry(id, person.name ?? relationName(person.relation ?? '')).then(onDone))}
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
  const label = kind === 'move' ? m.entry_forms_place() : m.entry_forms_work();
  const form = useForm({
    keepAs: `${kind} ${event?.id ?? 'new'}`,
    fields: ['what', 'year'],
    failureTitle: FAILED,
    check: ({ what, year }) => [
      required('what', what, kind === 'move' ? m.entry_forms_the_place() : m.entry_forms_the_work()),
      notAYear(year),
    ],
    submit: ({ what, year }) =>
      changeEntry(id, changedIn(event, { kind, what, year: Number(year) || null })).then(onDone),
  });
  return (
    <Form form={form}>
      <TextField {...form.field('what')} label={label} defaultValue={event?.what} autoComplete="off" />
      <TextField
        {...form.field('year')}
        label={m.entry_forms_from_what_year()}
        hint={m.entry_forms_if_you_know()}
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
      <TextField
        {...form.field('year')}
        label={m.entry_forms_year_of_birth()}
        inputMode="numeric"
        defaultValue={born.year ?? ''}
      />
      <TextField
        {...form.field('place')}
        label={m.entry_forms_place_of_birth()}
        defaultValue={born.place ?? ''}
        autoComplete="off"
      />
      {KIN.map((kin) => (
        <Toggle key={kin} name={kin} label={NEVER_HAD[kin]} defaultChecked={never.includes(kin)} />
      ))}
      <Save sending={form.sending} />
    </Form>
  );
}
