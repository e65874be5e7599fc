export const TICKET_SUBJECTS = [
  'I need help',
  'I forgot my password',
  'Technical issues',
  'I want Legacy',
  'Other',
] as const;

export const MAX_TICKET_CHARACTERS = 10_000;
