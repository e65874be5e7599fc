import { buildForLocal } from './build.ts';
import { Client } from './client.ts';
import { prepareLocalState } from './local-state.ts';
import { serve } from './serve.ts';

/** Builds, migrates and serves until the process is told to stop. Returns an operator's client. */
export async function startLocally(env: NodeJS.ProcessEnv): Promise<Client> {
  const [state, build] = await Promise.all([prepareLocalState(env), buildForLocal()]);
  const server = await serve(build, state);
  return new Client(`http://localhost:${(await server.ready).port}`, state.settings.ADMIN_TOKEN);
}

export async function announce(operator: Client): Promise<void> {
  const [code] = await operator.issueCodes();
  console.log(`\nReminis is running at ${operator.address}\n`);
  console.log(`  Your access code:  ${code}`);
  console.log(`  Register with it:  ${operator.address}/register\n`);
}

export async function start(): Promise<void> {
  console.log('Building and starting Reminis ...');
  await announce(await startLocally(process.env));
}
