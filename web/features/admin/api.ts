import type { UseQueryOptions } from '@tanstack/react-query';
import type { ListedAuthor, ListedCode, ListedOrder } from '../../../schema/admin';
import type { CodeKind } from '../../../schema/codes';
import type { Tier } from '../../../schema/plans';
import type { OrderStatus, PrintFile, PrintOrder, Proof } from '../../../schema/print';
import type { AuthorChange } from '../../../schema/requests/admin';
import type { StatusChange } from '../../../schema/requests/print';
import { api, HIDDEN, hidden, json } from '../../lib/api';
import { failedWith } from '../../lib/api-error';
import { download } from '../../lib/download';
import { refresh } from '../../lib/query-client';
import { toast } from '../../ui/toast';
import { adminToken, keepToken } from './token';

const ADMIN = 'admin';
const { admin } = api;

export interface ListedPrintOrder extends PrintOrder {
  volumes: Proof['volumes'];
  approvedAt: string;
  authorName: string;
  authorEmail: string;
}

function bearer(token = adminToken.value): { headers: Record<string, string> } {
  return { headers: { authorization: `Bearer ${token}` } };
}

const withCode = (code: string) => ({ headers: { ...bearer().headers, ...hidden(code).headers } });

function lockIfRefused(error: unknown): never {
  if (failedWith(error, 'wrong_admin_token')) {
    keepToken(null);
    toast({ tone: 'problem', title: 'The admin token has changed', text: 'Please enter the new one.' });
  }
  throw error;
}

/** Read afresh each time it is shown, and forgotten once it is not. */
function listing<Data>(key: unknown[], load: () => Promise<Data>): UseQueryOptions<Data> {
  return { queryKey: [ADMIN, ...key], queryFn: () => load().catch(lockIfRefused), staleTime: 0, gcTime: 0 };
}

/** Refreshes after a refusal too, which most often means that the list on the screen was out of date. */
function change<Reply>(call: Promise<Reply>): Promise<Reply> {
  return call.catch(lockIfRefused).finally(() => refresh([ADMIN]));
}

/** Tries the token on the setup check, which answers even when the rest of the site cannot. */
export async function unlock(token: string): Promise<void> {
  await json(admin.setup.$get({}, bearer(token)));
  keepToken(token);
}

export const setupQuery = listing(['setup'], () => json(admin.setup.$get({}, bearer())));
export const ticketsQuery = (q: string) =>
  listing(['tickets', q], () => json(admin.tickets.$get({ query: { q } }, bearer())));
export const failuresQuery = listing(['failures'], () => json(admin.failures.$get({}, bearer())));
export const usageQuery = listing(['usage'], () => json(admin.usage.$get({}, bearer())));
export const callsQuery = listing(['calls'], () => json(admin.calls.$get({}, bearer())));
export const actionsQuery = listing(['actions'], () => json(admin.actions.$get({}, bearer())));

export function codesQuery(q: string): UseQueryOptions<ListedCode[]> {
  return listing(['codes', q], () => json(admin.codes.$get({ query: { q } }, bearer())));
}

export function ordersQuery(q: string): UseQueryOptions<ListedOrder[]> {
  return listing(['orders', q], () => json(admin.orders.$get({ query: { q } }, bearer())));
}

export function authorsQuery(q: string): UseQueryOptions<ListedAuthor[]> {
  return listing(['authors', q], () => json(admin.authors.$get({ query: { q, relatives: 'true' } }, bearer())));
}

export function printOrdersQuery(status?: OrderStatus): UseQueryOptions<ListedPrintOrder[]> {
  return listing<ListedPrintOrder[]>(['print-orders', status], () =>
    json(admin['print-orders'].$get({ query: { status } }, bearer())),
  );
}

export const copyOrdersQuery = listing(['copies'], () => json(admin.copies.$get({}, bearer())));
export const retryCopyOrder = (id: string): Promise<unknown> =>
  change(json(admin.copies[':id'].retry.$post({ param: { id } }, bearer())));
export const cancelCopyOrder = (id: string): Promise<unknown> =>
  change(json(admin.copies[':id'].$delete({ param: { id } }, bearer())));
export const connectPrinter = (): Promise<unknown> => change(json(admin.printer.webhook.$post({}, bearer())));

export async function answerTicket(id: string, message: string): Promise<void> {
  await change(json(admin.tickets[':id'].reply.$post({ param: { id }, json: { message } }, bearer())));
}

export async function issueCodes(plan: Tier, kind: CodeKind, count: number): Promise<string[]> {
  return (await change(json(admin.codes.$post({ json: { plan, kind, count } }, bearer())))).codes;
}

export async function resendCode(code: string, email: string, toRecipient: boolean): Promise<void> {
  await change(json(admin.codes[':code'].resend.$post({ ...HIDDEN, json: { email, toRecipient } }, withCode(code))));
}

export async function revokeCode(code: string): Promise<void> {
  await change(json(admin.codes[':code'].revoke.$post(HIDDEN, withCode(code))));
}

export async function changeAuthor(id: string, changes: AuthorChange): Promise<void> {
  await change(json(admin.authors[':id'].$patch({ param: { id }, json: changes }, bearer())));
}

export async function retryMail(id: string): Promise<void> {
  await change(json(admin.mail[':id'].retry.$post({ param: { id } }, bearer())));
}

export async function retryBook(authorId: string): Promise<void> {
  await change(json(admin.books[':authorId'].retry.$post({ param: { authorId } }, bearer())));
}

export async function retryTranscription(authorId: string): Promise<void> {
  await change(json(admin.transcriptions[':authorId'].retry.$post({ param: { authorId } }, bearer())));
}

export async function advancePrintOrder(id: string, step: StatusChange): Promise<void> {
  await change(json(admin['print-orders'][':id'].$patch({ param: { id }, json: step }, bearer())));
}

export async function downloadPrintFile(
  id: string,
  volume: number,
  file: PrintFile,
  size?: Record<'width' | 'height' | 'spine', string>,
): Promise<void> {
  await json(admin['print-pass'].$post({}, bearer())).catch(lockIfRefused);
  await download(`/api/admin/print-orders/${id}/${volume}/${file}?${new URLSearchParams(size)}`);
}
