import type { Message } from './letter';

export interface Delivered extends Message {
  to: string;
}

const KEPT = 1000;

/** Newest first. Only in memory, so that a local run too stores no secret once it is sent. */
export const mailbox: Delivered[] = [];

/** It is listed while still on its way, so that whoever looks straight after a request finds it. */
export async function keepForMailbox(message: Delivered, sending: Promise<unknown>): Promise<void> {
  mailbox.unshift(message);
  mailbox.length = Math.min(mailbox.length, KEPT);
  try {
    await sending;
  } catch (error) {
    mailbox.splice(mailbox.indexOf(message), 1);
    throw error;
  }
}
