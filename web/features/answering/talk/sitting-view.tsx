import { Lock, RotateCcw, SkipForward, Square } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '#messages';
import { useSignal } from '../../../lib/signal';
import { Button } from '../../../ui/button';
import { photoUrl } from '../photos/api';
import { LevelMeter } from '../recorder/recording-panel';
import type { RecordingSession } from '../recorder/session';
import { TroubleNotice } from '../recorder/trouble-notice';
import type { Sitting, SittingState } from './sitting';

const DOING: Record<SittingState['doing'], string> = {
  finding: m.one_moment(),
  speaking: m.sitting_view_speaking(),
  listening: m.sitting_view_listening_take_your(),
  saving: m.sitting_view_saving_your_story(),
  waiting: m.sitting_view_waiting_for_connection(),
  ended: '',
};

function HerWords({ session }: { session: RecordingSession }): ReactNode {
  const recorder = useSignal(session.recorder);
  return (
    <>
      <LevelMeter level={session.level} />
      {/* A reversed column overflows at its top, which keeps the newest words in view. */}
      <div className="flex h-[5.1em] flex-col-reverse overflow-hidden">
        <p className="her-words mb-auto">{recorder.text}</p>
      </div>
      <TroubleNotice recorder={{ ...recorder, silent: false }} />
    </>
  );
}

export function SittingView({ sitting }: { sitting: Sitting }): ReactNode {
  const { doing, question, line, session, aloud } = useSignal(sitting.state);
  const { words } = sitting;
  const listening = doing === 'listening';
  const asking = question && doing !== 'finding' && doing !== 'waiting' ? question : undefined;
  return (
    <div className="space-y-5">
      <div aria-live="polite" className="min-h-40 space-y-3">
        {asking?.origin === 'family' && <p className="font-semibold">{asking.prompt}</p>}
        {asking?.acknowledgement && <p className="font-serif text-lead italic">{asking.acknowledgement}</p>}
        {asking && <h2 className="text-heading text-pretty sm:text-title">{asking.question}</h2>}
        {asking?.photoId && (
          <img
            src={photoUrl(asking.photoId, 'small')}
            alt={m.question_card_sent_by_your()}
            className="h-56 rounded-lg"
          />
        )}
        {asking?.sensitiveAnswerId && <p>{m.sitting_view_if_it_is({ command: words.examples.private })}</p>}
      </div>
      <div
        className={`space-y-3 rounded-xl border-2 bg-page p-4 sm:p-6 ${listening ? 'border-oxblood' : 'border-edge'}`}
      >
        <p role="status" className="flex items-center gap-3 font-semibold text-oxblood">
          <span
            className={`size-4 flex-none rounded-full ${listening ? 'bg-oxblood motion-safe:animate-pulse' : 'border-2'}`}
          />
          {line && (doing === 'speaking' || !aloud) ? (
            <span lang={words.language}>{words.lines[line]}</span>
          ) : (
            DOING[doing]
          )}
        </p>
        {session && <HerWords key={question?.id} session={session} />}
      </div>
      <div className="grid gap-3 min-[28rem]:grid-cols-2 lg:grid-cols-4">
        <Button icon={SkipForward} onPress={() => sitting.press('next')}>
          {m.sitting_view_next_question()}
        </Button>
        <Button icon={RotateCcw} onPress={() => sitting.press('again')}>
          {m.sitting_view_say_that_again()}
        </Button>
        <Button icon={Lock} onPress={() => sitting.press('private')}>
          {m.sitting_view_keep_that_private()}
        </Button>
        <Button look="primary" icon={Square} onPress={() => sitting.press('enough')}>
          {m.sitting_view_thats_enough_for()}
        </Button>
      </div>
      {!aloud && <p className="text-small text-faded">{m.sitting_view_this_device_cannot()}</p>}
    </div>
  );
}
