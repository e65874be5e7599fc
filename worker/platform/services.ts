import type { Bindings, BookJob, EraseJob, Models } from './bindings';
import { type Config, readConfig } from './config';
import { type Database, openDatabase } from './database';

/** Everything outside the code that a request, a cron run or a Workflow step may touch. */
export interface Services {
  config: Config;
  db: Database;
  sessions: KVNamespace;
  files: R2Bucket;
  assets: Fetcher;
  bookWorkflow: Workflow<BookJob>;
  eraseWorkflow: Workflow<EraseJob>;
  ai: Models;
  email: SendEmail;
  now: () => Date;
}

export interface AppEnv {
  Bindings: Bindings;
}

declare module 'hono' {
  interface ContextVariableMap {
    services: Services;
  }
}

const opened = new WeakMap<Bindings, Services>();

/** Made once for each set of bindings, so that drizzle's caches outlive a request. */
export function openServices(env: Bindings): Services {
  const services = opened.get(env) ?? {
    config: readConfig(env),
    db: openDatabase(env.DB),
    sessions: env.SESSIONS,
    files: env.FILES,
    assets: env.ASSETS,
    bookWorkflow: env.BOOK_WORKFLOW,
    eraseWorkflow: env.ERASE_WORKFLOW,
    ai: env.AI,
    email: env.EMAIL,
    now: () => new Date(),
  };
  opened.set(env, services);
  return services;
}
