import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '#messages';
import { RELATION_CHOICES } from '../../../../../schema/life';
import { MOST_PREPARED, ofKind, type PreparedItem } from '../../../../../schema/prepared';
import { ActionButton } from '../../../../ui/action-button';
import { Button } from '../../../../ui/button';
import { Card } from '../../../../ui/card';
import { TextArea, TextField } from '../../../../ui/field';
import { Form } from '../../../../ui/form';
import { Select } from '../../../../ui/select';
import { Toggle } from '../../../../ui/toggle';
import { required, useForm } from '../../../../ui/use-form';
import { addPerson, addQuestion, removeItem } from './api';
import { aboutPerson, relationName } from './wording';

export interface ListProps {
  token: string;
  items: PreparedItem[];
}

const RELATIONS = [
  { value: '', label: m.prepared_lists_someone_else() },
  ...RELATION_CHOICES.map((one) => ({ value: one, label: relationName(one) })),
];

function Rows({ token, rows }: { token: string; rows: { id: string; text: string; hint: string }[] }): ReactNode {
  if (rows.length === 0) return null;
  return (
    <ul className="divide-y divide-rule border-y border-rule">
      {rows.map(({ id, text, hint }) => (
        <li key={id} className="flex flex-wrap items-center gap-x-3 py-2">
          <p className="min-w-0 grow basis-40 wrap-anywhere">
            <bdi className="font-semibold">{text}</bdi>
            <span className="block text-small text-faded">{hint}</span>
          </p>
          <ActionButton look="quiet" about={text} repeatable act={() => removeItem(token, id)}>
            {m.remove()}
          </ActionButton>
        </li>
      ))}
    </ul>
  );
}

export function PeopleList({ token, items }: ListProps): ReactNode {
  const form = useForm({
    keepAs: `prepared person ${token.slice(0, 8)}`,
    fields: ['name', 'relation', 'dead'],
    failureTitle: m.prepared_lists_could_not_add(),
    check: ({ name }) => [required('name', name, m.prepared_lists_persons_name())],
    submit: async ({ name, relation, dead }, element) => {
      await addPerson(token, { name, relation, dead: dead !== '' });
      element.reset();
    },
  });
  return (
    <Card className="space-y-5">
      <h2 className="text-heading">{m.prepared_lists_their_people()}</h2>
      <p className="text-faded">{m.prepared_lists_so_that_we({ most: MOST_PREPARED.person })}</p>
      <Rows
        token={token}
        rows={ofKind(items, 'person').map((one) => ({ id: one.id, text: one.name, hint: aboutPerson(one) }))}
      />
      <Form form={form} autoComplete="off">
        <div className="grid gap-5 sm:grid-cols-2">
          <TextField {...form.field('name')} label={m.prepared_lists_persons_name_2()} />
          <Select {...form.field('relation')} label={m.prepared_lists_who_this_is()} options={RELATIONS} />
        </div>
        <Toggle name="dead" label={m.prepared_lists_this_person_has()} />
        <Button type="submit" icon={Plus} busy={form.sending && m.adding()}>
          {m.prepared_lists_add_this_person()}
        </Button>
      </Form>
    </Card>
  );
}

export function QuestionList({ token, items }: ListProps): ReactNode {
  const photos = ofKind(items, 'photo').map(({ id }, index) => ({
    value: id,
    label: m.shop_photo({ index: index + 1 }),
  }));
  const form = useForm({
    keepAs: `prepared question ${token.slice(0, 8)}`,
    fields: ['question', 'photoId'],
    failureTitle: m.prepared_lists_could_not_add_your(),
    check: ({ question }) => [required('question', question, m.prepared_lists_your_question())],
    submit: async (question, element) => {
      await addQuestion(token, question);
      element.reset();
    },
  });
  const rows = ofKind(items, 'question').map(({ id, question, photoId }, index) => ({
    id,
    text: question,
    hint: [index === 0 && m.prepared_lists_asked_first(), photos.find(({ value }) => value === photoId)?.label]
      .filter(Boolean)
      .join(' · '),
  }));
  return (
    <Card className="space-y-5">
      <h2 className="text-heading">{m.prepared_lists_first_questions()}</h2>
      <p className="text-faded">{m.prepared_lists_first_is_asked({ most: MOST_PREPARED.question })}</p>
      <Rows token={token} rows={rows} />
      <Form form={form}>
        <TextArea
          {...form.field('question')}
          label={m.prepared_lists_your_question_2()}
          hint={m.prepared_lists_such_as_what()}
          rows={3}
        />
        {photos.length > 0 && (
          <Select
            {...form.field('photoId')}
            label={m.prepared_lists_show_photo_with()}
            options={[{ value: '', label: m.prepared_lists_no_photo() }, ...photos]}
          />
        )}
        <Button type="submit" icon={Plus} busy={form.sending && m.adding()}>
          {m.prepared_lists_add_this_question()}
        </Button>
      </Form>
    </Card>
  );
}
