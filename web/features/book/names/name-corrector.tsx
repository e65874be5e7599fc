import { useMutation } from '@tanstack/react-query';
import { Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Correction, NameList, Undone } from '../../../../schema/names';
import { counted } from '../../../lib/figures';
import { Button } from '../../../ui/button';
import { Card } from '../../../ui/card';
import { FailureNotice } from '../../../ui/failure-notice';
import { Notice } from '../../../ui/notice';
import { undoCorrection } from './api';
import { type Found, focusOnArrival, PlaceChoice } from './place-choice';
import { SpellingForm } from './spelling-form';

const BLANK = { from: '', to: '' };

function undoneNews({ restored, left }: Undone): string {
  const kept = left > 0 ? ` We left ${counted(left, 'place')} in answers that have changed since.` : '';
  return `The old spelling is back in ${counted(restored, 'place')}.${kept}`;
}

/** A relative's suggestion arrives in the address. */
function suggested(): typeof BLANK {
  const given = new URLSearchParams(location.search);
  return { from: given.get('from') ?? '', to: given.get('to') ?? '' };
}

export function NameCorrector({ list: { names, corrections } }: { list: NameList }): ReactNode {
  const [start, setStart] = useState(suggested);
  const [found, setFound] = useState<Found | null>(null);
  const [news, setNews] = useState('');
  const undo = useMutation({
    mutationFn: undoCorrection,
    onSuccess: (undone) => setNews(undoneNews(undone)),
    retry: false,
  });

  function review(next: Found): void {
    setNews('');
    setStart(next);
    setFound(next);
  }

  function finish({ to, places }: Correction): void {
    setFound(null);
    setStart(BLANK);
    setNews(`It now says “${to}” in ${counted(places, 'place')}, and in your book.`);
  }

  if (found) {
    return (
      <Card>
        <PlaceChoice found={found} onDone={finish} onBack={() => setFound(null)} />
      </Card>
    );
  }
  return (
    <>
      {news && (
        <div key={news} ref={focusOnArrival} tabIndex={-1}>
          <Notice tone="success" title={news} />
        </div>
      )}
      <Card className="space-y-4">
        <h2 className="text-heading">Fix a spelling</h2>
        <p className="text-faded">Fix a name once, and it is right in your responses and your book.</p>
        <SpellingForm key={start.from} start={start} onFound={review} />
      </Card>
      {corrections.length > 0 && (
        <Card className="space-y-4">
          <h2 className="text-heading">Your corrections</h2>
          {undo.error && <FailureNotice title="We could not undo that" error={undo.error} />}
          {corrections.map(({ id, from, to, places }) => (
            <div key={id} className="flex flex-wrap items-center justify-between gap-3">
              <p>
                “{from}” became “{to}” in {counted(places, 'place')}
              </p>
              <Button
                icon={Undo2}
                busy={undo.isPending && undo.variables === id && 'Undoing...'}
                onPress={() => undo.mutate(id)}
              >
                Undo<span className="sr-only"> {to}</span>
              </Button>
            </div>
          ))}
        </Card>
      )}
      <Card className="space-y-4">
        <h2 className="text-heading">Names in your story</h2>
        {names.length === 0 && <p>We have not found any names yet. You can still type one above.</p>}
        <div className="flex flex-wrap gap-3">
          {names
            .toSorted((a, b) => a.name.localeCompare(b.name))
            .map(({ name, count }) => (
              <Button key={name} onPress={() => setStart({ from: name, to: '' })}>
                {name} <span className="text-small font-normal text-faded">{counted(count, 'time')}</span>
              </Button>
            ))}
        </div>
      </Card>
    </>
  );
}
