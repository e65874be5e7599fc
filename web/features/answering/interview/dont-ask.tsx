import { Hand } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { m } from '#messages';
import type { AskedQuestion } from '../../../../schema/answers';
import { Button } from '../../../ui/button';
import { toast } from '../../../ui/toast';

// It is of no use without the network, so it need not be in the first download. Failing must not take her question away.
const DontAskDialog = lazy(() =>
  import('./dont-ask-dialog').catch(() => {
    toast({ tone: 'problem', title: m.dont_ask_that_needs_internet(), text: m.dont_ask_you_can_still() });
    return { default: () => null };
  }),
);

export function DontAsk(props: { question: AskedQuestion; onDone: () => void }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button look="quiet" size="small" icon={Hand} className="-ml-3" onPress={() => setOpen(true)}>
        {m.dont_ask_dont_ask_me()}
      </Button>
      <Suspense>{open && <DontAskDialog {...props} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
