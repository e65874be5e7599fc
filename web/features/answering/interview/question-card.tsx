import { SkipForward } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useEffect, useRef } from 'react';
import { type Answer, isStaying, type Question } from '../../../../schema/answers';
import { spokenText } from '../../../../schema/talk';
import { useAuthor, usePerson } from '../../../lib/session';
import { useSignal } from '../../../lib/signal';
import { Badge } from '../../../ui/badge';
import { Button } from '../../../ui/button';
import { Card } from '../../../ui/card';
import { FailureNotice } from '../../../ui/failure-notice';
import { Notice } from '../../../ui/notice';
import { toast } from '../../../ui/toast';
import { ConflictChoice } from '../drafts/conflict-choice';
import { DraftStatus } from '../drafts/draft-status';
import { photoUrl } from '../photos/api';
import { ReadAloud, stopReading } from '../playback/read-aloud';
import { SoundSoFar } from '../playback/sound-so-far';
import { prepareMerge } from '../recorder/place-words';
import { ReadyPanel } from '../recorder/ready-panel';
import { keepsSound, wordsAreComing } from '../recorder/recorder';
import { RecordingPanel } from '../recorder/recording-panel';
import { ReviewPanel } from '../recorder/review-panel';
import { TroubleNotice } from '../recorder/trouble-notice';
import { prepareSound } from '../sound/capture';
import { uploaderFor } from '../uploads/uploader';
import { languageOf } from './api';
import { DontAsk } from './dont-ask';
import { useAnswer } from './use-answer';

const FAMILY_WILL_SEE = 'Your family will see your answer, unless you change that in My Responses.';

const LONG_QUESTION = 110;

// Her choice could not be saved without the network either.
const WhoMayRead = lazy(() => import('./who-may-read').catch(() => ({ default: () => null })));

interface QuestionCardProps {
  question: Question;
  number: number;
  /** What becomes of a skipped question here. */
  skipHint: string;
  onSaved: (answer: Answer) => void;
  onSkip: () => void;
  onRuledOut: () => void;
  /** Ways to ask for another kind of question. */
  children?: ReactNode;
}

