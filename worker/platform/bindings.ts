export interface BookJob {
  authorId: string;
  edition: number;
}

/** What wrangler.toml binds. Variables and secrets arrive beside these, and are read only through `readConfig`. */
export interface Bindings {
  DB: D1Database;
  SESSIONS: KVNamespace;
  FILES: R2Bucket;
  BOOK_WORKFLOW: Workflow<BookJob>;
}
