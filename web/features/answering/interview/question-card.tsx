import { SkipForward } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useEffect, useRef } from 'react';
import { m } from '#messages';
import { type Answer, isStaying, type Question } from '../../../../schema/answers';
import { spokenText } from '../../../../schema/talk';
import { usePerson } from '../../../lib/session';
import { useSignal } from '../../../lib/signal';
import { Badge } from '../../../ui/badge';
import { Button } from '../../../ui/button';
import { Card } from '../../../ui/card';
import { FailureNotice } from '../../../ui/failure-notice';
import { Notice } from '../../../ui/notice';
import { toast } from '../../../ui/toast';
import { ConflictChoice } from '../drafts/conflict-choice';
import { DraftStatus } from '../drafts/draft-status';
import { StoryLanguage } from '../language/story-language';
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
import { seatOf, useTeller } from '../uploads/seat';
import { uploaderFor } from '../uploads/uploader';
import { languageOf } from './api';
import { DontAsk } from './dont-ask';
import { useAnswer } from './use-answer';

const FAMILY_WILL_SEE = m.question_card_your_family_will();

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
  const author = useTeller();
  // A reminder's link lets her answer, but not change her settings. Nor may a helper.
  const maySet = usePerson().scope === 'full' && !author.helperId;
  const answering = useAnswer(question, onSaved);
  const { session, recorder, press, draft, earlierDraft, earlierSound, saving, choose, retryDraft } = answering;
  const { phase } = recorder;
  const fromFamily = question.origin === 'family';
  const hint = fromFamily ? FAMILY_WILL_SEE : question.prompt;
  const live = phase === 'recording' || phase === 'paused';
  const backlog = useSignal(uploaderFor(seatOf(author)).backlog);
  const sound = recorder.seconds > 0 && keepsSound(recorder) ? backlog.kept : null;
  const newSound = useSignal(session.sound);

  const isOurs = !fromFamily && question.origin !== 'own' && !isStaying(question.id);
  const skipLabel = fromFamily
    ? m.question_card_id_rather_not()
    : question.origin === 'own'
      ? m.question_card_ask_me_question()
      : m.question_card_skip_question();
  const hinted = hint && <p className="max-w-prose text-faded">{hint}</p>;
  const language = (
    <StoryLanguage language={answering.language} onChoose={answering.tellIn} look="quiet" className="-ml-3" />
  );
  const help = (
    <>
      <div>
        {hinted}
        <div className="flex flex-wrap items-center gap-x-6">
          <ReadAloud text={spokenText(question)} language={languageOf(question, author)} />
          {language}
        </div>
      </div>
      {question.sensitiveAnswerId && maySet && (
        <Suspense>
          <WhoMayRead answerId={question.sensitiveAnswerId} />
        </Suspense>
      )}
      {children}
    </>
  );

  function goOn(): void {
    answering.keepSound();
    toast({ title: m.question_card_your_recording_is(), text: m.question_card_you_will_find() });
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
          question.origin !== 'own' && <Badge tone="accent">{m.question_card_question({ number })}</Badge>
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
            src={
              author.helperId
                ? `/api/help/${author.id}/photos/${question.photoId}`
                : photoUrl(question.photoId, 'small')
            }
            alt={m.question_card_sent_by_your()}
            className="h-[min(18rem,22dvh)] max-w-full rounded-lg object-contain object-left"
          />
        )}
      </div>

      {phase === 'review' && hinted}
      {!live && <TroubleNotice recorder={recorder} />}
      {recorder.restored && !draft.conflict && (
        <Notice title={m.question_card_you_had_started()}>
          <p>{m.question_card_here_is_what()}</p>
        </Notice>
      )}

      {phase === 'ready' && earlierDraft.isError && !earlierDraft.isFetching && (
        <FailureNotice
          title={m.question_card_we_could_not()}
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
            {fromFamily && !author.helperId ? m.question_card_it_will_not() : isOurs && skipHint}
          </p>
          {isOurs && maySet && <DontAsk question={question} onDone={onRuledOut} />}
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
            <Notice title={m.question_card_there_is_nothing()}>
              <p>{m.question_card_your_answer_will()}</p>
              <Button size="small" icon={SkipForward} onPress={goOn}>
                {m.question_card_go_on_to()}
              </Button>
            </Notice>
          )}
          {saving.isError ? (
            <FailureNotice title={m.question_card_your_response_is()} error={saving.error}>
              <DraftStatus draft={{ ...draft, failure: null }} sound={sound} />
            </FailureNotice>
          ) : (
            <DraftStatus draft={draft} sound={sound} onRetry={retryDraft} />
          )}
        </ReviewPanel>
      )}
      {phase === 'review' && !draft.conflict && <div inert={saving.isPending}>{language}</div>}
    </Card>
  );
}
