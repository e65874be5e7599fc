import { once } from 'node:events';
import { createServer } from 'node:http';
import { answerAsOpenAi, OPENAI_KEY } from './openai-api.ts';

/**
 * An OpenAI-compatible server on this machine. Give the worker `url` as OPENAI_BASE_URL and `apiKey` as OPENAI_API_KEY.
 * `transcribe(wav, request)` returns the words and `chat({purpose, system, data})` the reply's JSON. Either may return a
 * Response to send as it is; if it throws, the reply is a 500.
 */
export async function startOpenAi({ transcribe, chat, apiKey = OPENAI_KEY }) {
  const requests = [];
  const server = createServer(async (incoming, outgoing) => {
    const { method, headers } = incoming;
    const chunks = await incoming.toArray().catch(() => []);
    const body = chunks.length > 0 ? Buffer.concat(chunks) : undefined;
    const request = new Request(`http://127.0.0.1${incoming.url}`, { method, headers, body });
    const reply = await answerAsOpenAi(request, { transcribe, chat, apiKey, requests });
    outgoing.writeHead(reply.status, Object.fromEntries(reply.headers)).end(Buffer.from(await reply.arrayBuffer()));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  async function stop() {
    server.close().closeAllConnections();
    await once(server, 'close');
  }
  return { url: `http://127.0.0.1:${server.address().port}/v1`, apiKey, requests, stop };
}
