import { html } from 'hono/html';
import { getLocale } from '#messages/runtime';

/** A plain page of a local run. */
export function devPage(title: string, body: unknown): ReturnType<typeof html> {
  return html`<!doctype html>
<html lang="${getLocale()}">
<head>
<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Reminis</title><link rel="stylesheet" href="/api/dev/style.css">
</head>
<body><main>
<h1>${title}</h1>
${body}
</main></body>
</html>`;
}
