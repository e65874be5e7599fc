import { sql } from 'drizzle-orm';
import { Hono } from 'hono';
import type { Site } from '../../schema/site';
import { people } from '../../schema/tables/accounts';
import { allow } from '../accounts/allow';
import { paymentLinks } from '../billing/payment-links';
import { exchangeOf, isPracticePhone } from '../phone/which-exchange';
import { providerNames } from '../platform/ai/provider';
import { hasVoice } from '../platform/ai/speak';
import { isPracticeCheckout } from '../platform/checkout-links';
import type { AppEnv, Services } from '../platform/services';
import { hasPrinter } from '../print/copies/which-printer';
import { openGiftRoutes } from './open-gift-routes';

function describeSite(services: Services): Site {
  const { config } = services;
  const exchange = exchangeOf(services);
  const { TESTIMONIAL_QUOTE: quote, TESTIMONIAL_NAME: name } = config;
  const { writer, transcriber } = providerNames(config);
  return {
    writer: writer ? 'model' : 'built-in',
    aiProvider: writer,
    transcription: transcriber !== null,
    transcriber,
    voice: hasVoice(config),
    checkout: paymentLinks(config),
    practiceCheckout: isPracticeCheckout(config),
    printer: hasPrinter(config),
    phone: exchange && { number: exchange.number, practice: isPracticePhone(services) },
    testimonial: quote && name ? { quote, name } : null,
    policyDate: config.POLICY_DATE,
  };
}

export const siteRoutes = new Hono<AppEnv>()
  .route('/', openGiftRoutes)
  .get('/health', allow('anyone'), async (c) => {
    // From a real table, so that a database that was never migrated is not called healthy.
    await c.var.services.db.select({ found: sql`1` }).from(people).limit(1);
    return c.json({ status: 'ok' });
  })
  .get('/site', allow('anyone'), (c) => c.json(describeSite(c.var.services)));
