import { asc, eq, lte, max } from 'drizzle-orm';
import { m } from '#messages';
import type { Author } from '../../schema/accounts';
import type { Question } from '../../schema/answers';
import { localDate } from '../../schema/calendar';
import { may } from '../../schema/plans';
import { authors, reminders } from '../../schema/tables/accounts';
import { answers } from '../../schema/tables/answers';
import { findAuthor } from '../accounts/authors';
import { newLink } from '../accounts/links';
import { claimReminder, noteReminded } from '../accounts/settings';
import { newSignInLink } from '../accounts/sign-in-links';
import { readStageToContinue } from '../answers/tallies';
import { nextListedQuestion } from '../interview/fixed-list';
import { nextQuestion } from '../interview/next-question';
import { readNotes } from '../interview/notes';
import { queueMailIn } from '../mail/outbox';
import { commit, type Statement } from '../platform/database';
import { logFailure } from '../platform/log';
import type { Services } from '../platform/services';
import { worded } from '../questions/wording';
import { ignoredSoFar, isReminderDue, nextLook } from './reminder-rules';

type Reminder = typeof reminders.$inferSelect & { joinedAt: Date };

/** Each takes up to eight queries, and a cron run may make 1,000. The rest wait a minute. */
const AUTHORS_PER_RUN = 60;

export async function sendDueReminders(services: Services): Promise<void> {
  const due = await services.db
    .select({ reminder: reminders, joinedAt: authors.createdAt })
    .from(reminders)
    .innerJoin(authors, eq(authors.id, reminders.authorId))
    .where(lte(reminders.dueAt, services.now()))
    .orderBy(asc(reminders.dueAt))
    .limit(AUTHORS_PER_RUN);
  for (const { reminder, joinedAt } of due) {
    await remind(services, { ...reminder, joinedAt }).catch((error: unknown) =>
      logFailure('reminder_failed', error, { authorId: reminder.authorId }),
    );
  }
}

async function remind(services: Services, reminder: Reminder): Promise<void> {
  const { db, now } = services;
  const author = await findAuthor(services, reminder.authorId);
  if (!author) return;
  const [last] = await db
    .select({ at: max(answers.completedAt) })
    .from(answers)
    .where(eq(answers.authorId, author.id));
  const habit = { ...author, ...reminder, lastAnsweredAt: last?.at ?? null };
  const claimed = await claimReminder(db, reminder, nextLook(now(), habit));
  if (!claimed || !author.notificationsEnabled || !isReminderDue(now(), habit)) return;

  const question = await questionAwaiting(services, author);
  if (!question) return;
  await commit(db, [
    noteReminded(services, author.id, ignoredSoFar(habit) + 1),
    ...reminderMail(services, author, question),
  ]);
}

/** The one she will find on the screen. None once her stages are done. */
async function questionAwaiting(services: Services, author: Author): Promise<Question | null> {
  const stageId = await readStageToContinue(services.db, author);
  // With every stage full, only a question from her family can still be waiting.
  if (!stageId) return nextListedQuestion(services, author.id, 'early-childhood');
  if (!may(author, 'interview')) return nextListedQuestion(services, author.id, stageId);
  return nextQuestion(services, { author, stageId, skip: false }, await readNotes(services.db, author.id, stageId));
}

function reminderMail(services: Services, author: Author, question: Question): Statement[] {
  const stop = newLink(services, 'stop-reminders', author);
  const answer = newSignInLink(services, 'answer', author, `/?stage=${question.questionStageId}`);
  return [
    stop.statement,
    answer.statement,
    queueMailIn(services, author.locale, () => ({
      id: `reminder-${author.id}-${localDate(services.now(), author.timeZone)}`,
      to: author.email,
      personId: author.id,
      kind: 'reminder',
      subject: m.mail_reminder_subject({ firstName: author.firstName }),
      blocks: [
        m.mail_hello({ firstName: author.firstName }),
        m.mail_reminder_body(),
        { quote: worded(question, author.language).question },
        { button: m.mail_reminder_button(), path: answer.path },
      ],
      unsubscribeToken: stop.token,
    })),
  ];
}
