// A test that passes only at this machine's pace fails on another. PACE slows one party on purpose, to show it here.
import { setTimeout as pause } from 'node:timers/promises';

const LONGEST_MS = 700;

/** Runs in the page. Each request leaves late and its reply comes late, so that they overtake one another. */
function delayRequests({ seed, longest }) {
  const send = window.fetch;
  let state = seed;
  const wait = () => {
    state = (state * 48271) % 2147483647;
    return new Promise((resolve) => setTimeout(resolve, state % longest));
  };
  window.fetch = async (...given) => {
    await wait();
    return send(...given).finally(wait);
  };
}

const PACES = {
  async network(context) {
    await context.addInitScript(delayRequests, { seed: Number(process.env.SEED ?? 1), longest: LONGEST_MS });
    await context.route('**/assets/*.js', (route) => pause(LONGEST_MS / 4).then(() => route.fallback()));
  },
  page(context) {
    context.on('page', async (page) => {
      const browser = await context.newCDPSession(page);
      await browser.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    });
  },
  // Playwright's own `slowMo`, below.
  hands() {},
};

const pace = process.env.PACE;
if (pace && !(pace in PACES)) throw new Error(`PACE is ${pace}, but must be one of: ${Object.keys(PACES).join(', ')}.`);

export const slowMo = pace === 'hands' ? LONGEST_MS : 0;

export async function setPace(context) {
  await PACES[pace]?.(context);
}
