import { createServer } from 'vite';
import { reminisConfig } from '../vite.config.ts';
import { Client } from './client.ts';
import { prepareLocalState } from './local-state.ts';
import { ROOT } from './project.ts';
import { announce } from './start.ts';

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
  const { port } = new URL(server.resolvedUrls?.local[0] ?? '');
  await announce(new Client(`http://localhost:${port}`, state.settings.ADMIN_TOKEN));
}
