import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { m } from '#messages';
import { refreshStory } from '../../../lib/query-client';
import { uploadPhoto } from './api';
import { makeCopies } from './copies';

export interface Unadded {
  file: File;
  error: unknown;
}

interface Adding {
  add: (files: File[]) => void;
  /** What to say while it is at work. */
  progress: string | false;
  added: number;
  failures: Unadded[];
}

/** Adds photos one at a time, as a tablet has the memory for. One that fails does not stop the rest. */
export function useAdding(answerId: string): Adding {
  const [progress, setProgress] = useState('');
  const [failures, setFailures] = useState<Unadded[]>([]);

  async function addAll(files: File[]): Promise<number> {
    setFailures((earlier) => earlier.filter(({ file }) => !files.some(({ name }) => name === file.name)));
    const ids = new Set<string>();
    for (const [index, file] of files.entries()) {
      setProgress(files.length === 1 ? m.adding() : m.photos_adding_one_of({ index: index + 1, count: files.length }));
      try {
        ids.add((await uploadPhoto(answerId, await makeCopies(file))).id);
      } catch (error) {
        setFailures((earlier) => [...earlier.filter((other) => other.file.name !== file.name), { file, error }]);
      }
    }
    await refreshStory();
    return ids.size;
  }

  const adding = useMutation({ mutationFn: addAll, scope: { id: 'adding-photos' } });
  return {
    add: adding.mutate,
    progress: adding.isPending && (adding.isPaused || !progress ? m.photos_waiting() : progress),
    added: adding.data ?? 0,
    failures,
  };
}
