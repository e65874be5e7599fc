const refuse = (code, message) =>
  Response.json({ error: { type: 'invalid_request_error', code, message } }, { status: 400 });

/** The part of Stripe's API that printed copies use: Checkout Sessions and refunds. */
export class StripeApi {
  sessions = [];
  refunds = [];
  down = false;

  async answer(request) {
    if (this.down) return Response.json({ error: { type: 'api_error' } }, { status: 500 });
    if (request.headers.get('authorization') !== 'Bearer sk_test_key')
      return Response.json({ error: {} }, { status: 401 });
    const form = request.method === 'POST' ? Object.fromEntries(await request.formData()) : {};
    const [, , kind, , id, act] = new URL(request.url).pathname.split('/');
    if (kind === 'refunds') {
      if (this.refunds.includes(form.payment_intent)) return refuse('charge_already_refunded', 'Already refunded.');
      this.refunds.push(form.payment_intent);
      return Response.json({ id: 're_1', status: 'succeeded' });
    }
    if (!id) {
      const amount = Number(form['line_items[0][price_data][unit_amount]']);
      if (!(amount >= 50)) return refuse('amount_too_small', 'The total must be at least $0.50.');
      const made = `cs_${crypto.randomUUID()}`;
      this.sessions.push({
        id: made,
        url: `https://checkout.stripe.test/${made}`,
        status: 'open',
        payment_status: 'unpaid',
        payment_intent: null,
        amount_total: amount,
        locale: form.locale ?? null,
        metadata: { kind: form['metadata[kind]'], order: form['metadata[order]'] },
      });
      return Response.json(this.sessions.at(-1));
    }
    const session = this.sessions.find((one) => one.id === id);
    if (act === 'expire' && session.status !== 'open') return refuse(undefined, 'Only an open session can be expired.');
    if (act === 'expire') session.status = 'expired';
    return Response.json(session);
  }

  /** The buyer pays. Gives the event that says so. */
  pay(session = this.sessions.at(-1)) {
    Object.assign(session, { status: 'complete', payment_status: 'paid', payment_intent: `pi_${session.id}` });
    return {
      id: `evt_${session.id}`,
      object: 'event',
      type: 'checkout.session.completed',
      livemode: false,
      data: { object: session },
    };
  }
}
