import { existsSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

/** A Cloudflare account behind wrangler's commands. The replies and errors are in the form that wrangler 4 prints. */
export function standInWrangler() {
  const account = {
    databases: [],
    namespaces: [],
    buckets: [],
    secrets: null,
    deployed: null,
    changes: [],
    broken: null,
  };

  function create(list, row) {
    list.push(row);
    account.changes.push('create');
    return 'Created';
  }

  const commands = {
    whoami: () => '{"loggedIn":true}',
    'd1 list': () => JSON.stringify(account.databases, null, 2),
    'd1 create': ([name]) => create(account.databases, { name, uuid: `uuid-of-${name}` }),
    'kv namespace list': () => JSON.stringify(account.namespaces, null, 2),
    'kv namespace create': ([title]) => create(account.namespaces, { title, id: `id-of-${title}` }),
    'r2 bucket create': ([name]) => create(account.buckets, name),
    'r2 bucket info': ([name]) => {
      if (!account.buckets.includes(name)) throw new Error('The specified bucket does not exist. [code: 10006]');
      return JSON.stringify({ name });
    },
    'd1 migrations apply': (_, option) => {
      const [database] = readJson(option('--config')).d1_databases;
      if (!account.databases.some(({ uuid }) => uuid === database.database_id)) throw new Error('No such database');
      if (!existsSync(resolve(dirname(option('--config')), database.migrations_dir))) throw new Error('No migrations');
      account.changes.push('migrate');
      return 'Applied';
    },
    'secret list': () => {
      if (!account.secrets) throw new Error('Worker "reminis" not found.');
      return JSON.stringify(Object.keys(account.secrets).map((name) => ({ name, type: 'secret_text' })));
    },
    'secret bulk': ([file]) => {
      Object.assign(account.secrets, readJson(file));
      return 'Uploaded';
    },
    deploy: (_, option) => {
      account.deployed = readJson(option('--config'));
      account.secrets = { ...account.secrets, ...readJson(option('--secrets-file')) };
      account.changes.push('deploy');
      return 'Deployed reminis triggers (1.00 sec)\n  https://reminis.someone.workers.dev\n  schedule: * * * * *';
    },
  };

  async function wrangler(words) {
    const name = Object.keys(commands).find((one) => `${words.join(' ')} `.startsWith(`${one} `));
    if (!name) throw new Error(`Unknown command: ${words.join(' ')}`);
    if (name === account.broken) throw new Error('Authentication error [code: 10000]');
    return commands[name](words.slice(name.split(' ').length), (option) => words[words.indexOf(option) + 1]);
  }
  return { account, wrangler };
}
