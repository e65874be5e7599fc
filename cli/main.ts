import { runCommand } from './commands.ts';
import { SetupError } from './project.ts';

try {
  await runCommand(process.argv.slice(2));
} catch (error) {
  console.error(error instanceof SetupError ? error.message : error);
  process.exit(1);
}
