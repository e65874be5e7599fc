import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from './client.ts';
import { DEMO_ANSWERS, DEMO_AUTHOR } from './demo-life.ts';
import { HOME } from './project.ts';
import { startLocally } from './start.ts';

/** Starts the app on a state folder of its own, with an invented author whose book is ready to read. */
export async function demo(): Promise<void> {
  console.log('Building and starting the Reminis demo ...');
  const REMINIS_DATA = process.env.REMINIS_DATA || join(HOME, '.data', 'demo');
  const hasRunBefore = existsSync(REMINIS_DATA);
  const operator = await startLocally({ ...process.env, REMINIS_DATA });
  const password = createHash('sha256').update(REMINIS_DATA).digest('hex').slice(0, 12);

  const nora = new Client(operator.address);
  if (hasRunBefore) await nora.call('POST', '/api/login', { email: DEMO_AUTHOR.email, password }).catch(() => {});
  if (!nora.cookie) {
    const [accessCode] = await operator.issueCodes();
    await nora.call('POST', '/api/register', { ...DEMO_AUTHOR, password, accessCode });
    for (const [questionId, originalTranscript] of Object.entries(DEMO_ANSWERS)) {
      await nora.call('POST', '/api/responses', { questionId, originalTranscript, manner: 'spoken' });
    }
  }

  console.log(`\nThe demo is running at ${operator.address}\n`);
  console.log('  Nora Quill is fictional. This link signs you in as her and opens her book:');
  console.log(`  ${operator.address}/api/dev/enter?session=${nora.cookie?.split('=')[1]}\n`);
  console.log(`  Or log in as ${DEMO_AUTHOR.email} with the password ${password}\n`);
}
