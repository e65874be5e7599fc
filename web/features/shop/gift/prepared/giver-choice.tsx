import { type ReactNode, useState } from 'react';
import { m } from '#messages';
import type { GiverPlace } from '../../../../../schema/prepared';
import { Button } from '../../../../ui/button';
import { Card } from '../../../../ui/card';
import { Choices } from '../../../../ui/choices';
import { Form } from '../../../../ui/form';
import { useForm } from '../../../../ui/use-form';
import { placeGiver } from './api';

const PLACES: { value: GiverPlace; label: string; hint: string }[] = [
  {
    value: 'helper',
    label: m.giver_choice_yes_as_my(),
    hint: m.giver_choice_reads_what_you(),
  },
  {
    value: 'reader',
    label: m.giver_choice_yes_to_read(),
    hint: m.giver_choice_sees_stories_that(),
  },
  { value: 'none', label: m.giver_choice_no_not_now(), hint: m.giver_choice_sees_nothing_and() },
];

interface GiverChoiceProps {
  id: string;
  giver: string;
  email: string;
  onDone: (outcome: string) => void;
}

/** Nothing is chosen for her. */
export function GiverChoice({ id, giver, email, onDone }: GiverChoiceProps): ReactNode {
  const [place, setPlace] = useState<GiverPlace | ''>('');
  const form = useForm({
    fields: ['place'],
    failureTitle: m.giver_choice_we_could_not(),
    check: () => [
      place === '' && { field: 'place', title: m.missing_information(), message: m.giver_choice_choose_one_of() },
    ],
    submit: async () => {
      if (!place) return;
      const outcome = place === 'none' ? m.giver_choice_sees_none_of({ giver }) : m.giver_choice_is_invited({ giver });
      const isNew = await placeGiver(id, place);
      onDone(m.giver_choice_you_can_change({ outcome: isNew ? outcome : m.giver_choice_you_had_already() }));
    },
  });
  return (
    <Card className="space-y-5">
      <h2 className="text-heading wrap-anywhere">{m.giver_choice_should_stay({ giver })}</h2>
      <p className="wrap-anywhere text-faded">{m.giver_choice_for_now_sees({ giver, email })}</p>
      <Form form={form}>
        <Choices<GiverPlace | ''>
          legend={m.giver_choice_your_choice()}
          name="place"
          options={PLACES}
          value={place}
          onChange={setPlace}
        />
        <Button type="submit" look="primary" busy={form.sending && m.saving()}>
          {m.giver_choice_save_my_choice()}
        </Button>
      </Form>
    </Card>
  );
}
