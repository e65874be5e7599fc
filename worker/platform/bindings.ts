import type { ChapterId } from '../../schema/book';
import type { StageId } from '../../schema/stages';

export interface EditionJob {
  authorId: string;
  edition: number;
}

/** What one instance of the Workflow hands on to the next. */
interface Handover {
  /** The first answer of each part that has been tried, so that none is tried for ever. */
  passedOver: string[];
  failure: { stageIds: ChapterId[]; reason: string };
}

export type BookJob = (EditionJob | { authorId: string; stageId: StageId }) & { handover?: Handover };

export interface EraseJob {
  personId: string;
  /** Her sessions' keys in KV, read before the rows that list them are gone. */
  tokenHashes: string[];
}

/** Workers AI. Model ids are settings, so its types for each known model do not apply: replies are parsed instead. */
export interface Models {
  run(model: string, input: object, options: { signal: AbortSignal; returnRawResponse: true }): Promise<Response>;
  run(model: string, input: object, options: { signal: AbortSignal }): Promise<unknown>;
}

/** What wrangler.toml binds. Variables and secrets arrive beside these, and are read only through `readConfig`. */
export interface Bindings {
  ASSETS: Fetcher;
  DB: D1Database;
  SESSIONS: KVNamespace;
  FILES: R2Bucket;
  BOOK_WORKFLOW: Workflow<BookJob>;
  ERASE_WORKFLOW: Workflow<EraseJob>;
  AI: Models;
  EMAIL: SendEmail;
  WRITE_LIMIT: RateLimit;
}
