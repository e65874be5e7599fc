import { authorFolder } from '../platform/files';

/** Every file made for one answer lies under this, and goes when the answer does. */
export function answerFolder(authorId: string, answerId: string): string {
  return `${authorFolder(authorId)}answers/${answerId}/`;
}
