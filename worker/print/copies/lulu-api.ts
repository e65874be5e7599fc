import { z } from 'zod';
import { HOURS_TO_CANCEL } from '../../../schema/copies';
import type { Address, Binding } from '../../../schema/print';
import type { Item } from '../../../schema/tables/print-copies';
import type { Config } from '../../platform/config';
import { luluCoverAt } from '../lulu';
import { type Job, type Parcel, type Printer, PrinterRefusal } from './printer';

export interface LuluAccount {
  url: string;
  key: string;
  secret: string;
  contact: string;
}

const PATIENCE_MS = 25_000;
const TOKEN_PATH = '/auth/realms/glasstree/protocol/openid-connect/token';
const PASSED = ['VALIDATED', 'NORMALIZED'];

const name = z.union([z.string(), z.number()]).transform(String);
const hundredths = z.coerce.number().transform((amount) => Math.round(amount * 100));
const grant = z.object({ access_token: z.string(), expires_in: z.number() });
const days = z.number().nullish();
const options = z.array(z.object({ level: z.string(), total_days_min: days, total_days_max: days }));
const suggestion = z.record(z.string(), z.unknown()).nullish().catch(null);
const calculation = z.object({
  total_cost_incl_tax: hundredths,
  currency: z.string().length(3),
  shipping_cost: z.object({ total_cost_incl_tax: hundredths }),
  shipping_address: z.object({ suggested_address: suggestion }).nullish(),
});
const dimensions = z.object({ width: z.coerce.number().positive(), height: z.coerce.number().positive() });
const record = z.object({ id: name, status: z.string().nullish(), errors: z.unknown().optional() });
const jobStatus = z.object({
  name: z.string(),
  message: z.string().nullish(),
  line_item_statuses: z.array(z.object({ messages: z.record(z.string(), z.unknown()).nullish() })).nullish(),
});
const job = z.object({ id: name, external_id: z.string().nullish(), status: jobStatus.nullish() });

export function luluAccountOf(config: Config): LuluAccount | null {
  const { LULU_CLIENT_KEY: key, LULU_CLIENT_SECRET: secret, LULU_API_URL: url, SUPPORT_EMAIL: contact = '' } = config;
  return key && secret ? { url, key, secret, contact } : null;
}

/** 6 by 9 inches, standard quality, white paper, a matte cover. */
function packageOf(binding: Binding, color: boolean): string {
  return `0600X0900.${color ? 'FC' : 'BW'}.STD.${binding === 'hardback' ? 'CW' : 'PB'}.060UW444.MXX`;
}

const linesOf = ({ items, color }: Parcel) =>
  items.map(({ binding, pages, quantity }) => ({
    pod_package_id: packageOf(binding, color),
    page_count: pages,
    quantity,
  }));

function addressOf({ name, street, city, region, postalCode, country, phone }: Address) {
  const state_code = region.toUpperCase() || undefined;
  return { name, street1: street, city, state_code, postcode: postalCode, country_code: country, phone_number: phone };
}

/** Every string in a reply, however it is nested: Lulu's errors have no one shape. */
function wordsIn(value: unknown, key = ''): string[] {
  if (typeof value === 'string')
    return [/^(?:\d*|message|detail|errors?)$/.test(key) ? value : `${key.replaceAll('_', ' ')}: ${value}`];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([inner, one]) =>
    inner === 'code' || inner === 'path' ? [] : wordsIn(one, Array.isArray(value) ? key : inner),
  );
}

