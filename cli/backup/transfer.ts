import { SetupError } from '../project.ts';

const AT_ONCE = 6;

/** Works through files a few at a time, and reports each tenth of the way. */
export async function transferFiles<File>(files: File[], transfer: (file: File) => Promise<void>): Promise<void> {
  const tenth = (count: number): number => Math.floor((count * 10) / files.length);
  for (let start = 0; start < files.length; start += AT_ONCE) {
    const some = files.slice(start, start + AT_ONCE);
    await Promise.all(some.map(transfer));
    const done = start + some.length;
    if (tenth(done) > tenth(start)) console.log(`  files: ${done} of ${files.length}`);
  }
}

/** The reply may be Cloudflare's own page instead of ours. */
export async function transferFailure(key: string, reply: Response): Promise<SetupError> {
  const body = (await reply.json().catch(() => null)) as { message?: string } | null;
  return new SetupError(`Could not copy ${key}: ${body?.message ?? `the site answered ${reply.status}.`}`);
}
