import { type UseMutationResult, type UseQueryResult, useMutation, useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState, useSyncExternalStore } from 'react';
import type { Answer, Question } from '../../../../schema/answers';
import { type Recording, SOUND } from '../../../../schema/voice';
import { isPassing } from '../../../lib/api-error';
import { refreshStory, retryPassing } from '../../../lib/query-client';
import { useSignal } from '../../../lib/signal';
import { siteQuery } from '../../../lib/site';
import { draftQuery } from '../drafts/api';
import type { DraftState } from '../drafts/draft-keeper';
import { recordingsQuery } from '../playback/api';
import type { Recorder } from '../recorder/recorder';
import type { Press, RecordingSession } from '../recorder/session';
import { awaitRound } from '../uploads/api';
import { seatOf, useTeller } from '../uploads/seat';
import { uploaderFor } from '../uploads/uploader';
import { attend, beginAnswer } from './attend';

interface Answering {
  session: RecordingSession;
  recorder: Recorder;
  press: (press: Press) => void;
  draft: DraftState;
  earlierDraft: UseQueryResult<Answer | null>;
  /** What she recorded for this question on an earlier visit. */
  earlierSound: Recording | undefined;
  /** Its result is null if there are no words yet, or she must first choose between two versions. */
  saving: UseMutationResult<Answer | null, Error, void>;
  /** Marks her recording as finished, though it has no words yet. */
  keepSound: () => void;
  choose: (text: string) => void;
  retryDraft: () => void;
  /** What this story is told in. */
  language: string;
  tellIn: (language: string) => void;
}

const SAVE_AGAIN_MS = 10_000;

/** The part of a recording that comes before one of its takes, if any does. */
function before(recording: Recording, takeId = ''): Recording | undefined {
  const count = recording.takeIds.includes(takeId) ? recording.takeIds.indexOf(takeId) : undefined;
  const [takeIds, takeBytes] = [recording.takeIds.slice(0, count), recording.takeBytes.slice(0, count)];
  const seconds = takeBytes.reduce((total, bytes) => total + bytes, 0) / SOUND.bytesPerSecond;
  return seconds > 0 ? { ...recording, takeIds, takeBytes, seconds } : undefined;
}

/** Joins the recorder, which takes her words down, to the keeper and the uploader, which see that nothing is lost. */
export function useAnswer(question: Question, onSaved: (answer: Answer) => void): Answering {
  const author = useTeller();
  const uploader = uploaderFor(seatOf(author));
  const usual = { language: author.language, transcription: useQuery(siteQuery).data?.transcription ?? false };
  const [[keeper, session]] = useState(() => beginAnswer(author, question, usual));
  const draft = useSyncExternalStore(keeper.subscribe, () => keeper.state);
  const recorder = useSignal(session.recorder);
  useEffect(() => attend(question, session, keeper, uploader), [question, session, keeper, uploader]);

  // The question is shown without waiting for these. If she has begun by the time they come, the server finds the conflict.
  const earlierDraft = useQuery(draftQuery(question.id));
  const language = draft.language ?? earlierDraft.data?.language ?? author.language;
  const recordings = useQuery({ ...recordingsQuery, staleTime: 0, enabled: Boolean(earlierDraft.data) });
  const [discarded, setDiscarded] = useState(false);
  const recorded = discarded ? undefined : recordings.data?.find((one) => one.answerId === earlierDraft.data?.id);
  const earlierSound = recorded && before(recorded, recorder.takes[0]?.id);
  const earlierSeconds = Math.ceil(earlierSound?.seconds ?? 0);
  useEffect(() => {
    if (earlierDraft.data && keeper.resume(earlierDraft.data)) session.send({ type: 'restore', ...keeper.words });
    if (earlierSeconds > 0) session.send({ type: 'restore', text: '', seconds: earlierSeconds });
  }, [earlierDraft.data, earlierSeconds, keeper, session]);

  // Words that the server writes down while she is looking at the question.
  const awaited = earlierSound?.waiting ?? 0;
  const { refetch } = earlierDraft;
  useEffect(() => (awaited > 0 ? () => void refetch() : undefined), [awaited, refetch]);

  const saving = useMutation({
    mutationFn: async () => {
      await session.flush();
      // Her last phrase is usually still on its way. If it takes long, the server adds it afterwards.
      if (session.recorder.value.takes.length > 0) await awaitRound(seatOf(author));
      const { finishing, text } = session.recorder.value;
      return finishing && text.trim() !== '' ? keeper.save() : null;
    },
    retry: retryPassing,
    onSuccess: () => void refreshStory(),
  });
  const save = (): void => saving.mutate(undefined, { onSuccess: (answer) => answer && onSaved(answer) });

  // Once she has pressed Done she need not press it again, when the network returns or her words arrive.
  const waiting = recorder.finishing && !draft.conflict && (saving.data === null || isPassing(saving.error));
  const hasWords = recorder.text.trim() !== '';
  const saveAgain = useEffectEvent(save);
  useEffect(() => {
    if (!waiting || !hasWords) return;
    const again = (): void => saveAgain();
    const timer = setTimeout(again, saving.isError ? SAVE_AGAIN_MS : 0);
    window.addEventListener('online', again);
    return () => {
      clearTimeout(timer);
      window.removeEventListener('online', again);
    };
  }, [waiting, hasWords, saving.isError]);

  function press(pressed: Press): void {
    if (pressed.type === 'cancel' || pressed.type === 'record-again') {
      saving.reset();
      void session.discardEarlier(earlierSound?.takeIds ?? []);
      setDiscarded(true);
      // She may be starting again because it was begun in the wrong language.
      if (!draft.language && language !== author.language) keeper.tellIn(author.language);
    }
    const chosen = keeper.state.language;
    session.hearing = { ...usual, language: chosen ?? language, chosen: Boolean(chosen) };
    session.press(pressed);
    if (pressed.type === 'finish') save();
  }

  function keepSound(): void {
    session.finishEarlier(earlierSound?.takeIds ?? []);
    session.press({ type: 'finish' });
  }

  function choose(chosen: string): void {
    keeper.settle(chosen);
    session.send({ type: 'edit', text: chosen });
  }

  const { autosave: retryDraft, tellIn } = keeper;
  return {
    session,
    recorder,
    press,
    draft,
    earlierDraft,
    earlierSound,
    saving,
    keepSound,
    choose,
    retryDraft,
    language,
    tellIn,
  };
}
