import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { m } from '#messages';
import { type Correction, MAX_PLACES, type Place } from '../../../../schema/names';
import type { Respelling } from '../../../../schema/requests/names';
import { Actions, Button } from '../../../ui/button';
import { FailureNotice } from '../../../ui/failure-notice';
import { correctName } from './api';

export interface Found extends Respelling {
  places: Place[];
}

interface ChoiceProps {
  found: Found;
  onDone: (correction: Correction) => void;
  onBack: () => void;
}

export function focusOnArrival(element: HTMLElement | null): void {
  element?.focus();
}

export function PlaceChoice({ found: { places, ...respelling }, onDone, onBack }: ChoiceProps): ReactNode {
  const [ticked, setTicked] = useState(new Set(places.filter(({ likely }) => likely)));
  const correct = useMutation({
    mutationFn: () => correctName(respelling, [...ticked]),
    onSuccess: onDone,
    retry: false,
  });
  const toggle = (place: Place): void => {
    const next = new Set(ticked);
    if (!next.delete(place)) next.add(place);
    setTicked(next);
  };
  return (
    <div className="space-y-4">
      <h2 ref={focusOnArrival} tabIndex={-1} className="text-heading">
        {m.place_choice_change_to({ from: respelling.from, to: respelling.to })}
      </h2>
      <p>
        {m.place_choice_uncheck_any_that()}
        {places.some(({ likely }) => !likely) && ` ${m.place_choice_we_have_not()}`}
        {places.length === MAX_PLACES && ` ${m.place_choice_these_are_first({ count: MAX_PLACES })}`}
      </p>
      {places.map((place) => (
        <label
          key={`${place.answerId} ${place.at}`}
          className="flex min-h-14 cursor-pointer items-center gap-4 rounded-xl border-2 border-rule px-4 py-2.5 has-checked:border-oxblood"
        >
          <input
            type="checkbox"
            className="size-6 flex-none accent-oxblood"
            checked={ticked.has(place)}
            onChange={() => toggle(place)}
          />
          <span dir="auto" className="min-w-0">
            {place.within && <span className="block text-small font-semibold text-faded">{place.within}</span>}
            {place.before}
            <mark className="bg-oxblood-wash font-bold text-ink">{place.found}</mark>
            {place.after}
          </span>
        </label>
      ))}
      {correct.error && <FailureNotice title={m.place_choice_we_could_not()} error={correct.error} />}
      {ticked.size === 0 && <p>{m.place_choice_check_at_least()}</p>}
      <Actions>
        <Button
          look="primary"
          disabled={ticked.size === 0}
          busy={correct.isPending && m.place_choice_correcting()}
          onPress={() => correct.mutate()}
        >
          {m.place_choice_correct_place({ count: ticked.size })}
        </Button>
        <Button onPress={onBack}>{m.place_choice_go_back()}</Button>
      </Actions>
    </div>
  );
}
