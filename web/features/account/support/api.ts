import type { NewTicket } from '../../../../schema/requests/support';
import { api, json } from '../../../lib/api';

export async function sendTicket(ticket: NewTicket): Promise<void> {
  await json(api.support.ticket.$post({ json: ticket }));
}
