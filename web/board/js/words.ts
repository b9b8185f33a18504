// Fetching a language, and saying its messages.

import { FluentBundle, FluentResource, type FluentVariable } from '@fluent/bundle';
import { fetchFile } from '../../bindings/js/fetch.ts';

export type Format = (id: string, values: Record<string, FluentVariable>) => string;

async function fetchLanguage(code: string, url: URL): Promise<Format> {
  // Dates are written as in the player's own country.
  const regions = navigator.languages.filter((tag) => tag.startsWith(`${code}-`));
  // Isolation marks matter only where writing directions mix, and would end up in copied text.
  const bundle = new FluentBundle([...regions, code], { useIsolating: false });
  bundle.addResource(new FluentResource(await (await fetchFile(url)).text()));
  return (id, values) => bundle.formatPattern(bundle.getMessage(id)?.value ?? id, values);
}

/** Gives what fetches each language once. After a failure, its next call tries again. */
export function languageLoader(urls: Record<string, URL>): (code: string) => Promise<Format> {
  const languages = new Map<string, Promise<Format>>();
  return (code) => {
    const loading = languages.get(code) ?? fetchLanguage(code, urls[code] as URL);
    languages.set(code, loading);
    loading.catch(() => languages.delete(code));
    return loading;
  };
}
