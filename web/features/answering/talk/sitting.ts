import type { Author } from '../../../../schema/accounts';
import type { Question } from '../../../../schema/answers';
import type { Command, Cue } from '../../../../schema/commands';
import { primaryLanguage } from '../../../../schema/languages';
import { type StageProgress, stageToContinue } from '../../../../schema/progress';
import type { Site } from '../../../../schema/site';
import { type Line, spokenText } from '../../../../schema/talk';
import { TALK_WORDS, talkWordsFor } from '../../../../schema/talk-words/words';
import { api, json } from '../../../lib/api';
import { failedWith, isPassing } from '../../../lib/api-error';
import { queryClient, refreshStory } from '../../../lib/query-client';
import { Signal } from '../../../lib/signal';
import { draftQuery } from '../drafts/api';
import type { DraftKeeper } from '../drafts/draft-keeper';
import { flowOf, languageOf } from '../interview/api';
import { attend, beginAnswer } from '../interview/attend';
import { progressQuery } from '../journey/api';
import { canDictate, competesForMicrophone } from '../recorder/dictation';
import { wordsAreComing } from '../recorder/recorder';
import type { RecordingSession } from '../recorder/session';
import { setVisibility } from '../responses/api';
import { VOICE } from '../sound/capture';
import { keepAwake } from '../sound/keep-awake';
import { awaitRound } from '../uploads/api';
import { uploaderFor } from '../uploads/uploader';
import { type Heard, listen } from './listen';
import { Voice, wait } from './voice';

const UNANSWERED_BEFORE_GOODBYE = 3;
const OFFLINE = { everyMs: 3000, tries: 40 };

export interface SittingState {
  doing: 'finding' | 'speaking' | 'listening' | 'saving' | 'waiting' | 'ended';
  question?: Question;
  /** What it is saying, if that is not the question. */
  line?: Line;
  session?: RecordingSession;
  /** False if this device has no voice. */
  aloud: boolean;
  /** The questions that she has answered, whether or not the answers have arrived yet. */
  answered: string[];
  failure?: unknown;
}

/** Question after question, with no press after the first. Make it within that press. */
export class Sitting {
  readonly state = new Signal<SittingState>({ doing: 'finding', aloud: true, answered: [] });
  /** In the language that she speaks, which need not be that of her screens. */
  readonly words: ReturnType<typeof talkWordsFor>;
  readonly #author: Author;
  readonly #site: Site;
  readonly #patienceMs: number;
  readonly #voice: Voice;
  #stage: StageProgress | undefined;
  #pressed: Command | undefined;
  #ending = false;
  #lastSavedId: string | undefined;

  constructor(author: Author, site: Site, stage: StageProgress | undefined, patienceSeconds: number) {
    this.#author = author;
    this.#site = site;
    this.#stage = stage;
    this.#patienceMs = patienceSeconds * 1000;
    this.words = talkWordsFor(author.language);
    this.#voice = new Voice(site.voice && TALK_WORDS.has(primaryLanguage(author.language)));
    void this.#run();
  }

  /** A button in place of a spoken command. */
  press = (command: Command): void => {
    this.#pressed = command;
    this.#ending ||= command === 'enough';
    this.#voice.hush();
  };