function toJob(id: string, status: z.infer<typeof jobStatus> | null | undefined): Job {
  const notes = (status?.line_item_statuses ?? []).map(({ messages }) => messages ?? {});
  const links = notes.flatMap(({ tracking_urls }) => wordsIn(tracking_urls));
  const faults = notes.flatMap(({ error, printable_normalization }) => wordsIn([error, printable_normalization]));
  return {
    id,
    status: status?.name ?? 'CREATED',
    message: [status?.message, ...faults].filter(Boolean).join(' ') || null,
    trackingUrls: [...new Set(links.filter((link) => /^https?:\/\//.test(link)))],
  };
}

const tokens = new Map<string, { token: string; until: number }>();

async function tokenFor({ url, key, secret }: LuluAccount, afresh: boolean): Promise<string> {
  const held = tokens.get(url + key);
  if (held && held.until > Date.now() && !afresh) return held.token;
  const reply = await fetch(url + TOKEN_PATH, {
    method: 'POST',
    headers: { authorization: `Basic ${btoa(`${key}:${secret}`)}` },
    body: new URLSearchParams({ grant_type: 'client_credentials' }),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  if (!reply.ok) throw new Error(`Lulu gave no token (${reply.status})`);
  const { access_token: token, expires_in } = grant.parse(await reply.json());
  tokens.set(url + key, { token, until: Date.now() + 1000 * (expires_in - 60) });
  return token;
}

export async function callLulu(account: LuluAccount, method: string, path: string, body?: object): Promise<unknown> {
  const send = async (afresh: boolean): Promise<Response> =>
    fetch(account.url + path, {
      method,
      headers: { authorization: `Bearer ${await tokenFor(account, afresh)}`, 'content-type': 'application/json' },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
  const first = await send(false);
  const reply = first.status === 401 ? await send(true) : first;
  if (reply.status === 400)
    throw new PrinterRefusal(
      wordsIn(await reply.json())
        .join(' ')
        .slice(0, 500),
    );
  if (!reply.ok) throw new Error(`Lulu answered ${reply.status}`);
  return reply.json();
}

export function luluPrinter(account: LuluAccount): Printer {
  const get = (path: string): Promise<unknown> => callLulu(account, 'GET', path);
  const post = (path: string, body: object): Promise<unknown> => callLulu(account, 'POST', path, body);
  const bound = ({ binding, pages }: Item, color: boolean) => ({
    pod_package_id: packageOf(binding, color),
    interior_page_count: pages,
  });
  return {
    async deliveries(parcel) {
      // Only here are these two fields named otherwise.
      const { country_code: country, state_code: state, ...rest } = addressOf(parcel.address);
      const body = { line_items: linesOf(parcel), shipping_address: { ...rest, country, state } };
      const offered = options.parse(await post('/shipping-options/', body));
      return [...new Map(offered.map((one) => [one.level, one])).values()].map(
        ({ level, total_days_min: fewest, total_days_max: most }) => ({
          level,
          days: fewest && most ? [fewest, most] : null,
        }),
      );
    },
    async cost(parcel, level) {
      const body = { line_items: linesOf(parcel), shipping_address: addressOf(parcel.address), shipping_option: level };
      const found = calculation.parse(await post('/print-job-cost-calculations/', body));
      const better = found.shipping_address?.suggested_address;
      const parts = ['street1', 'street2', 'city', 'state_code', 'postcode'].map((part) => better?.[part]);
      return {
        total: found.total_cost_incl_tax,
        shipping: found.shipping_cost.total_cost_incl_tax,
        currency: found.currency,
        suggestedAddress: parts.filter(Boolean).join(', ') || null,
      };
    },
    async coverSize(item, color) {
      const { width, height } = dimensions.parse(
        await post('/cover-dimensions/', { ...bound(item, color), unit: 'pt' }),
      );
      return luluCoverAt(item.binding, width / 72, height / 72);
    },
    async beginCheck(of, source_url, item, color) {
      const { id } = record.parse(
        await post(`/validate-${of}/`, { source_url, ...(of === 'cover' && bound(item, color)) }),
      );
      return { of, id };
    },
    async faultsIn({ of, id }) {
      const { status, errors } = record.parse(await get(`/validate-${of}/${id}/`));
      if (status === 'ERROR') return [`The ${of} was not accepted.`, ...wordsIn(errors)];
      return PASSED.includes(status ?? '') ? [] : null;
    },
    async place({ orderId, title, level, email, items, color, address, urlOf }) {
      const line_items = items.map((item) => ({
        title,
        quantity: item.quantity,
        pod_package_id: packageOf(item.binding, color),
        interior: { source_url: urlOf(item, 'interior') },
        cover: { source_url: urlOf(item, 'cover') },
      }));
      const { id, status } = job.parse(
        await post('/print-jobs/', {
          contact_email: account.contact,
          external_id: orderId,
          shipping_level: level,
          shipping_address: { ...addressOf(address), email },
          production_delay: HOURS_TO_CANCEL * 60,
          line_items,
        }),
      );
      return toJob(id, status);
    },
    async find(orderId) {
      const { results } = z.object({ results: z.array(job) }).parse(await get(`/print-jobs/?search=${orderId}`));
      // The search covers other fields too.
      const found = results.find(({ external_id }) => external_id === orderId);
      return found && toJob(found.id, found.status);
    },
    look: async (id) => toJob(id, jobStatus.parse(await get(`/print-jobs/${id}/status/`))),
    cancel: async (id) => void (await callLulu(account, 'PUT', `/print-jobs/${id}/status/`, { name: 'CANCELED' })),
  };
}
