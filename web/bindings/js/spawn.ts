// Starts the engine's worker in a browser, from this origin or another.

import { fetchFile, PATIENCE } from './fetch.ts';
import type { Answer, Spawn } from './protocol.ts';

/** The build fills this in. A literal name inside `new Worker(new URL())` is what lets a user's bundler find the file. */
declare const ENGINE_WORKER: string;

/** Where the worker's script is, unless a bundler has moved it. It is written so that none takes it for a file to copy. */
export const workerAddress = (): URL => Reflect.construct(URL, [ENGINE_WORKER, import.meta.url]);

/** Has the browser forget what it has cached for the worker's script, in case that is why it did not start. */
const refetch = async (): Promise<unknown> => fetchFile(workerAddress(), 'reload').catch(() => undefined);

/** A download that hangs holds up later ones of the same file, unless they go past the cache. */
let hasHung = false;

function start(): Worker {
  // Some bundlers leave a `file:` address in `import.meta.url`.
  if (!import.meta.url.startsWith('http') || workerAddress().origin === origin) {
    return new Worker(new URL(ENGINE_WORKER, import.meta.url), { type: 'module' });
  }
  // A worker's script must be of the page's origin, so a blob imports the real one. It does so dynamically, which
  // a content security policy judges by `script-src`, and keeps what is sent meanwhile.
  const source = `const early = [];
    onmessage = ({ data }) => early.push(data);
    import(${JSON.stringify(workerAddress())}).then(() => {
      onmessage = null;
      for (const data of early) dispatchEvent(new MessageEvent('message', { data }));
    }, reportError);`;
  const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  const worker = new Worker(url, { type: 'module' });
  for (const name of ['message', 'error'])
    worker.addEventListener(name, () => URL.revokeObjectURL(url), { once: true });
  return worker;
}

export const spawnWorker: Spawn = (onAnswer, onCrash) => {
  if (hasHung) refetch();
  const worker = start();
  let silence: ReturnType<typeof setTimeout> | undefined = setTimeout(() => {
    hasHung = true;
    onCrash('the engine did not come');
  }, PATIENCE);
  const hear = (): void => {
    clearTimeout(silence);
    silence = undefined;
  };
  worker.onmessage = ({ data }: MessageEvent<Answer>) => {
    hasHung = false;
    hear();
    onAnswer(data);
  };
  worker.onerror = async (event) => {
    // The requests fail with it, so the page's own error handler need not hear of it too.
    event.preventDefault();
    if (silence) await refetch();
    onCrash(event.message || 'the engine could not start');
  };
  return {
    postMessage: (request) => worker.postMessage(request),
    terminate() {
      hear();
      worker.terminate();
    },
  };
};
