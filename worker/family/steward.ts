import type { MiddlewareHandler } from 'hono';
import type { Stewarded } from '../../schema/family';
import { stewardActions } from '../../schema/tables/family';
import type { Actor } from '../accounts/actor';
import { selectTallies } from '../answers/tallies';
import { selectVersion } from '../book/decisions';
import { selectPhotos } from '../photos/photos';
import type { AppEnv, Services } from '../platform/services';
import { fingerprintOf } from '../platform/tokens';

export async function describeStewarded({ db }: Services, actor: Actor): Promise<Stewarded> {
  const { id, firstName, lastName, language, subscriptionTier, isPremium, autobiographyTone, writingStyle } =
    actor.author;
  const stamp = await fingerprintOf(
    await db.batch([selectVersion(db, id), selectTallies(db, id), selectPhotos(db, actor)]),
  );
  return { id, firstName, lastName, language, subscriptionTier, isPremium, autobiographyTone, writingStyle, stamp };
}

/** She is told of whatever her steward or her helper does on a route that is `loggedAs` something. */
export const logStewardsDeeds: MiddlewareHandler<AppEnv> = async (c, next) => {
  await next();
  const { admitted, deed: action, changeId, helped, services } = c.var;
  if (!admitted?.member || !action || !c.res.ok || c.req.method === 'HEAD') return;
  const help = admitted.role === 'helper' && {
    helped: helped?.kind ?? ('files' as const),
    subjectId: helped?.subjectId,
  };
  const { authorId, member } = admitted;
  await services.db
    .insert(stewardActions)
    .values({ authorId, name: member.name, action, createdAt: services.now(), changeId, ...help })
    .onConflictDoNothing();
};