export function QuestionCard({
  question,
  number,
  skipHint,
  onSaved,
  onSkip,
  onRuledOut,
  children,
}: QuestionCardProps): ReactNode {
  const author = useAuthor();
  // A reminder's link lets her answer, but not change her settings.
  const { scope } = usePerson();
  const answering = useAnswer(question, onSaved);
  const { session, recorder, press, draft, earlierDraft, earlierSound, saving, choose, retryDraft } = answering;
  const { phase } = recorder;
  const fromFamily = question.origin === 'family';
  const hint = fromFamily ? FAMILY_WILL_SEE : question.prompt;
  const live = phase === 'recording' || phase === 'paused';
  const backlog = useSignal(uploaderFor(author.id).backlog);
  const sound = recorder.seconds > 0 && keepsSound(recorder) ? backlog.kept : null;
  const newSound = useSignal(session.sound);

  const isOurs = !fromFamily && question.origin !== 'own' && !isStaying(question.id);
  const skipLabel = fromFamily
    ? "I'd rather not answer"
    : question.origin === 'own'
      ? 'Ask Me a Question Instead'
      : 'Skip Question';
  const hinted = hint && <p className="max-w-prose text-faded">{hint}</p>;
  const help = (
    <>
      <div>
        {hinted}
        <ReadAloud text={spokenText(question)} language={languageOf(question, author)} />
      </div>
      {question.sensitiveAnswerId && scope === 'full' && (
        <Suspense>
          <WhoMayRead answerId={question.sensitiveAnswerId} />
        </Suspense>
      )}
      {children}
    </>
  );

  function goOn(): void {
    answering.keepSound();
    toast({ title: 'Your recording is kept', text: 'You will find it in My Responses.' });
    onSkip();
  }

  useEffect(() => void Promise.allSettled([prepareSound(), prepareMerge()]), []);
  // The microphone must not hear the question being read.
  useEffect(() => (live ? stopReading() : undefined), [live]);

  // Each panel takes away the button that led to it, so focus is given to the next one.
  const card = useRef<HTMLDivElement>(null);
  const stopped = phase === 'review' && !recorder.restored;
  const view = draft.conflict ? 'conflict' : `${live || phase} ${stopped && recorder.editing}`;
  const lastView = useRef(view);
  useEffect(() => {
    if (lastView.current === view) return;
    lastView.current = view;
    if (!recorder.restored) card.current?.querySelector<HTMLElement>('[data-start-here]')?.focus();
  }, [view, recorder.restored]);

  return (
    <Card ref={card} className="space-y-4 max-sm:p-4 sm:space-y-6 motion-safe:animate-arrive">
      <div className="space-y-3">
        {fromFamily ? (
          <p className="font-semibold">{question.prompt}</p>
        ) : (
          question.origin !== 'own' && <Badge tone="accent">Question #{number}</Badge>
        )}
        {question.acknowledgement && (
          <p className="font-serif text-body italic sm:text-lead">{question.acknowledgement}</p>
        )}
        <h4
          tabIndex={-1}
          className={`text-heading text-pretty ${question.question.length > LONG_QUESTION ? 'max-sm:text-body' : ''}`}
        >
          {question.question}
        </h4>
        {question.photoId && (
          <img
            src={photoUrl(question.photoId, 'small')}
            alt="Sent by your family with this question"
            className="h-[min(18rem,22dvh)] max-w-full rounded-lg object-contain object-left"
          />
        )}
      </div>

      {phase === 'review' && hinted}
      {!live && <TroubleNotice recorder={recorder} />}
      {recorder.restored && !draft.conflict && (
        <Notice title="You had started on this one">
          <p>Here is what you have told so far. Add to it, or save it as it is.</p>
        </Notice>
      )}

      {phase === 'ready' && earlierDraft.isError && !earlierDraft.isFetching && (
        <FailureNotice
          title="We could not look for an earlier draft"
          error={earlierDraft.error}
          onRetry={earlierDraft.refetch}
        />
      )}
      {phase === 'ready' && (
        <ReadyPanel press={press} help={help}>
          <Button look="quiet" size="small" icon={SkipForward} className="-ml-3" onPress={onSkip}>
            {skipLabel}
          </Button>
          <p className="flex-1 basis-[14rem] text-small text-faded">
            {fromFamily ? 'It will not be asked again.' : isOurs && skipHint}
          </p>
          {isOurs && scope === 'full' && <DontAsk question={question} onDone={onRuledOut} />}
        </ReadyPanel>
      )}
      {live && (
        <RecordingPanel recorder={recorder} level={session.level} press={press}>
          {hinted}
          <TroubleNotice recorder={recorder} />
          <DraftStatus draft={{ ...draft, failure: null }} sound={sound} />
        </RecordingPanel>
      )}
      {phase === 'review' && draft.conflict && (
        <ConflictChoice mine={recorder.text} theirs={draft.conflict.originalTranscript} onChoose={choose} />
      )}
      {phase === 'review' && !draft.conflict && (
        <ReviewPanel
          recorder={recorder}
          press={press}
          saving={saving.isPending}
          hasSound={Boolean(newSound ?? earlierSound)}
          onKeepSound={goOn}
        >
          <SoundSoFar earlier={earlierSound} added={newSound} />
          {recorder.finishing && saving.data === null && wordsAreComing(recorder) && (
            <Notice title="There is nothing more you need to do">
              <p>Your answer will be saved by itself as soon as your recording has been written down.</p>
              <Button size="small" icon={SkipForward} onPress={goOn}>
                Go On to Another Question
              </Button>
            </Notice>
          )}
          {saving.isError ? (
            <FailureNotice title="Your response is not saved yet" error={saving.error}>
              <DraftStatus draft={{ ...draft, failure: null }} sound={sound} />
            </FailureNotice>
          ) : (
            <DraftStatus draft={draft} sound={sound} onRetry={retryDraft} />
          )}
        </ReviewPanel>
      )}
    </Card>
  );
}
