import type { Reply, Request } from '../commands';
import type { Line } from '../talk';

/** All that is said in a hands-free sitting, in one language, besides the questions and her stories. */
export interface TalkWords {
  lines: Record<Line, string>;
  /** One way to say each request, as she is shown it. */
  examples: Record<Request, string>;
  /** Matched in lower case, with no accents, punctuation or `padding`. */
  requests: Record<Request, RegExp>;
  /** Only as the first thing said after "Is there more?". Anywhere else, "No" is part of her story. */
  replies: Record<Reply, RegExp>;
  padding: RegExp;
  /** How a stretch ends when the next is someone's speech. */
  reporting: RegExp;
}
