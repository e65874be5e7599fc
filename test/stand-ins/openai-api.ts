// OpenAI's documented behavior, apart from any server, so that tests in workerd can use it too.

export const OPENAI_KEY = 'openai-key-for-tests';
const MAX_FILE_BYTES = 26_214_400;

function refuse(status, message, param = null, code = null) {
  const type = status < 500 ? 'invalid_request_error' : 'server_error';
  return Response.json({ error: { message, type, param, code } }, { status });
}

/** A 200 from the chat route. `choice` overrides the usual ending, for a refusal or a reply that was cut off. */
export function completion(content, choice = {}, prompt = '') {
  const [prompt_tokens, completion_tokens] = [prompt, content ?? ''].map((text) => Math.ceil(text.length / 4));
  return {
    object: 'chat.completion',
    choices: [{ index: 0, finish_reason: 'stop', message: { role: 'assistant', content, refusal: null }, ...choice }],
    usage: { prompt_tokens, completion_tokens, total_tokens: prompt_tokens + completion_tokens },
  };
}

/** Structured output wants every field of every object required, and no others allowed. */
function isStrict(schema) {
  if (schema.type !== 'object') return [schema.items ?? [], schema.anyOf ?? []].flat().every(isStrict);
  const fields = Object.entries(schema.properties);
  return (
    schema.additionalProperties === false &&
    fields.every(([name, field]) => schema.required.includes(name) && isStrict(field))
  );
}

async function answerChat(body, chat, requests) {
  const stray = ['max_tokens', 'temperature', 'stop'].find((name) => name in body);
  if (stray) return refuse(400, 'This model does not take that parameter.', stray);
  const { name, schema } = body.response_format?.json_schema ?? {};
  if (schema?.type !== 'object' || !isStrict(schema)) return refuse(400, 'The schema is not valid.', 'response_format');

  const [system, user] = body.messages.map((message) => message.content);
  const asked = { model: body.model, purpose: name, system, data: JSON.parse(user), body };
  requests.push(asked);
  try {
    const reply = await chat(asked);
    return reply instanceof Response ? reply : Response.json(completion(JSON.stringify(reply), {}, system + user));
  } catch (error) {
    return refuse(500, String(error));
  }
}

export async function answerAsOpenAi(request, { transcribe, chat, apiKey = OPENAI_KEY, requests = [] }) {
  if (request.headers.get('authorization') !== `Bearer ${apiKey}`) {
    return refuse(401, 'The API key is wrong.', null, 'invalid_api_key');
  }
  const route = `${request.method} ${new URL(request.url).pathname}`;
  if (route === 'POST /v1/chat/completions' && chat) return answerChat(await request.json(), chat, requests);
  if (route !== 'POST /v1/audio/transcriptions') {
    return refuse(404, 'There is no such route.');
  }
  const isMultipart = request.headers.get('content-type')?.startsWith('multipart/form-data');
  const form = isMultipart && (await request.formData().catch(() => null));
  if (!form) return refuse(400, 'The body must be a multipart form.');

  const [file, model] = [form.get('file'), form.get('model')];
  if (!model) return refuse(400, 'A model is required.', 'model');
  if (!(file instanceof File) || !/\.(flac|mp3|mp4|m4a|ogg|wav|webm)$/.test(file.name)) {
    return refuse(400, 'A sound file in a supported format is required.', 'file');
  }
  if (file.size > MAX_FILE_BYTES) return refuse(413, 'The file is too large.', 'file');
  const wav = Buffer.from(await file.arrayBuffer());
  if (file.name.endsWith('.wav') && wav.toString('latin1', 8, 12) !== 'WAVE') {
    return refuse(400, 'The file could not be decoded.', 'file');
  }
  if (form.get('response_format') === 'verbose_json' && model !== 'whisper-1') {
    return refuse(400, 'This model has no verbose_json.', 'response_format');
  }
  const unsupported = model.startsWith('gpt-transcribe') ? ['language'] : ['languages[]', 'keywords[]'];
  const stray = unsupported.find((name) => form.has(name));
  if (stray) return refuse(400, 'This model does not take that parameter.', stray);
  const languages = [...form.getAll('language'), ...form.getAll('languages[]')];
  if (languages.some((code) => !/^[a-z]{2,3}$/.test(code))) return refuse(400, 'Use an ISO 639 code.', 'language');

  const asked = { model, languages, keywords: form.getAll('keywords[]'), prompt: form.get('prompt'), wav };
  requests.push(asked);
  try {
    const text = await transcribe(wav, asked);
    return text instanceof Response ? text : Response.json({ text });
  } catch (error) {
    return refuse(500, String(error));
  }
}
