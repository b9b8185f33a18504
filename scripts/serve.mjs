// Serves dist/ to this machine, with the header that lets a page on another port embed a board, and with a relay.

import { createServer } from 'node:http';
import { parseArgs } from 'node:util';
import sirv from 'sirv';
import { startRelay } from './relay.mjs';

const { port, relay: program } = parseArgs({
  options: { port: { type: 'string', default: '8080' }, relay: { type: 'string' } },
}).values;

// Saved games name their relay, so its port follows the site's and is the same at every start.
const relay = program && (await startRelay(program, ['--port', String(Number(port) && Number(port) + 1)]));
const files = sirv('dist', {
  dev: true,
  setHeaders: (response) => response.setHeader('Access-Control-Allow-Origin', '*'),
});
const server = createServer((request, response) => {
  if (relay && request.url === '/config.json') response.end(JSON.stringify({ relays: [relay.url] }));
  else files(request, response);
});
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit());
server.on('error', (error) => {
  console.error(`Cannot serve on port ${port}: ${error.message}. Choose another with --port.`);
  process.exit(1);
});
server.listen(Number(port), '127.0.0.1', () => {
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  console.log(`Reversi is at http://127.0.0.1:${address.port}/`);
  if (relay)
    console.log(`Its relay is at ${relay.url}. To play live against yourself, open an invitation in a second window.`);
});
