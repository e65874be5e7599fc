export interface BookJob {
  authorId: string;
  edition: number;
}

export interface EraseJob {
  personId: string;
  /** Her sessions' keys in KV, read before the rows that list them are gone. */
  tokenHashes: string[];
}

/** What wrangler.toml binds. Variables and secrets arrive beside these, and are read only through `readConfig`. */
export interface Bindings {
  DB: D1Database;
  SESSIONS: KVNamespace;
  FILES: R2Bucket;
  BOOK_WORKFLOW: Workflow<BookJob>;
  ERASE_WORKFLOW: Workflow<EraseJob>;
  EMAIL: SendEmail;
  WRITE_LIMIT: RateLimit;
}
