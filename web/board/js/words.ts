// The interface's words, in one language at a time.

import { FluentBundle, FluentResource, type FluentVariable } from '@fluent/bundle';

/** Where the build put each language's messages. */
declare const LANGUAGE_FILES: Record<string, string>;

export type Format = (id: string, values: Record<string, FluentVariable>) => string;

export async function loadLanguage(code: string): Promise<Format> {
  const response = await fetch(new URL(LANGUAGE_FILES[code] ?? '', import.meta.url));
  if (!response.ok) throw new Error(`cannot load the language "${code}": HTTP ${response.status}`);
  // Isolation marks matter only where writing directions mix, and would end up in copied text.
  const bundle = new FluentBundle(code, { useIsolating: false });
  bundle.addResource(new FluentResource(await response.text()));
  return (id, values) => bundle.formatPattern(bundle.getMessage(id)?.value ?? id, values);
}
