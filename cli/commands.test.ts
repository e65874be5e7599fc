import { expect, test, vi } from 'vitest';
import { runCommand } from './commands';

test.each(['start', 'deploy', 'codes', 'backup', 'restore', 'doctor'])('%s --help explains it', async (name) => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  await runCommand([name, '--help']);
  expect(log.mock.lastCall[0]).toContain(`Usage: reminis ${name}`);
  log.mockRestore();
});

test.each([
  ['constructor', 'There is no command "constructor"'],
  ['deploy --dryrun', "Unknown option '--dryrun'"],
  ['deploy dry-run', "Unexpected argument 'dry-run'"],
  ['backup', 'Name one folder'],
  ['restore one two', 'Name one folder'],
  ['codes --count 1.5', '--count must be a whole number'],
  ['codes --plan gold', '--plan must be one of storyteller, author, legacy'],
  ['codes --url reminis.test', '--url must begin with https://'],
  ['codes --url http://reminis.test', '--url must begin with https://'],
])('"%s" is refused with the cause', async (line, message) => {
  await expect(runCommand(line.split(' '))).rejects.toThrow(message);
});
