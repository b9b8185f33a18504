import { once } from 'node:events';
import { createServer } from 'node:http';

/** Styles that would wreck any widget that is not walled off from them. */
const HOSTILE = `
  html { font-size: 40px; direction: rtl; }
  * { color: magenta !important; line-height: 4 !important; letter-spacing: 9px !important; box-sizing: content-box !important;
      font-family: fantasy !important; text-transform: uppercase !important; --felt: red; --ink: red; }
  div, span, button, p, svg, [role], .board, .cell, .disc { display: inline !important; padding: 30px !important; background: yellow !important; }
  body { margin: 0; min-height: 400vh; }`;

/**
 * Somebody else's page on a second origin, with hostile styles, and no more permissions than docs/embedding.md asks
 * for. Its `body` can be changed.
 */
export async function serveHostPage(site) {
  const { origin } = new URL(site.url);
  const policy = `default-src 'none'; style-src 'self'; script-src ${origin} 'wasm-unsafe-eval'; connect-src ${origin}; worker-src blob:; frame-src ${origin}`;
  const host = { body: '' };
  const server = createServer((request, response) => {
    if (request.url === '/hostile.css') return response.writeHead(200, { 'Content-Type': 'text/css' }).end(HOSTILE);
    response.writeHead(200, { 'Content-Type': 'text/html; charset=utf-8', 'Content-Security-Policy': policy });
    response.end(`<!doctype html><html lang="en"><link rel="stylesheet" href="/hostile.css">
      <script type="module" src="${site.url}embed.js"></script><body>${host.body}`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  host.url = `http://127.0.0.1:${server.address().port}/`;
  host.close = () => server.close().closeAllConnections();
  return host;
}
