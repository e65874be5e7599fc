import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { type Correction, MAX_PLACES, type Place } from '../../../../schema/names';
import type { Respelling } from '../../../../schema/requests/names';
import { counted } from '../../../lib/figures';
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
        Change “{respelling.from}” to “{respelling.to}”?
      </h2>
      <p>
        Uncheck any that should stay as they are.
        {places.some(({ likely }) => !likely) && ' We have not checked those that look like ordinary words.'}
        {places.length === MAX_PLACES &&
          ` These are the first ${counted(MAX_PLACES, 'place')}; look again for the rest.`}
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
      {correct.error && <FailureNotice title="We could not correct the name" error={correct.error} />}
      {ticked.size === 0 && <p>Check at least one place to correct.</p>}
      <Actions>
        <Button
          look="primary"
          disabled={ticked.size === 0}
          busy={correct.isPending && 'Correcting...'}
          onPress={() => correct.mutate()}
        >
          Correct {counted(ticked.size, 'Place')}
        </Button>
        <Button onPress={onBack}>Go Back</Button>
      </Actions>
    </div>
  );
}