  #show(change: Partial<SittingState>): void {
    this.state.set({ ...this.state.value, line: undefined, ...change });
  }

  async #say(what: Line | Question): Promise<void> {
    if (this.#ending) return;
    const line = typeof what === 'string' ? what : undefined;
    this.#show({ doing: 'speaking', line });
    const aloud = await (typeof what === 'string'
      ? this.#voice.say(what, this.words.lines[what], this.words.language)
      : this.#voice.say(what.id, spokenText(what), languageOf(what, this.#author)));
    this.#show({ aloud, line });
  }

  async #run(): Promise<void> {
    const allowSleep = keepAwake();
    // Safari opens the microphone only within a tap, or while the page already has it. Nothing listens to this one.
    const dictationOnly = competesForMicrophone() && canDictate() && !this.#site.transcription;
    const held = dictationOnly ? undefined : navigator.mediaDevices?.getUserMedia({ audio: VOICE }).catch(() => {});
    try {
      await Promise.all([this.#say('begin'), held]);
      await this.#interview();
    } catch (failure) {
      this.#show({ failure });
    }
    for (const track of (await held)?.getTracks() ?? []) track.stop();
    allowSleep();
    this.#show({ doing: 'ended' });
    void refreshStory();
    if (this.#pressed !== 'enough') void this.#voice.say('goodbye', this.words.lines.goodbye, this.words.language);
  }

  async #interview(): Promise<void> {
    let passed: Question | undefined;
    for (let unanswered = 0; unanswered < UNANSWERED_BEFORE_GOODBYE && !this.#ending; ) {
      this.#show({ doing: 'finding' });
      const question = await this.#patiently(() => this.#next(passed));
      if (!question || this.#ending) return;
      const { heard, told } = await this.#ask(question);
      if (heard === 'trouble' || heard === 'enough') return;
      const isAway = !told && (heard === 'silence' || heard === 'pause');
      unanswered = isAway ? unanswered + 1 : 0;
      // Her family's question is not turned down just because she has left the room.
      passed = told || (isAway && question.origin === 'family') ? undefined : question;
    }
  }

  /** Waits some minutes for a network that has dropped. */
  async #patiently(ask: () => Promise<Question | null>): Promise<Question | null> {
    for (let tries = 0; !this.#ending; tries++) {
      try {
        return await ask();
      } catch (error) {
        if (!isPassing(error) || tries === OFFLINE.tries) throw error;
        if (tries === 1) await this.#say('offline');
        if (tries > 0) this.#show({ doing: 'waiting' });
        await wait(OFFLINE.everyMs);
      }
    }
    return null;
  }

  async #next(passed?: Question): Promise<Question | null> {
    if (!this.#stage) return null;
    await awaitRound(this.#author.id);
    const question = await flowOf(this.#author)
      .next(this.#stage.id, passed)
      .catch((error: unknown) => (failedWith(error, 'stage_complete') ? null : Promise.reject(error)));
    // Her answer to it is still being written down.
    if (question) return !passed && this.state.value.answered.includes(question.id) ? this.#next(question) : question;
    const full = this.#stage.id;
    this.#stage = stageToContinue((await queryClient.fetchQuery(progressQuery)).filter(({ id }) => id !== full));
    return this.#next();
  }

  async #ask(question: Question): Promise<{ heard: Heard; told: boolean }> {
    const hearing = { language: this.#author.language, transcription: this.#site.transcription };
    const [keeper, session] = beginAnswer(this.#author, question, hearing);
    const leave = attend(question, session, keeper, uploaderFor(this.#author.id));
    this.#pressed = undefined;
    this.#show({ question, session });
    const [draft] = await Promise.all([
      queryClient.fetchQuery(draftQuery(question.id)).catch(() => {}),
      this.#say(question),
    ]);
    if (draft && keeper.resume(draft)) session.send({ type: 'restore', ...keeper.words });
    // A story that she began in another language goes on in it.
    const language = keeper.state.language ?? draft?.language ?? hearing.language;
    session.hearing = { ...hearing, language, chosen: Boolean(keeper.state.language) };
    const begun = session.recorder.value.text;
    try {
      const { heard, mayFinish } = await this.#hear(question, session);
      const { text, trouble, takes } = session.recorder.value;
      const told =
        text !== begun || (takes.length > 0 && (trouble === 'no-words' || wordsAreComing(session.recorder.value)));
      if (told) this.#show({ doing: 'saving', answered: [...this.state.value.answered, question.id] });
      // A story that was cut off stays a draft, for her to go on with.
      if (told && mayFinish && heard !== 'trouble') await this.#finish(session, keeper);
      return { heard, told };
    } finally {
      leave();
    }
  }

  async #hear(question: Question, session: RecordingSession): Promise<{ heard: Heard; mayFinish: boolean }> {
    let [cue, mayFinish]: [Cue, boolean] = ['question', true];
    for (;;) {
      this.#show({ doing: 'listening', line: this.state.value.line });
      const pressed = (): Command | undefined => this.#pressed;
      const early = pressed();
      const { heard, commands }: { heard: Heard; commands: Command[] } = early
        ? { heard: early, commands: [] }
        : await listen(session, { cue, patienceMs: this.#patienceMs, pressed });
      if (!this.#ending) this.#pressed = undefined;
      const hasTold = session.recorder.value.text !== '' || wordsAreComing(session.recorder.value);
      if ([heard, ...commands].includes('private')) {
        const kept = await this.#keepPrivate(hasTold || !this.#lastSavedId ? question : undefined);
        // A draft is shown to nobody.
        mayFinish = kept || !hasTold;
        await this.#say(kept ? 'private' : 'not-private-yet');
      }
      const isWordless = !hasTold && session.recorder.value.trouble !== 'no-words';
      if (heard === 'again') await this.#say(question);
      else if (heard === 'go-on') await this.#say('go-on');
      else if (heard === 'pause' && !isWordless) await this.#say('more');
      else if (heard !== 'private') return { heard, mayFinish };
      cue = heard === 'pause' ? 'more' : 'question';
    }
  }

  /** Said before she has begun an answer, it is about the last one. */
  async #keepPrivate(question?: Question): Promise<boolean> {
    try {
      const draft = question && (await json(api.responses.draft.$post({ json: { questionId: question.id } })));
      await setVisibility(draft?.id ?? this.#lastSavedId ?? '', 'private');
      return true;
    } catch {
      return false;
    }
  }

  /** If it cannot be saved now, it is marked as finished on this device, and the uploader sends it. */
  async #finish(session: RecordingSession, keeper: DraftKeeper): Promise<void> {
    session.press({ type: 'stop' });
    session.press({ type: 'finish' });
    await awaitRound(this.#author.id);
    const { text } = session.recorder.value;
    const saved = text !== '' && (await keeper.save().catch(() => null));
    this.#lastSavedId = saved ? saved.id : undefined;
  }
}
