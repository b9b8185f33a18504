// What the Rust parts ask of JavaScript: words, and the line to the engine. `src/host.rs` is the other end.

import { Client } from '../../bindings/js/client.ts';
import { spawnWorker } from '../../bindings/js/spawn.ts';
import { languageLoader } from './words.ts';

/** The build fills this in: where each language's messages are. */
declare const LANGUAGE_URLS: Record<string, URL>;

/** The code of the language that we speak for a tag such as `uk-UA`. */
export const languageFor = (tag: string): string =>
  Object.keys(LANGUAGE_URLS).find((code) => code === tag.toLowerCase().split('-')[0]) ?? 'en';

/** Everything on a page shares this, and so one worker. */
export const client = new Client(spawnWorker);

export const host = {
  loadLanguage: languageLoader(LANGUAGE_URLS),

  /** An observer's first report comes in a task of its own after the frame, which no timer promises. */
  afterFrame(callback: () => void): void {
    new IntersectionObserver((_, observer) => {
      observer.disconnect();
      callback();
    }).observe(document.documentElement);
  },

  engine: client,
};
