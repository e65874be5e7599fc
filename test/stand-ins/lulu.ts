import { createHmac } from 'node:crypto';

export const LULU = { LULU_API_URL: 'https://lulu.test', LULU_CLIENT_KEY: 'key', LULU_CLIENT_SECRET: 'secret' };

const PACKAGE = /^0600X0900\.(BW|FC)\.STD\.(PB|CW)\.060UW444\.MXX$/;
const SHIPPING = { MAIL: 5.69, EXPRESS: 24.99 };
const CANCELLABLE = ['CREATED', 'UNPAID', 'PAYMENT_IN_PROGRESS', 'PRODUCTION_DELAYED'];
const refuse = (body) => Response.json(body, { status: 400 });

/**
 * Lulu's Print API as its description has it. `download(url)` is how it fetches our files. `mishaps` holds what is to
 * go wrong next, by "METHOD path": a function that is given the way to carry the request out.
 */
export class Lulu {
  jobs = [];
  checks = [];
  hooks = [];
  tokens = new Set();
  mishaps = new Map();
  down = false;
  hasCard = true;
  /** What it finds wrong with a file, if anything. */
  faults = { interior: null, cover: null };
  /** A new job is not in the search at once. */
  searchLags = false;

  constructor(download) {
    this.download = download;
  }

  async answer(request) {
    const url = new URL(request.url);
    if (this.down) return new Response('<h1>Bad Gateway</h1>', { status: 502 });
    if (url.pathname.endsWith('/openid-connect/token')) return this.#grant(request);
    if (!this.tokens.has(request.headers.get('authorization')))
      return Response.json({ detail: 'Token expired' }, { status: 401 });
    const body = request.method === 'GET' ? undefined : await request.json();
    const route = `${request.method} ${url.pathname}`;
    const mishap = this.mishaps.get(route) ?? ((carryOut) => carryOut());
    this.mishaps.delete(route);
    return mishap(() => this.#carryOut(request.method, url, body));
  }

  async #grant(request) {
    const isUs = request.headers.get('authorization') === `Basic ${btoa('key:secret')}`;
    if (!isUs || (await request.formData()).get('grant_type') !== 'client_credentials')
      return new Response('', { status: 401 });
    const token = crypto.randomUUID();
    this.tokens.add(`Bearer ${token}`);
    return Response.json({ access_token: token, expires_in: 3600 });
  }

