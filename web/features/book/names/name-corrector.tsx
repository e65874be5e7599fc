import { useMutation, useQuery } from '@tanstack/react-query';
import { Undo2 } from 'lucide-react';
import { type ReactNode, use, useState } from 'react';
import { m } from '#messages';
import type { Correction, NameList, Undone } from '../../../../schema/names';
import { Button } from '../../../ui/button';
import { Card } from '../../../ui/card';
import { FailureNotice } from '../../../ui/failure-notice';
import { Notice } from '../../../ui/notice';
import { HelpedContext } from '../../answering/uploads/seat';
import { helpedQuery } from '../../family/helper/api';
import { undoCorrection } from './api';
import { type Found, focusOnArrival, PlaceChoice } from './place-choice';
import { SpellingForm } from './spelling-form';

const BLANK = { from: '', to: '' };

function undoneNews({ restored, left }: Undone): string {
  const back = m.name_corrector_old_spelling_is({ count: restored });
  return left > 0 ? `${back} ${m.name_corrector_we_left_place({ count: left })}` : back;
}

/** A relative's suggestion arrives in the address. */
function suggested(): typeof BLANK {
  const given = new URLSearchParams(location.search);
  return { from: given.get('from') ?? '', to: given.get('to') ?? '' };
}

export function NameCorrector({ list: { names, corrections } }: { list: NameList }): ReactNode {
  // A helper's page has already asked whose story this is.
  const helped = useQuery({ ...helpedQuery(use(HelpedContext)?.id ?? ''), enabled: false }).data?.firstName;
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
    setNews(
      helped
        ? m.name_corrector_it_now_says_helped({ to, count: places, name: helped })
        : m.name_corrector_it_now_says({ to, count: places }),
    );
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
        <h2 className="text-heading">{m.name_corrector_fix_spelling()}</h2>
        <p className="text-faded">
          {helped ? m.name_corrector_fix_name_once_helped({ name: helped }) : m.name_corrector_fix_name_once()}
        </p>
        <SpellingForm key={start.from} start={start} onFound={review} />
      </Card>
      {corrections.length > 0 && (
        <Card className="space-y-4">
          <h2 className="text-heading">{m.name_corrector_your_corrections()}</h2>
          {undo.error && <FailureNotice title={m.name_corrector_we_could_not()} error={undo.error} />}
          {corrections.map(({ id, from, to, places }) => (
            <div key={id} className="flex flex-wrap items-center justify-between gap-3">
              <p>{m.name_corrector_became_in_place({ from, to, count: places })}</p>
              <Button
                icon={Undo2}
                busy={undo.isPending && undo.variables === id && m.name_corrector_undoing()}
                onPress={() => undo.mutate(id)}
              >
                {m.undo()}
                <span className="sr-only"> {to}</span>
              </Button>
            </div>
          ))}
        </Card>
      )}
      <Card className="space-y-4">
        <h2 className="text-heading">
          {helped ? m.name_corrector_names_in_story_helped({ name: helped }) : m.name_corrector_names_in_story()}
        </h2>
        {names.length === 0 && <p>{m.name_corrector_we_have_not()}</p>}
        <div className="flex flex-wrap gap-3">
          {names
            .toSorted((a, b) => a.name.localeCompare(b.name))
            .map(({ name, count }) => (
              <Button key={name} onPress={() => setStart({ from: name, to: '' })}>
                {name} <span className="text-small font-normal text-faded">{m.name_corrector_time({ count })}</span>
              </Button>
            ))}
        </div>
      </Card>
    </>
  );
}
