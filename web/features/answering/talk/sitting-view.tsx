import { Lock, RotateCcw, SkipForward, Square } from 'lucide-react';
import type { ReactNode } from 'react';
import { LINES } from '../../../../schema/talk';
import { useSignal } from '../../../lib/signal';
import { Button } from '../../../ui/button';
import { photoUrl } from '../photos/api';
import { LevelMeter } from '../recorder/recording-panel';
import type { RecordingSession } from '../recorder/session';
import { TroubleNotice } from '../recorder/trouble-notice';
import type { Sitting, SittingState } from './sitting';

const DOING: Record<SittingState['doing'], string> = {
  finding: 'One moment...',
  speaking: 'Speaking',
  listening: 'Listening. Take your time.',
  saving: 'Saving your story...',
  waiting: 'Waiting for the connection. What you have told is safe.',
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
            alt="Sent by your family with this question"
            className="h-56 rounded-lg"
          />
        )}
        {asking?.sensitiveAnswerId && <p>If it is for nobody else to read, say “Keep that private.”</p>}
      </div>
      <div
        className={`space-y-3 rounded-xl border-2 bg-page p-4 sm:p-6 ${listening ? 'border-oxblood' : 'border-edge'}`}
      >
        <p role="status" className="flex items-center gap-3 font-semibold text-oxblood">
          <span
            className={`size-4 flex-none rounded-full ${listening ? 'bg-oxblood motion-safe:animate-pulse' : 'border-2'}`}
          />
          {line && (doing === 'speaking' || !aloud) ? LINES[line] : DOING[doing]}
        </p>
        {session && <HerWords key={question?.id} session={session} />}
      </div>
      <div className="grid grid-cols-2 gap-3 lg:grid-cols-4">
        <Button icon={SkipForward} onPress={() => sitting.press('next')}>
          Next question
        </Button>
        <Button icon={RotateCcw} onPress={() => sitting.press('again')}>
          Say that again
        </Button>
        <Button icon={Lock} onPress={() => sitting.press('private')}>
          Keep that private
        </Button>
        <Button look="primary" icon={Square} onPress={() => sitting.press('enough')}>
          That’s enough for today
        </Button>
      </div>
      {!aloud && <p className="text-small text-faded">This device cannot speak, so the questions are only shown.</p>}
    </div>
  );
}
