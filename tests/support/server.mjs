import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

const SUB_PATH = '/club/reversi/';

/**
 * Serves a built site on loopback, under a sub-path. Its `folder` and `config` can be set, `refuse` fails some requests,
 * and `meddle` takes over those for which it gives true.
 */
export async function serve(folder = 'dist') {
  const site = { folder, refuse: () => false, meddle: () => false, hidesExtensions: false, requests: [] };
  const server = createServer((request, response) => {
    site.requests.push(request.url);
    if (site.refuse(request.url)) return request.socket.destroy();
    if (site.meddle(request, response)) return;
    if (!request.url.startsWith(SUB_PATH)) return response.writeHead(404).end();
    if (site.hidesExtensions && request.url.endsWith('.html')) {
      return response.writeHead(308, { Location: request.url.slice(0, -'.html'.length) }).end();
    }
    // No public relay is offered unless a test says so.
    if (request.url.endsWith('/config.json')) return response.end(JSON.stringify({ public: [], ...site.config }));
    request.url = request.url.slice(SUB_PATH.length - 1);
    response.setHeader('Access-Control-Allow-Origin', '*');
    sirv(site.folder, { dev: true })(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  site.url = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  site.close = () => server.close().closeAllConnections();
  return site;
}
