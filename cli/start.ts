import { buildForLocal } from './build.ts';
import { Client } from './client.ts';
import { type LocalState, prepareLocalState, readPort } from './local-state.ts';
import { serve } from './serve.ts';
import { startWhisper } from './whisper/whisper.ts';

/** Builds, migrates and serves until the process is told to stop. Returns an operator's client. */
export async function startLocally(env: NodeJS.ProcessEnv): Promise<Client> {
  const [state, build] = await Promise.all([prepareLocalState(env), buildForLocal()]);
  await serve(build, state);
  return runCron(state);
}

/** Cloudflare would fire the cron each minute. Here nothing does, unless we do. */
export function runCron({ settings }: LocalState): Client {
  const operator = new Client(settings.SITE_URL, settings.ADMIN_TOKEN);
  const fire = (): Promise<unknown> =>
    fetch(`${operator.address}/cdn-cgi/local/scheduled`).then(
      (reply) => reply.text(),
      (error: Error) => console.error(`The cron did not run: ${error.message}`),
    );
  void fire();
  setInterval(fire, 60_000).unref();
  return operator;
}

export async function announce(operator: Client): Promise<void> {
  const [code] = await operator.issueCodes();
  console.log(`\nReminis is running at ${operator.address}\n`);
  console.log(`  Your access code:  ${code}`);
  console.log(`  Register with it:  ${operator.address}/register`);
  console.log(`  Mail it has sent:  ${operator.address}/api/dev/mailbox\n`);
}

async function withWhisper(env: NodeJS.ProcessEnv): Promise<NodeJS.ProcessEnv> {
  // A wrong port is better heard of before a download than after.
  readPort(env.PORT || undefined);
  const { settings } = await startWhisper(env.TRANSCRIPTION_MODEL || undefined);
  console.log(`Whisper is listening, with ${settings.TRANSCRIPTION_MODEL}.`);
  return { ...env, ...settings };
}

export async function start(transcribe: boolean): Promise<void> {
  const env = transcribe ? await withWhisper(process.env) : process.env;
  console.log('Building and starting Reminis ...');
  await announce(await startLocally(env));
}
