import type { Question } from '../../../../schema/answers';
import { draftServer } from '../drafts/api';
import { DraftKeeper } from '../drafts/draft-keeper';
import type { Hearing } from '../recorder/microphone';
import { RecordingSession } from '../recorder/session';
import { seatOf, type Teller } from '../uploads/seat';
import { type Uploader, uploaderFor } from '../uploads/uploader';
import { flowOf } from './api';

/** What takes her answer to one question down, and what keeps it, with any words that were left on this device. */
export function beginAnswer(author: Teller, question: Question, hearing: Hearing): [DraftKeeper, RecordingSession] {
  const seat = seatOf(author);
  const uploader = uploaderFor(seat);
  const server = draftServer(
    seat,
    question,
    author.helperId ? undefined : (write) => flowOf(author).answer(question, write),
  );
  const [keeper, session] = [
    new DraftKeeper(question, server, uploader.words),
    new RecordingSession(question, uploader, hearing),
  ];
  session.send({ type: 'restore', ...keeper.words });
  return [keeper, session];
}

/** Ties the three together while a question is on the screen. Returns how to leave it. */
export function attend(
  question: Question,
  session: RecordingSession,
  keeper: DraftKeeper,
  uploader: Uploader,
): () => void {
  const listening = new AbortController();
  const warn = (event: BeforeUnloadEvent): void => {
    if (keeper.state.kept === 'nowhere') event.preventDefault();
  };
  window.addEventListener('online', keeper.autosave, listening);
  window.addEventListener('beforeunload', warn, listening);
  document.addEventListener('visibilitychange', keeper.autosave, listening);

  const keep = (): void => {
    const { text, seconds, takes, finishing: done } = session.recorder.value;
    keeper.change({ text, seconds, done, spoken: takes.some(({ shown }) => shown) });
  };
  keep();
  const stopKeeping = session.recorder.watch(keep);
  const stopHearing = uploader.transcribed.watch(() => {
    if (uploader.transcribed.value) session.send({ type: 'transcribed', ...uploader.transcribed.value });
  });

  const left = new Promise((resolve) => listening.signal.addEventListener('abort', resolve));
  uploader.hold(
    question.id,
    left.then(async () => {
      stopHearing();
      await session.flush();
      stopKeeping();
      await keeper.leave();
    }),
  );
  return () => listening.abort();
}
