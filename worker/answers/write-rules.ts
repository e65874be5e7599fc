import type { AnswerStatus, Manner } from '../../schema/answers';

export interface Write {
  /** Left out when she only opens a draft. */
  text?: string;
  status: AnswerStatus;
  seconds?: number | null;
  manner?: Manner;
  language?: string;
  writeId?: string;
  baseRevision?: number;
  /** For a change of the server's own: worked out from the answer as it stands, and again if she saves in between. */
  rework?: (standing: Standing) => Pick<Standing, 'text' | 'status'>;
}

interface Standing {
  text: string;
  status: AnswerStatus;
  seconds: number;
  revision: number;
  language?: string | null;
}

export type Verdict =
  { outcome: 'unchanged' } | { outcome: 'conflict' } | { outcome: 'revised'; keptText: string | null };

/** What a write does to the answer as it stands. The caller has already set aside a repeated `writeId`. */
export function judgeWrite(standing: Standing, write: Write): Verdict {
  if (write.text === undefined) return { outcome: 'unchanged' };
  // An autosave that was still on its way when she pressed Done.
  if (standing.status === 'complete' && write.status === 'recording') return { outcome: 'unchanged' };

  if (write.text === standing.text) {
    const same =
      write.status === standing.status &&
      (write.seconds ?? standing.seconds) === standing.seconds &&
      (write.language ?? standing.language) === standing.language;
    return same ? { outcome: 'unchanged' } : { outcome: 'revised', keptText: null };
  }

  const stale = write.baseRevision !== undefined && write.baseRevision !== standing.revision;
  if (stale && standing.text !== '') return { outcome: 'conflict' };

  // A draft changes every few seconds, so its old text is kept only when much of it is about to go.
  const worthKeeping = standing.status === 'complete' || write.text.length < standing.text.length / 2;
  return { outcome: 'revised', keptText: worthKeeping ? standing.text : null };
}

/** An answer takes her language with its first words, and keeps it until a write names another or empties it. */
export function languageAfter(standing: Standing, write: Write, hers: string): string | null {
  if (write.language) return write.language;
  if (standing.text === '') return standing.language ?? (write.text ? hers : null);
  return write.text ? (standing.language ?? null) : null;
}
