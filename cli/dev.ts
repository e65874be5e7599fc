import { createServer } from 'vite';
import { reminisConfig } from '../vite.config.ts';
import { prepareLocalState } from './local-state.ts';
import { ROOT } from './project.ts';
import { announce, runCron } from './start.ts';

/** As `start`, on the same data, but the app and the worker reload as their files change. */
export async function dev(): Promise<void> {
  const state = await prepareLocalState(process.env);
  const server = await createServer({
    ...reminisConfig('development', { vars: state.settings, stateFolder: state.folder }),
    configFile: false,
    root: ROOT,
    server: { host: '127.0.0.1', port: state.port, strictPort: true },
  });
  await server.listen();
  await announce(runCron(state));
}
