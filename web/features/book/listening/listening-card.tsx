import { useQuery } from '@tanstack/react-query';
import { QrCode } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '#messages';
import type { Listening } from '../../../../schema/listening';
import { ActionButton } from '../../../ui/action-button';
import { Card } from '../../../ui/card';
import { Loaded } from '../../../ui/loading';
import { OrderWarning } from '../print/order-warning';
import { listeningQuery, setListening } from './api';
import { LinkList } from './link-list';

function standing({ on, links }: Listening): string {
  if (!on) return m.listening_card_codes_are_off();
  if (links.length === 0) return m.listening_card_codes_are_on();
  return m.listening_card_codes_are_on_for({ count: links.filter(({ url, paused }) => url && !paused).length });
}

function Controls({ listening }: { listening: Listening }): ReactNode {
  const outcome = (
    <>
      {m.listening_card_codes_in_books()}
      <OrderWarning codeIds={listening.links.map(({ answerId }) => answerId)} />
    </>
  );
  const ask = {
    title: m.listening_card_stop_all_codes(),
    keepLabel: m.listening_card_keep_them_working(),
    confirmLabel: m.listening_card_stop_them_for(),
    outcome,
  };
  return (
    <>
      <p role="status" className="font-semibold">
        {standing(listening)}
      </p>
      <div className="flex flex-wrap gap-3">
        <ActionButton
          size="regular"
          icon={QrCode}
          repeatable
          act={() => setListening(!listening.on)}
          ask={listening.on ? ask : undefined}
        >
          {listening.on ? m.listening_card_stop_all_codes_2() : m.listening_card_turn_on_codes()}
        </ActionButton>
        {listening.links.length > 0 && <LinkList links={listening.links} />}
      </div>
    </>
  );
}

export function ListeningCard(): ReactNode {
  const query = useQuery(listeningQuery);
  return (
    <Card className="space-y-4">
      <h2 className="text-heading">{m.listening_card_your_voice_in()}</h2>
      <p className="max-w-prose text-small text-faded">{m.listening_card_we_can_print()}</p>
      <Loaded query={query} loading={m.listening_card_loading()} failure={m.listening_card_we_could_not()}>
        {(listening) => <Controls listening={listening} />}
      </Loaded>
    </Card>
  );
}
