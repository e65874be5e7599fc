import { useQuery } from '@tanstack/react-query';
import { QrCode } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Listening } from '../../../../schema/listening';
import { counted } from '../../../lib/figures';
import { ActionButton } from '../../../ui/action-button';
import { Card } from '../../../ui/card';
import { Loaded } from '../../../ui/loading';
import { OrderWarning } from '../print/order-warning';
import { listeningQuery, setListening } from './api';
import { LinkList } from './link-list';

function standing({ on, links }: Listening): string {
  if (!on) return 'The codes are off.';
  if (links.length === 0) return 'The codes are on. Each story that you record will get one.';
  return `The codes are on for ${counted(links.filter(({ url, paused }) => url && !paused).length, 'story', 'stories')}.`;
}

function Controls({ listening }: { listening: Listening }): ReactNode {
  const outcome = (
    <>
      The codes in books already printed or downloaded will never play again, even if you turn codes back on. Your
      recordings stay in your account.
      <OrderWarning codeIds={listening.links.map(({ answerId }) => answerId)} />
    </>
  );
  const ask = {
    title: 'Stop all the codes?',
    keepLabel: 'Keep Them Working',
    confirmLabel: 'Stop Them for Good',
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
          {listening.on ? 'Stop All Codes' : 'Turn On Codes'}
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
      <h2 className="text-heading">Your Voice in the Book</h2>
      <p className="max-w-prose text-small text-faded">
        We can print a small square code beside each story you recorded. Anyone who has the book can point a phone’s
        camera at it and hear the whole recording. If you cut words from a story, its code is paused until you say
        otherwise.
      </p>
      <Loaded query={query} loading="Loading..." failure="We could not load your listening codes">
        {(listening) => <Controls listening={listening} />}
      </Loaded>
    </Card>
  );
}
