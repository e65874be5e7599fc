import { type Command, type Cue, splitCommands } from '../../../../schema/commands';
import type { RecordingSession } from '../recorder/session';
import { awaitsWords, commandsIn } from '../recorder/take';
import { wait } from './voice';

/** How one take ended. After `silence` she had said nothing in it, and after `pause` she had. */
export type Heard = Command | 'pause' | 'silence' | 'trouble';

/** Finding a memory takes longer than going on with one. */
const TIMES_FOR_FIRST_WORD = 2;
/** "Not now" may be the start of "Not now, but then I did". */
const COMMAND_SETTLES_MS = 1200;
const LOOK_EVERY_MS = 100;

interface Listening {
  cue: Cue;
  patienceMs: number;
  /** A button that she has pressed instead of speaking. */
  pressed: () => Command | undefined;
}

/** Records one take, until she gives a command or has been silent for long. The microphone is off when it resolves. */
export async function listen(
  session: RecordingSession,
  { cue, patienceMs, pressed }: Listening,
): Promise<{ heard: Heard; commands: Command[] }> {
  session.press({ type: 'record', prompted: { cue, split: splitCommands } });
  const began = Date.now();
  let opened = began;
  let heard: Heard | undefined;
  while (!heard) {
    await wait(LOOK_EVERY_MS);
    const { phase, listening, takes } = session.recorder.value;
    if (!listening) opened = Date.now();
    const take = takes.at(-1);
    const spoke = session.lastVoice > began;
    const quiet = Date.now() - Math.max(session.lastVoice, opened);
    const patience = spoke || cue === 'more' ? patienceMs : patienceMs * TIMES_FOR_FIRST_WORD;
    const said = take && quiet > COMMAND_SETTLES_MS && !awaitsWords(take) ? commandsIn(take).at(-1) : undefined;
    // "Yes" to "Is there more?" needs no reply if she has already gone on.
    const command = said === 'go-on' && take?.shown ? undefined : said;
    heard = pressed() ?? command;
    if (phase !== 'recording') heard ??= 'trouble';
    else if (quiet > patience) heard ??= spoke ? 'pause' : 'silence';
  }
  await session.flush();
  const [take] = session.recorder.value.takes.slice(-1);
  const commands = take ? commandsIn(take) : [];
  // Nobody meant to keep the sound of her room, or of a command.
  if (session.lastVoice <= began || (take && commands.length > 0 && !awaitsWords(take)))
    session.send({ type: 'drop-wordless' });
  return { heard, commands };
}
