// Loads the element's WebAssembly and styles: the small build that most boards need, or the whole.

import instantiate, { Embedded } from '#embed-first';
import { fetchFile } from '../../bindings/js/fetch.ts';
import { contentOf } from './content.ts';

// The build fills these in.
declare const ELEMENT_WASM: string;
declare const ELEMENT_STYLES: string;
declare const WHOLE_SCRIPT: string;

export type { Embedded };
export type Build = 'first' | 'whole';

let styles: CSSStyleSheet | undefined;

/** A constructed sheet is shared by all boards, and needs no exception in a content security policy. */
export function sharedStyles(): CSSStyleSheet {
  if (!styles) {
    styles = new CSSStyleSheet();
    styles.replaceSync(ELEMENT_STYLES);
  }
  return styles;
}

const LOADERS: Record<Build, () => Promise<typeof Embedded>> = {
  first: () => instantiate({ module_or_path: fetchFile(new URL(ELEMENT_WASM, import.meta.url)) }).then(() => Embedded),
  async whole() {
    const { load, styles }: typeof import('./whole.ts') = await import(WHOLE_SCRIPT);
    sharedStyles().replaceSync(ELEMENT_STYLES + styles);
    return load();
  },
};

const loading = new Map<Build, Promise<typeof Embedded>>();

export const buildFor = (board: Element): Build =>
  board.hasAttribute('study') || contentOf(board) !== null || /ringo/i.test(board.getAttribute('rules') ?? '')
    ? 'whole'
    : 'first';

/** Loads each once. After a failure, the next call tries again. */
export function loadBuild(build: Build): Promise<typeof Embedded> {
  const loaded = loading.get(build) ?? LOADERS[build]();
  loading.set(build, loaded);
  loaded.catch(() => loading.delete(build));
  return loaded;
}
