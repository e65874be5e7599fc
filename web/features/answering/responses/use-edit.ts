import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { type Answer, collapseWhitespace } from '../../../../schema/answers';
import { ApiError } from '../../../lib/api-error';
import { retryPassing } from '../../../lib/query-client';
import { useAuthor } from '../../../lib/session';
import type { DraftState } from '../drafts/draft-keeper';
import { editAnswer, showAnswer } from './api';
import { type Edit, unsavedEdits } from './edits';

interface Editing {
  text: string;
  draft: DraftState;
  saving: UseMutationResult<void, Error, void>;
  /** Also settles a conflict, with the text she chose. */
  change: (text: string) => void;
  discard: () => void;
}

/** One edit of a finished answer. It stays on this device until the server has it or she throws it away. */
export function useEdit(answer: Answer, onSaved: () => void): Editing {
  const store = unsavedEdits(useAuthor().id);
  const [edit, setEdit] = useState<Edit>(
    () => store.get(answer.id) ?? { text: answer.originalTranscript, baseRevision: answer.revision },
  );
  const [kept, setKept] = useState<DraftState['kept']>(() => store.get(answer.id) && 'device');
  const [conflict, setConflict] = useState<Answer | null>(null);

  function change(text: string): void {
    const next = { text, baseRevision: conflict?.revision ?? edit.baseRevision };
    setEdit(next);
    setConflict(null);
    setKept(store.set(answer.id, next) ? 'device' : 'nowhere');
  }

  async function save(): Promise<void> {
    const current = await editAnswer(answer.id, edit.text, edit.baseRevision).catch((error: unknown) => {
      if (error instanceof ApiError && error.body.current) return error.body.current;
      throw error;
    });
    await showAnswer(current);
    // Judged by the words, so that her own save, repeated after a lost reply, is no conflict.
    if (current.originalTranscript !== collapseWhitespace(edit.text)) return setConflict(current);
    store.remove(answer.id);
    onSaved();
  }

  useEffect(() => {
    if (kept !== 'nowhere') return;
    const listening = new AbortController();
    window.addEventListener('beforeunload', (event) => event.preventDefault(), listening);
    return () => listening.abort();
  }, [kept]);

  const saving = useMutation({ mutationFn: save, retry: retryPassing });
  return {
    text: edit.text,
    draft: { kept, conflict, failure: null },
    saving,
    change,
    discard: () => store.remove(answer.id),
  };
}
