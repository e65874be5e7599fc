/** What the interviewer says in a hands-free sitting, besides its questions. */
export const LINES = {
  begin: 'Let us begin. Take all the time you like.',
  more: 'Is there more?',
  'go-on': 'Please go on.',
  private: 'That will stay private.',
  'not-private-yet': 'I could not mark that just now, so nobody will see it until you say so.',
  offline: 'The connection has dropped. What you have told me is safe. I will wait for it to come back.',
  goodbye: 'Thank you. That is all for today. Goodbye.',
};

export type Line = keyof typeof LINES;

export function spokenText({ acknowledgement, question }: { acknowledgement?: string; question: string }): string {
  return [acknowledgement, question].filter(Boolean).join(' ');
}
