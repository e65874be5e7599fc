import { SetupError } from './project.ts';

/** Talks to a running Reminis, as an operator or as one signed-in author. */
export class Client {
  readonly address: string;
  readonly #headers = new Headers({ 'content-type': 'application/json' });

  constructor(address: string, adminToken?: string) {
    this.address = address;
    if (adminToken) this.#headers.set('authorization', `Bearer ${adminToken}`);
  }

  get cookie(): string | null {
    return this.#headers.get('cookie');
  }

  /** For bodies and replies that are not JSON. */
  send(
    method: string,
    path: string,
    body?: RequestInit['body'],
    headers: Record<string, string> = {},
  ): Promise<Response> {
    const sent = { ...Object.fromEntries(this.#headers), ...headers };
    return fetch(new URL(path, this.address), { method, headers: sent, body, duplex: 'half' });
  }

  async call<Reply>(method: string, path: string, body?: unknown): Promise<Reply> {
    const reply = await fetch(new URL(path, this.address), {
      method,
      headers: this.#headers,
      body: JSON.stringify(body),
    });
    const cookie = reply.headers
      .getSetCookie()
      .find((line) => line.startsWith('reminis_session='))
      ?.split(';')[0];
    if (cookie) this.#headers.set('cookie', cookie);
    const answer = await reply.json().catch(() => {
      throw new SetupError(`${this.address} answered ${reply.status}, and not as Reminis does. Check the address.`);
    });
    if (!reply.ok) throw new SetupError((answer as { message: string }).message);
    return answer as Reply;
  }

  async issueCodes(order: { plan?: string; kind?: string; count?: number } = {}): Promise<string[]> {
    return (await this.call<{ codes: string[] }>('POST', '/api/admin/codes', order)).codes;
  }
}
