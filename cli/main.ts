import { SetupError } from './project.ts';

const COMMANDS: Record<string, () => Promise<void>> = {
  start: async () => (await import('./start.ts')).start(),
  dev: async () => (await import('./dev.ts')).dev(),
  demo: async () => (await import('./demo.ts')).demo(),
};

try {
  const command = COMMANDS[process.argv[2] ?? ''];
  if (!command) throw new SetupError(`Usage: reminis ${Object.keys(COMMANDS).join(' | ')}`);
  await command();
} catch (error) {
  console.error(error instanceof SetupError ? error.message : error);
  process.exit(1);
}
