// The page's side of the service worker. `service-worker/sw.ts` is the other.

import type { Question } from './service-worker/question.ts';

function ask(question: Question, onAnswer?: (answer: unknown) => void): void {
  const worker = navigator.serviceWorker.controller;
  // Another copy of the site, in a folder above this one, has a worker that serves this page until its own does.
  if (worker?.scriptURL !== new URL('sw.js', location.href).href) return;
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => onAnswer?.(data);
  worker.postMessage(question, [port2]);
}

/** A worker that takes the page over is news only if this script is no part of its release. */
export function listenForUpdates(): void {
  navigator.serviceWorker?.addEventListener('controllerchange', () => {
    ask({ has: import.meta.url }, (hasIt) => hasIt || dispatchEvent(new Event('reversi-update')));
  });
}

export async function keepOffline(): Promise<void> {
  const refill = (): void => ask({ refill: document.documentElement.lang });
  refill();
  navigator.serviceWorker.addEventListener('controllerchange', refill);
  new MutationObserver(refill).observe(document.documentElement, { attributeFilter: ['lang'] });
  await (await navigator.serviceWorker.register('sw.js')).update();
}
