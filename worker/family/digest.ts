import { and, asc, eq, gt, lte } from 'drizzle-orm';
import { m } from '#messages';
import { fullName } from '../../schema/accounts';
import { later } from '../../schema/calendar';
import { listIn } from '../../schema/locales';
import { stageName } from '../../schema/stage-names';
import { STAGE_IDS } from '../../schema/stages';
import { people } from '../../schema/tables/accounts';
import { answers } from '../../schema/tables/answers';
import { members } from '../../schema/tables/family';
import type { MemberRow } from '../accounts/actor';
import { selectAccount, toAccount } from '../accounts/authors';
import { visibleTo } from '../answers/answers';
import { queueMailIn } from '../mail/outbox';
import { commit } from '../platform/database';
import { logFailure } from '../platform/log';
import type { Services } from '../platform/services';
import { DIGEST_EVERY } from './members';

const MEMBERS_PER_RUN = 40;

/** It quotes nothing: mail cannot be taken back if she later keeps a story to herself. */
async function sendDigest(services: Services, member: MemberRow): Promise<void> {
  const { db, now } = services;
  const through = now();
  const [told, [author], [account]] = await db.batch([
    db
      .select({ stageId: answers.stageId })
      .from(answers)
      .where(
        and(visibleTo({ authorId: member.authorId, role: 'member' }), gt(answers.completedAt, member.toldThrough)),
      ),
    db.select().from(people).where(eq(people.id, member.authorId)),
    selectAccount(db, eq(people.id, member.personId ?? '')),
  ]);
  const next = db
    .update(members)
    .set({ toldThrough: through, digestDueAt: later(through, DIGEST_EVERY) })
    .where(eq(members.id, member.id));
  if (told.length === 0 || !author || !account) return commit(db, [next]);

  const reader = toAccount(account, through).person;
  const stages = STAGE_IDS.filter((id) => told.some(({ stageId }) => stageId === id));
  const letter = queueMailIn(services, reader.locale, () => ({
    // Made from the week it is for, so that two runs cannot both send it.
    id: `digest-${member.id}-${member.digestDueAt?.getTime()}`,
    to: reader.email,
    personId: author.id,
    kind: 'digest',
    subject: m.mail_digest_subject({ name: fullName(author), count: told.length }),
    blocks: [
      m.mail_hello({ firstName: reader.firstName }),
      m.mail_digest_body({ name: author.firstName, count: told.length, stages: listIn(stages.map(stageName)) }),
      { button: m.mail_digest_button(), path: `/login?next=/family/${author.id}` },
    ],
    unsubscribeToken: member.stopToken,
  }));
  await commit(db, [letter, next]);
}

export async function sendDueDigests(services: Services): Promise<void> {
  const due = await services.db
    .select()
    .from(members)
    .where(lte(members.digestDueAt, services.now()))
    .orderBy(asc(members.digestDueAt))
    .limit(MEMBERS_PER_RUN);
  for (const member of due) {
    await sendDigest(services, member).catch((error: unknown) =>
      logFailure('digest_failed', error, { member: member.id }),
    );
  }
}

export async function chooseDigest({ db, now }: Services, member: MemberRow, wanted: boolean): Promise<void> {
  const digestDueAt = wanted ? (member.digestDueAt ?? later(now(), DIGEST_EVERY)) : null;
  await db.update(members).set({ digestDueAt }).where(eq(members.id, member.id));
}

/** False if the token is not a digest's. */
export async function stopDigest({ db }: Services, token: string): Promise<boolean> {
  return (await db.update(members).set({ digestDueAt: null }).where(eq(members.stopToken, token))).meta.changes > 0;
}
