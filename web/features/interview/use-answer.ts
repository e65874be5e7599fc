import { type UseMutationResult, type UseQueryResult, useMutation, useQuery } from '@tanstack/react-query';
import { useEffect, useState, useSyncExternalStore } from 'react';
import type { Answer, Question } from '../../../schema/answers';
import { refreshStory, retryPassing } from '../../lib/query-client';
import { useAuthor } from '../../lib/session';
import { draftQuery, draftServer } from '../drafts/api';
import { DraftKeeper, type DraftState } from '../drafts/draft-keeper';
import { unsentWords } from '../drafts/unsent';
import type { Recorder, RecorderEvent } from '../recorder/recorder';
import { useRecorder } from '../recorder/use-recorder';
import { flowOf } from './api';

interface Answering {
  recorder: Recorder;
  send: (event: RecorderEvent) => void;
  draft: DraftState;
  earlierDraft: UseQueryResult<Answer | null>;
  /** Its result is null if she must first choose between two versions. */
  saving: UseMutationResult<Answer | null, Error, void>;
  choose: (text: string) => void;
  retryDraft: () => void;
}

/** Joins the recorder, which takes her words down, to the keeper, which sees that they are not lost. */
export function useAnswer(question: Question): Answering {
  const author = useAuthor();
  const [keeper] = useState(() => {
    const server = draftServer(author.id, question, (write) => flowOf(author).answer(question, write));
    return new DraftKeeper(question, server, unsentWords(author.id));
  });
  const draft = useSyncExternalStore(keeper.subscribe, () => keeper.state);
  const [recorder, dispatch] = useRecorder(author.language, keeper.words);

  // The question is shown without waiting for this. If she has begun by the time it comes, the server finds the conflict.
  const earlierDraft = useQuery(draftQuery(question.id));
  useEffect(() => {
    if (earlierDraft.data && keeper.resume(earlierDraft.data)) dispatch({ type: 'restore', ...keeper.words });
  }, [earlierDraft.data, keeper, dispatch]);

  const { text, seconds } = recorder;
  useEffect(() => keeper.change({ text, seconds }), [keeper, text, seconds]);

  useEffect(() => {
    const warn = (event: BeforeUnloadEvent): void => {
      if (keeper.state.kept === 'nowhere') event.preventDefault();
    };
    const listening = new AbortController();
    window.addEventListener('online', keeper.autosave, listening);
    window.addEventListener('beforeunload', warn, listening);
    document.addEventListener('visibilitychange', keeper.autosave, listening);
    return () => {
      listening.abort();
      void keeper.leave();
    };
  }, [keeper]);

  const saving = useMutation({
    mutationFn: () => keeper.save(),
    retry: retryPassing,
    onSuccess: () => void refreshStory(),
  });

  function send(event: RecorderEvent): void {
    if (event.type === 'cancel' || event.type === 'record-again') saving.reset();
    dispatch(event);
  }

  function choose(chosen: string): void {
    keeper.settle(chosen);
    dispatch({ type: 'edit', text: chosen });
  }

  return { recorder, send, draft, earlierDraft, saving, choose, retryDraft: keeper.autosave };
}
