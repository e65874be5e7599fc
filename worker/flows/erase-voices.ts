import { loadAuthor } from '../accounts/authors';
import type { Services } from '../platform/services';
import { reviewOrders } from '../print/review';
import { eraseVoice, givenBy, selectVoices } from '../voices/voices';

/** What someone has given lies in other people's folders and orders, where erasing their own does not reach. */
export async function eraseGivenVoices(services: Services, personId: string): Promise<void> {
  const given = await selectVoices(services.db, givenBy(personId));
  for (const [authorId, rows] of Map.groupBy(given, (row) => row.authorId)) {
    const author = await loadAuthor(services, authorId, 'Recollection');
    for (const row of rows) await eraseVoice(services, row);
    await reviewOrders(services, author);
  }
}
