// What the Rust parts ask of JavaScript: words, and the line to the engine. `src/host.rs` is the other end.

import { FluentBundle, FluentResource, type FluentVariable } from '@fluent/bundle';
import { Client } from '../../bindings/js/client.ts';
import { fetchFile } from '../../bindings/js/fetch.ts';

/** The build fills this in: where each language's messages are. */
declare const LANGUAGE_URLS: Record<string, URL>;

export type Format = (id: string, values: Record<string, FluentVariable>) => string;

/** The code of the language that we speak for a tag such as `uk-UA`. */
export const languageFor = (tag: string): string =>
  Object.keys(LANGUAGE_URLS).find((code) => code === tag.toLowerCase().split('-')[0]) ?? 'en';

const languages = new Map<string, Promise<Format>>();

async function fetchLanguage(code: string): Promise<Format> {
  // Isolation marks matter only where writing directions mix, and would end up in copied text.
  const bundle = new FluentBundle(code, { useIsolating: false });
  bundle.addResource(new FluentResource(await (await fetchFile(LANGUAGE_URLS[code] as URL)).text()));
  return (id, values) => bundle.formatPattern(bundle.getMessage(id)?.value ?? id, values);
}

/** Everything on a page shares this, and so one worker. */
export const client = new Client();

export const host = {
  /** Fetches each language once. After a failure, the next call tries again. */
  loadLanguage(code: string): Promise<Format> {
    const loading = languages.get(code) ?? fetchLanguage(code);
    languages.set(code, loading);
    loading.catch(() => languages.delete(code));
    return loading;
  },

  engine: client,
};
