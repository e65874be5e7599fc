import { env } from 'cloudflare:workers';
import { Visitor } from './client';

/** A visitor who sends the operator's token with every request. */
export class Operator extends Visitor {
  override send(method, path, body?, headers = {}) {
    return super.send(method, path, body, { authorization: `Bearer ${env.ADMIN_TOKEN}`, ...headers });
  }
}
