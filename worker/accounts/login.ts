import { eq } from 'drizzle-orm';
import { people } from '../../schema/tables/accounts';
import { Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';
import { type Account, selectAccount, toAccount } from './authors';
import { passwordMatches } from './passwords';

export async function checkLogin({ db, now }: Services, email: string, password: string): Promise<Account> {
  const [row] = await selectAccount(db, eq(people.email, email));
  const matches = await passwordMatches(password, row?.person.passwordHash);
  if (!row || !matches) throw new Refusal('wrong_login', 'Invalid email or password');
  return toAccount(row, now());
}
