import { sql } from 'drizzle-orm';
import { Hono } from 'hono';
import type { Site } from '../../schema/site';
import { people } from '../../schema/tables/accounts';
import { allow } from '../accounts/allow';
import { providerNames } from '../platform/ai/provider';
import { hasVoice } from '../platform/ai/speak';
import { checkoutLinks, isPracticeCheckout } from '../platform/checkout-links';
import type { Config } from '../platform/config';
import type { AppEnv } from '../platform/services';

function describeSite(config: Config): Site {
  const { TESTIMONIAL_QUOTE: quote, TESTIMONIAL_NAME: name } = config;
  const { writer, transcriber } = providerNames(config);
  return {
    writer: writer ? 'model' : 'built-in',
    aiProvider: writer,
    transcription: transcriber !== null,
    transcriber,
    voice: hasVoice(config),
    checkout: checkoutLinks(config),
    practiceCheckout: isPracticeCheckout(config),
    testimonial: quote && name ? { quote, name } : null,
    policyDate: config.POLICY_DATE,
  };
}

export const siteRoutes = new Hono<AppEnv>()
  .get('/health', allow('anyone'), async (c) => {
    // From a real table, so that a database that was never migrated is not called healthy.
    await c.var.services.db.select({ found: sql`1` }).from(people).limit(1);
    return c.json({ status: 'ok' });
  })
  .get('/site', allow('anyone'), (c) => c.json(describeSite(c.var.services.config)));