  #faultIn({ country_code, state_code, postcode, phone_number, street1, city }) {
    if (!street1 || !city || !phone_number || !country_code)
      return { shipping_address: { phone_number: ['This field is required.'] } };
    if (country_code === 'US' && !/^[A-Z]{2}$/.test(state_code ?? ''))
      return { shipping_address: { state_code: ['Enter a valid state code.'] } };
    if (country_code === 'US' && !/^\d{5}$/.test(postcode)) {
      return {
        shipping_address: {
          detail: { errors: [{ code: 'INVALID', path: 'postcode', message: 'The postcode is not valid.' }] },
        },
      };
    }
  }

  async #carryOut(method, { pathname, searchParams }, body) {
    const [, kind, id, rest] = pathname.split('/');
    if (!pathname.endsWith('/')) return new Response('', { status: 404 });
    const packages = [body, ...(body?.line_items ?? [])].flatMap((one) => one?.pod_package_id ?? []);
    if (!packages.every((one) => PACKAGE.test(one))) return refuse({ pod_package_id: ['Unknown package.'] });

    if (kind === 'shipping-options') {
      if (!body.shipping_address.country) return refuse({ shipping_address: { country: ['This field is required.'] } });
      if (body.shipping_address.country === 'AQ') return Response.json([]);
      return Response.json([
        { level: 'EXPRESS', total_days_min: 5, total_days_max: 7 },
        { level: 'MAIL', total_days_min: 10, total_days_max: 14 },
      ]);
    }
    if (kind === 'print-job-cost-calculations') {
      const fault = this.#faultIn(body.shipping_address);
      if (fault) return refuse(fault);
      const each = (name) => (name.includes('.CW.') ? 20 : 10) + (name.includes('.FC.') ? 4 : 0);
      const books = body.line_items.reduce((sum, one) => sum + one.quantity * each(one.pod_package_id), 0);
      const shipping = SHIPPING[body.shipping_option];
      const isMisspelled = body.shipping_address.city === 'Daytn';
      return Response.json(
        {
          currency: 'USD',
          total_cost_incl_tax: (books + shipping).toFixed(2),
          shipping_cost: { total_cost_incl_tax: shipping.toFixed(2) },
          shipping_address: { suggested_address: isMisspelled ? { ...body.shipping_address, city: 'Dayton' } : null },
        },
        { status: 201 },
      );
    }
    if (kind === 'cover-dimensions') {
      // Not what our own formula gives, so that a test can tell whose size was used.
      const [width, height] = body.pod_package_id.includes('.CW.') ? [1017, 774] : [900, 666];
      return Response.json({ width: `${width}.000`, height: `${height}.000`, unit: body.unit }, { status: 201 });
    }
    if (kind.startsWith('validate-')) {
      if (method === 'POST') {
        const file = await this.download(body.source_url);
        this.checks.push({ of: kind.slice(9), ...body, file: file.ok && (await file.bytes()), polls: 0 });
        return Response.json({ id: this.checks.length, status: null }, { status: 201 });
      }
      const check = this.checks[id - 1];
      const fault = check.file ? this.faults[check.of] : 'The file could not be downloaded.';
      if (check.polls++ === 0)
        return Response.json({ id, status: check.of === 'cover' ? 'NORMALIZING' : 'VALIDATING' });
      const passed = check.of === 'cover' ? 'NORMALIZED' : 'VALIDATED';
      return Response.json({ id, status: fault ? 'ERROR' : passed, errors: fault && [fault] });
    }
    if (kind === 'webhooks') {
      if (method === 'GET') return Response.json({ results: this.hooks });
      if (method === 'POST') this.hooks.push({ id: 'hook', is_active: true });
      return Response.json(Object.assign(this.hooks.at(-1), body));
    }
    if (method === 'POST') {
      const fault = this.#faultIn(body.shipping_address);
      if (fault || body.production_delay < 60 || body.production_delay > 2880)
        return refuse(fault ?? { production_delay: ['Out of range.'] });
      const job = {
        ...body,
        id: 1000 + this.jobs.length,
        status: { name: this.hasCard ? 'PRODUCTION_DELAYED' : 'UNPAID' },
      };
      this.jobs.push(job);
      return Response.json({ ...job, status: { name: 'CREATED' } }, { status: 201 });
    }
    if (!id) {
      const found = this.jobs.filter((job) => JSON.stringify(job).includes(searchParams.get('search')));
      return Response.json({ count: found.length, results: this.searchLags ? [] : found });
    }
    const job = rest === 'status' && this.jobs.find((one) => one.id === Number(id));
    if (!job) return Response.json({ detail: 'Not found.' }, { status: 404 });
    if (method === 'PUT' && !CANCELLABLE.includes(job.status.name))
      return refuse({ name: ['The job cannot be canceled.'] });
    if (method === 'PUT') job.status = { name: body.name };
    return Response.json(job.status);
  }

  /** Moves a job on, and gives the body and headers of the webhook that says so. */
  move(job, name, { encoding = 'hex', message } = {}) {
    const messages = name === 'SHIPPED' ? { tracking_urls: ['https://carrier.test/1Z999', 'javascript:alert(1)'] } : {};
    job.status = { name, message, line_item_statuses: [{ name, messages }] };
    const body = JSON.stringify({ topic: 'PRINT_JOB_STATUS_CHANGED', data: job });
    return [body, { 'lulu-hmac-sha256': createHmac('sha256', 'secret').update(body).digest(encoding) }];
  }
}
