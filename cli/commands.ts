import { resolve } from 'node:path';
import { type ParseArgsOptionsConfig, parseArgs } from 'node:util';
import { CODE_KINDS } from '../schema/codes.ts';
import { TIERS } from '../schema/plans.ts';
import { SetupError } from './project.ts';
import { connect } from './site.ts';

interface Given {
  text: (option: string) => string | undefined;
  flag: (option: string) => boolean;
  folder: string;
}

interface Command {
  summary: string;
  help: string[];
  /** A command without options reads only the environment. */
  options?: ParseArgsOptionsConfig;
  /** Words that it does not know are passed over, as they are by a command without options. */
  lenient?: true;
  takesFolder?: true;
  run: (given: Given) => Promise<unknown>;
}

const TEXT = { type: 'string' } as const;
const SITE_HELP = [
  '--url ADDRESS  The site (default: the one running on this machine)',
  'ADMIN_TOKEN    Its operator’s token (default for this machine: the one in the state folder)',
];
const LOCAL_HELP = [
  'PORT           Where to listen (default: 8787; 0 picks a free port)',
  'REMINIS_DATA   The state folder (default: in .data)',
];

function oneOf(option: string, given: string | undefined, choices: readonly string[]): string | undefined {
  if (given === undefined || choices.includes(given)) return given;
  throw new SetupError(`--${option} must be one of ${choices.join(', ')}, not "${given}".`);
}

async function printCodes({ text }: Given): Promise<void> {
  const count = text('count') ?? '1';
  if (!/^[1-9]\d*$/.test(count)) throw new SetupError(`--count must be a whole number from 1, not "${count}".`);
  const order = {
    plan: oneOf('plan', text('plan'), TIERS),
    kind: oneOf('kind', text('kind'), CODE_KINDS),
    count: Number(count),
  };
  console.log((await (await connect(text('url'))).issueCodes(order)).join('\n'));
}

// The larger commands are loaded when used: Vite and Miniflare take seconds to import.
const COMMANDS: Record<string, Command> = {
  start: {
    summary: 'Run Reminis on this machine',
    help: [
      '--transcribe   Also run Whisper here, to write down what is said. It needs Python, and downloads a model once',
      ...LOCAL_HELP,
      'TRANSCRIPTION_MODEL  With --transcribe: a Whisper on Hugging Face, or its folder',
    ],
    options: { transcribe: { type: 'boolean' } },
    lenient: true,
    run: async ({ flag }) => (await import('./start.ts')).start(flag('transcribe')),
  },
  demo: {
    summary: 'Run it with a fictional author whose book is ready',
    help: LOCAL_HELP,
    run: async () => (await import('./demo.ts')).demo(),
  },
  dev: {
    summary: 'Run it with hot reload, in a checkout',
    help: LOCAL_HELP,
    run: async () => (await import('./dev.ts')).dev(),
  },
  deploy: {
    summary: 'Put Reminis on Cloudflare, or update it there',
    help: [
      '--dry-run      Check the settings and the build, without an account',
      '',
      'Settings come from the environment, and those not given keep their values.',
      'The first run needs MAIL_FROM and SUPPORT_EMAIL. docs/deployment.md lists them all.',
    ],
    options: { 'dry-run': { type: 'boolean' } },
    run: async ({ flag }) => (await import('./deploy/deploy.ts'))[flag('dry-run') ? 'rehearse' : 'deploy'](process.env),
  },
  codes: {
    summary: 'Issue codes and print them, one a line',
    help: [
      '--count N      How many (default: 1)',
      `--plan PLAN    ${TIERS.join(', ')} (default: author)`,
      `--kind KIND    ${CODE_KINDS.join(', ')} (default: access)`,
      ...SITE_HELP,
    ],
    options: { url: TEXT, count: TEXT, plan: TEXT, kind: TEXT },
    run: printCodes,
  },
  backup: {
    summary: 'Copy a site’s database and files into a folder',
    help: SITE_HELP,
    options: { url: TEXT },
    takesFolder: true,
    run: async ({ text, folder }) => (await import('./backup/backup.ts')).backup(await connect(text('url')), folder),
  },
  restore: {
    summary: 'Put a backup into an empty site',
    help: SITE_HELP,
    options: { url: TEXT },
    takesFolder: true,
    run: async ({ text, folder }) => (await import('./backup/restore.ts')).restore(await connect(text('url')), folder),
  },
  doctor: {
    summary: 'Check this machine and a site, and say what is missing',
    help: SITE_HELP,
    options: { url: TEXT },
    run: async ({ text }) => (await import('./doctor.ts')).doctor(text('url')),
  },
};

const OVERVIEW = [
  'Usage: reminis COMMAND\n',
  ...Object.entries(COMMANDS).map(([name, { summary }]) => `  ${name.padEnd(9)}${summary}`),
  '\nreminis COMMAND --help says more.',
].join('\n');

function helpFor(name: string, { summary, help, options, takesFolder }: Command): string {
  const usage = `Usage: reminis ${name}${takesFolder ? ' FOLDER' : ''}${options ? ' [options]' : ''}`;
  return [usage, '', `${summary}.`, '', ...help.map((line) => line && `  ${line}`)].join('\n');
}

function readWords({ options, lenient, takesFolder }: Command, args: string[]): Given {
  const strict = Boolean(options) && !lenient;
  const { values, positionals } = parseArgs({
    args,
    options,
    strict,
    allowPositionals: takesFolder ?? !strict,
  });
  const [folder = ''] = positionals;
  if (takesFolder && (!folder || positionals.length > 1)) throw new Error('Name one folder.');
  const named = new Map<string, unknown>(Object.entries(values));
  return {
    text: (option) => named.get(option)?.toString(),
    flag: (option) => named.has(option),
    folder: resolve(folder),
  };
}

export async function runCommand([name = '', ...words]: string[]): Promise<void> {
  if (['help', '--help', '-h'].includes(name)) return console.log(OVERVIEW);
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!command) throw new SetupError(name ? `There is no command "${name}".\n\n${OVERVIEW}` : OVERVIEW);
  if (words.includes('--help') || words.includes('-h')) return console.log(helpFor(name, command));

  let given: Given;
  try {
    given = readWords(command, words);
  } catch (error) {
    throw new SetupError(`${(error as Error).message}\n\n${helpFor(name, command)}`);
  }
  await command.run(given);
}
