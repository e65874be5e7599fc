/** What the interviewer says in a hands-free sitting, besides its questions. */
export type Line = 'begin' | 'more' | 'go-on' | 'private' | 'not-private-yet' | 'offline' | 'goodbye';

export function spokenText({ acknowledgement, question }: { acknowledgement?: string; question: string }): string {
  return [acknowledgement, question].filter(Boolean).join(' ');
}
