import { expect, test, vi } from 'vitest';
import { pythonWith } from './python';

vi.mock('../project.ts', async (original) => ({ ...(await original()), ROOT: '/nowhere' }));

test('with no Python and no micromamba, it says what to install', () => {
  vi.stubEnv('PATH', '');
  expect(() => pythonWith('whisper', `${import.meta.dirname}/requirements.txt`)).toThrow('apt install python3-venv');
  vi.unstubAllEnvs();
});
