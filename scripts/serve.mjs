// Serves dist/ to this machine, with the header that lets a page on another port embed a board.

import { createServer } from 'node:http';
import { parseArgs } from 'node:util';
import sirv from 'sirv';

const { port } = parseArgs({ options: { port: { type: 'string', default: '8080' } } }).values;

const server = createServer(
  sirv('dist', { dev: true, setHeaders: (response) => response.setHeader('Access-Control-Allow-Origin', '*') }),
);
server.on('error', (error) => {
  console.error(`Cannot serve on port ${port}: ${error.message}. Choose another with --port.`);
  process.exit(1);
});
server.listen(Number(port), '127.0.0.1', () => {
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  console.log(`Reversi is at http://127.0.0.1:${address.port}/`);
});
