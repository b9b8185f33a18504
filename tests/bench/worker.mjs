// Start-up and memory of the engine's worker, in Chromium.

import { readdirSync } from 'node:fs';

/** As the package sends one to its worker. */
const GAME = '1 moves=f5d6c3d3c4 ';

/** Runs in the page. The time includes fetching from loopback. */
function startWorker([url, game]) {
  // The worker's own script runs after a preamble that notes its memory.
  const preamble = `const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...given) => {
      const result = await instantiate(...given);
      self.memory = result.instance.exports.memory;
      return result;
    };
    const post = postMessage;
    self.postMessage = (answer) => post({ ...answer, bytes: self.memory?.buffer.byteLength });`;
  const module = (source) => URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  const started = performance.now();
  const worker = new Worker(module(`import '${module(preamble)}'; import '${url}';`), { type: 'module' });
  const ask = (options) =>
    new Promise((resolve, reject) => {
      worker.onerror = () => reject(new Error('the worker has failed'));
      worker.onmessage = ({ data }) => {
        if (data.error) reject(new Error(data.error));
        if (data.result) resolve({ ms: performance.now() - started, bytes: data.bytes });
      };
      worker.postMessage({ id: 1, job: { kind: 'search', game, move: '', options } });
    });
  return ask({ depth: 1, book: false }).then(async ({ ms }) => {
    await ask({ level: 10 });
    return { ms, bytes: (await ask({ timeMs: 300, lines: 64 })).bytes };
  });
}

export async function worker(show, browser, site) {
  const script = readdirSync('dist/assets').find((name) => name.startsWith('worker-'));
  const runs = [];
  for (let run = 0; run < 5; run++) {
    const page = await browser.newPage();
    await page.goto(`${site.url}sw.js`);
    await page.waitForTimeout(500);
    runs.push(await page.evaluate(startWorker, [`${site.url}assets/${script}`, GAME]));
    await page.close();
  }
  const { ms, bytes } = runs.sort((a, b) => a.ms - b.ms)[2];
  show('New worker to its first answer, median of 5', `${Math.round(ms)} ms`);
  show('Worker’s WebAssembly memory after searching', `${Math.round(bytes / 1e6)} MB`);
}
