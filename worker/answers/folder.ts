import { authorFolder, deleteFiles } from '../platform/files';

/** Every file made for one answer lies under this, and goes when the answer does. */
export function answerFolder(authorId: string, answerId: string): string {
  return `${authorFolder(authorId)}answers/${answerId}/`;
}

/** For many answers, one listing of all hers takes fewer requests than one for each. */
export function deleteAnswerFiles(files: R2Bucket, authorId: string, answerIds: string[]): Promise<void> {
  const [only, another] = answerIds;
  if (only && !another) return deleteFiles(files, answerFolder(authorId, only));
  const [all, doomed] = [`${authorFolder(authorId)}answers/`, new Set(answerIds)];
  return deleteFiles(files, all, (key) => !doomed.has(key.slice(all.length).split('/')[0] ?? ''));
}
