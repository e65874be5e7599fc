import { z } from 'zod';
import { CODE_KINDS } from '../codes';
import { TIERS } from '../plans';
import { code } from './fields';

export const codeCheck = z.object({ code });

export const codeOrder = z.object({
  plan: z.enum(TIERS).default('author'),
  kind: z.enum(CODE_KINDS).default('access'),
  count: z.int().min(1).max(1000).default(1),
});
