// Loads the element's WebAssembly: the small build that most boards need, or the whole.

import instantiate, { Embedded } from '#embed-first';

// The build fills these in.
declare const ELEMENT_WASM: string;
declare const WHOLE_SCRIPT: string;

export type { Embedded };
export type Build = 'first' | 'whole';

const LOADERS: Record<Build, () => Promise<typeof Embedded>> = {
  first: () => instantiate({ module_or_path: new URL(ELEMENT_WASM, import.meta.url) }).then(() => Embedded),
  whole: async () => (await import(WHOLE_SCRIPT)).load(),
};

const loading = new Map<Build, Promise<typeof Embedded>>();

export const buildFor = (board: Element): Build => (board.hasAttribute('study') ? 'whole' : 'first');

/** Loads each once. After a failure, the next call tries again. */
export function loadBuild(build: Build): Promise<typeof Embedded> {
  const loaded = loading.get(build) ?? LOADERS[build]();
  loading.set(build, loaded);
  loaded.catch(() => loading.delete(build));
  return loaded;
}
