import { desc, eq, or, type SQL, sql } from 'drizzle-orm';
import { type ListedCode, type ListedOrder, LONGEST_LIST } from '../../schema/admin';
import { codeKey, printCode } from '../../schema/codes';
import type { CodeRecipient } from '../../schema/requests/admin';
import { codes, orders } from '../../schema/tables/billing';
import { sendAgain } from '../billing/certificates';
import { type Code, revokeUnused } from '../billing/codes';
import { commit } from '../platform/database';
import { notFound, Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';
import { recordAction } from './actions';
import { contains } from './search';

function matching(query: string): SQL | undefined {
  if (!query) return undefined;
  const key = codeKey(query);
  return or(
    key ? contains(codes.key, key) : undefined,
    contains(orders.buyerEmail, query),
    contains(usedBy, query),
    eq(orders.id, query),
    eq(orders.paymentIntent, query),
  );
}

const usedBy = sql<string | null>`(select who.first_name || ' ' || who.last_name || ', ' || who.email from grants spent
  join people who on who.id = spent.author_id where spent.source = 'code:' || ${codes.key})`;

function toListed(code: Code, buyerEmail: string | null, usedBy: string | null): ListedCode {
  const { key, kind, plan, createdAt } = code;
  const unrevoked = code.usedAt ? 'used' : 'unused';
  const status = code.revokedAt ? 'revoked' : unrevoked;
  return { code: printCode(key, kind), kind, plan, status, buyerEmail, usedBy, createdAt: createdAt.toISOString() };
}

export async function findCodes({ db }: Services, query: string): Promise<ListedCode[]> {
  const rows = await db
    .select({ code: codes, buyerEmail: orders.buyerEmail, usedBy })
    .from(codes)
    .leftJoin(orders, eq(orders.codeKey, codes.key))
    .where(matching(query))
    .orderBy(desc(codes.createdAt))
    .limit(LONGEST_LIST);
  return rows.map((row) => toListed(row.code, row.buyerEmail, row.usedBy));
}

export async function findOrders({ db }: Services, query: string): Promise<ListedOrder[]> {
  const rows = await db
    .select({ code: codes, order: orders, usedBy })
    .from(orders)
    .innerJoin(codes, eq(orders.codeKey, codes.key))
    .where(matching(query))
    .orderBy(desc(orders.createdAt))
    .limit(LONGEST_LIST);
  return rows.map(({ code, usedBy: user, order: { id, amount, currency, live, buyerEmail, paymentIntent } }) => ({
    ...toListed(code, buyerEmail, user),
    id,
    paymentIntent,
    amount,
    currency,
    live,
  }));
}

async function requireUnused({ db }: Services, typed: string): Promise<Code> {
  const [code] = await db
    .select()
    .from(codes)
    .where(eq(codes.key, codeKey(typed)));
  if (!code) throw notFound('Code');
  if (code.revokedAt) throw new Refusal('code_revoked', 'This code has been revoked.');
  if (code.usedAt) {
    throw new Refusal('code_used', 'This code has been used. To take its plan away, change the author’s tier.');
  }
  return code;
}

/** Enough to tell it from others in the log, and too little to use. */
function hint({ key }: Code): string {
  return `ending in ${key.slice(-2)}`;
}

export async function resendCode(
  services: Services,
  typed: string,
  { email, toRecipient }: CodeRecipient,
): Promise<void> {
  const code = await requireUnused(services, typed);
  await commit(services.db, [
    ...(await sendAgain(services, code, email, toRecipient)),
    recordAction(services, 'code-resent', null, hint(code)),
  ]);
}

export async function revokeCode(services: Services, typed: string): Promise<void> {
  const code = await requireUnused(services, typed);
  // Someone may have redeemed it since it was read.
  if (!(await revokeUnused(services, code.key))) await requireUnused(services, typed);
  await commit(services.db, [recordAction(services, 'code-revoked', null, hint(code))]);
}
