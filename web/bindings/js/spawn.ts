// Starts the engine's worker, from this origin or another.

import { fetchFile } from './fetch.ts';

/** The build fills this in. A literal name inside `new Worker(new URL())` is what lets a user's bundler find the file. */
declare const ENGINE_WORKER: string;

/** Has the browser forget what it has cached for the worker's script, in case that is why it did not start. */
export const refetchWorker = async (): Promise<unknown> => fetchFile(import.meta.resolve(ENGINE_WORKER), 'reload');

export function spawnWorker(): Worker {
  if (new URL(import.meta.url).origin === origin) {
    return new Worker(new URL(ENGINE_WORKER, import.meta.url), { type: 'module' });
  }
  // A worker's script must be of the page's origin, so a blob imports the real one. It does so dynamically, which
  // a content security policy judges by `script-src`, and keeps what is sent meanwhile.
  const source = `const early = [];
    onmessage = ({ data }) => early.push(data);
    import(${JSON.stringify(import.meta.resolve(ENGINE_WORKER))}).then(() => {
      onmessage = null;
      for (const data of early) dispatchEvent(new MessageEvent('message', { data }));
    }, reportError);`;
  const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  const worker = new Worker(url, { type: 'module' });
  for (const name of ['message', 'error'])
    worker.addEventListener(name, () => URL.revokeObjectURL(url), { once: true });
  return worker;
}
